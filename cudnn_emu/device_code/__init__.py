"""A program's own kernels and variables: finding them, and the calls that use them."""
