"""Networks over sequences of unequal length, and what they share."""
