"""`conform`: record calls on an NPU, and compare the emulator with the recording.

`seeds` holds valid calls, and `spoil` derives the others. `worker` makes them in a process of its
own, through `libraries`. `recording` is the file, and `compare` says what counts as a difference.
"""
