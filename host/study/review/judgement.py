"""What the coach finds, as data."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from math import fsum
from typing import ClassVar, NamedTuple

from host.errors import UserError
from host.games.cards import Cards
from host.games.table import Pair
from host.study.record.base import Record
from host.study.review.position import Choice, Position
from host.study.words import to_tenths

Ask = Callable[[str], str]
"""Puts a question to the coach's library, and returns its answer as JSON."""


class Grade(StrEnum):
    DOUBTFUL = "doubtful"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


LEAST_CHANCE_COSTS = {Grade.BLUNDER: 0.07, Grade.MISTAKE: 0.03, Grade.DOUBTFUL: 0.01}


def grade_of(chance_cost: float) -> Grade | None:
    return next(
        (grade for grade, least in LEAST_CHANCE_COSTS.items() if chance_cost >= least), None
    )


@dataclass(frozen=True, kw_only=True)
class Decision:
    position: Position
    choices: tuple[Choice, ...]
    """The best first."""
    chosen: Choice
    best: Choice
    """The one chosen, if none was better."""
    cost: float
    """In the game's unit."""
    why: str
    """A sentence or two, with cards by their labels."""
    grade: Grade | None = None
    """None unless it is charged to the player."""
    theme: str | None = None
    hinted: bool = False
    round: int = 1
    """The deal or the trick."""
    time: float = 0
    """Where it comes among the review's moments, which count from 0."""

    def with_a_hint(self) -> "Decision":
        """A hinted choice is never charged, though the reason may say what was better."""
        return replace(self, hinted=True, cost=0.0, grade=None, theme=None)


class Moment(NamedTuple):
    """A point on the graph of the game."""

    round: int
    scores: Pair
    stage: str
    """The name of its stretch of the graph, such as "Deal 3"."""
    chance: float
    """The player's, of winning."""
    lead: float | None = None
    """The player's: so far while the stock lasts, and then at the end with perfect play."""


class Count(NamedTuple):
    """What a hand or a crib of the player's was worth. The starter is its last card."""

    cards: Cards
    points: int


@dataclass(frozen=True, kw_only=True)
class Review(ABC):
    ROUND: ClassVar[str]
    """What this game is divided into: "deal" or "trick"."""

    record: Record
    decisions: Sequence[Decision]
    """Each that offered a choice, and each miscount, in order."""
    moments: Sequence[Moment]
    luck: Mapping[str, float] = field(default_factory=dict)
    skill: Mapping[str, float] = field(default_factory=dict)
    """Points in the player's favour, by cause. With luck's, they add up to the final lead."""
    hands: Sequence[Count] = ()
    cribs: Sequence[Count] = ()

    @property
    @abstractmethod
    def remark(self) -> str:
        """A few words for the head of the summary."""

    @abstractmethod
    def report(self) -> Iterator[str]:
        """The lines that the terminal shows under the game's heading."""

    def heading(self, decision: Decision) -> str:
        return f"{self.ROUND.capitalize()} {decision.round}: {decision.position.deed}"

    @property
    def cost(self) -> float:
        """Of all the player's mistakes."""
        return to_tenths(fsum(decision.cost for decision in self.decisions))

    @property
    def mistakes(self) -> list[Decision]:
        """The costliest first."""
        graded = [decision for decision in self.decisions if decision.grade]
        return sorted(graded, key=lambda each: (-each.chosen.chance_cost, -each.cost))


def judge(record: Record, ask: Ask) -> Review:
    """The whole review. `judging` gives it a little at a time."""
    *_, review = judging(record, ask)
    return review


def judging(record: Record, ask: Ask) -> Iterator[Review]:
    try:
        yield from record.game.judge(record, ask)
    except ValueError as error:
        raise UserError(f"the game's record is damaged: {error}") from None
