"""The mathematics, on NumPy arrays alone. Its families are those of the operators."""
