"""The cuBLAS calls that cuDNN programs use for their dense layers."""
