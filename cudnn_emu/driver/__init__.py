"""The part of the CUDA driver API that cuDNN's bindings use."""
