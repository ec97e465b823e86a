"""The files that Ataris and their emulators use, each parsed in one place."""
