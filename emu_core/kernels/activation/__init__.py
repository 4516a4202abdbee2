"""Activation functions, gated units and softmax, with their gradients."""
