"""The folder that stands in for a CANN installation."""
