"""What the emulator knows of torch_npu in particular."""
