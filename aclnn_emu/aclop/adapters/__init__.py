"""The single operators, by family. Each is a few lines, on the kernels that ACLNN has."""
