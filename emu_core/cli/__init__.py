"""The commands that both APIs have."""
