"""What all of cuDNN uses: its handle, tensor and filter descriptors, and checks."""
