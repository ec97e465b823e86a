"""The window in which people play. Importing it loads pygame, so headless code leaves it alone."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from host.window.screens.watching import watch

__all__ = ["watch"]
