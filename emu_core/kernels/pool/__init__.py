"""Pooling and unpooling, with their gradients."""
