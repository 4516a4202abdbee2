"""Arithmetic, comparisons and other functions of single elements."""
