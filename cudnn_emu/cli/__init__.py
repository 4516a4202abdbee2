"""The commands and the `explain` pages that only `cudnn-emu` has."""
