"""The Ascend machine, and the libraries that act on it."""
