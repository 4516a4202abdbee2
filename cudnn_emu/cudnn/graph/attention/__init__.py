"""The engine for attention, which works through a graph one block of queries at a time."""
