"""The connectionist temporal classification loss."""
