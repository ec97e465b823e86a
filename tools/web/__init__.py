"""Building the web page: one file that holds the emulator, the disks and web/."""
