"""What the two APIs share: the simulated device, findings, kernels and the C bridge."""

__version__ = "0.1.0"
