"""The families of calls that each fit in one module."""
