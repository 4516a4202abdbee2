"""Reducing, scanning, sorting and searching along axes."""
