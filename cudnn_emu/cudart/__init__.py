"""The CUDA runtime that cuDNN programs need: what libcudart.so exports."""
