"""`conform`: record calls on an NPU, and compare the emulator with the recording.

`seeds` holds valid calls, and `spoil` derives the others. `worker` makes them in a process of its
own, through `libraries` or `emulator`. `recording` is the file, and `compare` judges the results.
"""
