"""Sessions, handles and exceptions for Python, built on `raw`."""
