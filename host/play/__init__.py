"""A session of play, without pygame."""
