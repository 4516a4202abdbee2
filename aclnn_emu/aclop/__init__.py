"""Single operators: the descriptors, buffers and attributes of `aclop*`, and its adapters."""
