"""Layers and tensor operations: activation, pooling, softmax, dropout and others."""
