"""The operators, a folder for each family. Their facts are those of CANN 9.1."""
