"""The record of a run: its calls, its timeline, and what it tells `run`."""
