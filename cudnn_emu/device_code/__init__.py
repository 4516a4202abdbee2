"""What programs that nvcc built need: their kernels are registered, and launched by name."""
