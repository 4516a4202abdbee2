"""Declaring functions, and the boundary that every call crosses."""
