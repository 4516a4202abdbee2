"""The calls on sequences of unequal length, and what they share."""
