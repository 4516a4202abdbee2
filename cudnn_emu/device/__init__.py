"""The CUDA machine, and the libraries that act on it."""
