"""Quantisation, and products of quantised values."""
