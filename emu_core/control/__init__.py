"""Tasks that steer streams in place of computing: signals, waits for values, and host calls."""
