"""What stands between a project's build files and NVIDIA's compiler, or the linker."""
