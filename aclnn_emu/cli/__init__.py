"""The commands and the `explain` pages that only `aclnn-emu` has."""
