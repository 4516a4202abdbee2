"""The operators, a module for each family. Their facts are those of CANN 9.1."""
