"""Sessions, tensors and exceptions for Python, built on `raw`."""
