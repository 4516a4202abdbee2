"""Loops that a device runs by itself."""

MOST_TURNS = 20_000
"""Past this a loop counts as one that waits: it takes a turn only when something has changed."""

ENDLESS = f"the end of a loop that has run {MOST_TURNS} times"
