"""The folder that stands in for a CUDA and cuDNN installation."""
