"""Making tensors, and moving their elements with no arithmetic."""
