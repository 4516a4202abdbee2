"""cuBLASLt: a matrix product that is described first, and may end in a bias or an activation."""
