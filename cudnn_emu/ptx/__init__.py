"""A compiler from PTX to the host's machine code, by way of C. It knows nothing of the device."""
