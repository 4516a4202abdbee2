"""cuBLAS for real numbers. `forms.py` declares a routine once for all its types."""
