"""The mathematics, on NumPy arrays alone. Its families are those of the operators.

A kernel is called as `kernel(*arguments, out=...)` and returns nothing. `out` is an array, or a
tuple of them with None for one that is not wanted. Write a kernel so, or write a function that
returns its results and put `@kernel` from `numeric` on it. There is no other wrapper.
"""
