"""Batch normalisation, under both of its sets of names."""
