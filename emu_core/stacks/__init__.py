"""Where a call was made: the user's frames in Python and in C."""
