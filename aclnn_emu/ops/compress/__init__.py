"""Packing tensors into fewer bytes, and back."""
