"""The functions that cuDNN 7 and 8 have, and version 9 has not."""
