"""Convolution, and unrolling windows into columns."""
