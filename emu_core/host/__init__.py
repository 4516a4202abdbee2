"""The process's own memory, in which the devices live."""
