"""What the arena needs from a game."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass

WIN, DRAW, LOSS = 1.0, 0.5, 0.0


@dataclass(frozen=True)
class Match:
    """Who plays whom: the Atari's opponent at `strength`, against the rival named `against`."""

    game: str
    against: str
    strength: int
    model: bool = False
    """Whether C models, which decide alike and far faster, stand in for the 6502."""
    club: bool = False
    """Whether Cribbage is by club rules, with a skunk counted as two games or three."""


@dataclass(frozen=True)
class Outcome:
    """One game, from the side of the Atari's opponent."""

    score: float
    """WIN, DRAW or LOSS. A skunk that counts lies two or three times as far from DRAW."""
    seconds: Sequence[float]
    """The emulated time of each decision in which it had a choice. A model has none."""


PlayGame = Callable[[int, int], Outcome]
"""Plays the cards that a seed deals, with the Atari's opponent in seat 0 or 1."""


@dataclass(frozen=True)
class Contest:
    """A game that can be measured."""

    rivals: Sequence[str]
    """The names that `--against` takes; the first is the default."""
    strongest: int
    """Strengths run from 0 to this."""
    open_table: Callable[[Match], AbstractContextManager[PlayGame]]
    """Boots a machine, once for each process."""
    has_model: bool = False
    """Whether the strongest opponent has a C model that can stand in for it."""
