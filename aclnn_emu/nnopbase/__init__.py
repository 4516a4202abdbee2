"""Descriptors and executors from the outside: what libnnopbase.so exports."""
