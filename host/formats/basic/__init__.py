"""Atari BASIC programs: as a listing, as tokens, and as the file that SAVE writes."""
