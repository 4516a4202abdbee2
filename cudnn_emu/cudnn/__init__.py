"""cuDNN itself, a folder for each group of functions."""
