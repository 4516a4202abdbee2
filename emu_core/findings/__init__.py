"""What can go wrong, and how it is told to the user."""
