"""What needs nothing else: settings, array types, and the link to `run`."""
