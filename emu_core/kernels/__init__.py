"""The mathematics. Kernels take arrays and write to `out`; they know no handle, chip or status."""
