"""Making and converting tensors, and moving their elements."""
