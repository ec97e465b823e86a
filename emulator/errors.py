"""How the build fails."""


class BuildError(Exception):
    """A failure that the user can mend. Its message is one line, with the way out."""
