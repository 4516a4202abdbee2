"""The CUDA driver API, and looking up its functions and those that are not emulated."""
