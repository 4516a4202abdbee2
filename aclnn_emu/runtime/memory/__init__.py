"""Memory of every kind, and the work that the runtime itself does on it."""
