"""Attention for long sequences: sparse, latent and linear."""
