"""Resizing images, and sampling them on a grid."""
