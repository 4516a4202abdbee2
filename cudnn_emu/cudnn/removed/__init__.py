"""The functions that cuDNN 5 to 8 have, and version 9 has not."""
