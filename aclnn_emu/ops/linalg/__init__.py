"""Products, decompositions, distances and Fourier transforms."""
