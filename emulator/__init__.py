"""Building the emulator: libatari800, our patches to it, and our C around it."""
