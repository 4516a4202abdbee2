"""The simulated machine: memory, handles, streams, and when work runs."""
