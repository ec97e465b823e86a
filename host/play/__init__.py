"""A session of play, without pygame: opening, saving, rewinding, typing and printing."""
