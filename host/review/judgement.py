"""What the judge finds, as data. The text, the JSON and the window are views of it."""

import math
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

from host.games.cards import Card
from host.games.record import Cards, Claim, GameRecord, TricksRecord
from host.games.table import Pair
from host.games.whist import Game

CHANCE_OF_A_POINT = 0.03
"""What a point does for the chance of winning a level game. It compares the two kinds of cost."""


def to_tenths(points: float) -> float:
    """Rounded as the Atari rounds, with halves going up."""
    return math.floor(10 * points + 0.5) / 10


class Reply(NamedTuple):
    """A rank with which the computer could peg."""

    rank: int
    points: int
    unseen: int
    """How many of that rank the player had not seen."""


@dataclass(frozen=True)
class Option:
    """One thing that the player could have done."""

    cards: Cards
    total: float | None = None
    """In Cribbage, the points that it expects, less the computer's. In an ending, the player's
    final score with perfect play."""
    parts: dict[str, float] = field(default_factory=dict)
    chance_cost: float | None = None
    """The chance of winning that it gives up, from 0 to 1, once the coach plays for the game."""
    replies: tuple[Reply, ...] = ()
    answer: Card | None = None
    """In an ending, the computer's best answer to this lead."""
    wins_trick: bool | None = None


@dataclass(frozen=True, kw_only=True)
class Decision:
    KIND: ClassVar[str]

    round: int
    """The deal or the trick, from 1."""
    moment: int
    """The last of the review's moments before it."""
    scores: Pair
    hand: Cards
    options: tuple[Option, ...]
    """The best first."""
    chosen: Option
    best: Option
    """The one chosen, if none was better."""
    cost: float | None
    """None where the coach would have differed, but cannot say what that is worth."""
    hinted: bool = False

    @property
    def weight(self) -> float:
        """How much it mattered, to put mistakes in order."""
        return max(self.cost or 0, to_tenths((self.chosen.chance_cost or 0) / CHANCE_OF_A_POINT))


@dataclass(frozen=True, kw_only=True)
class Discard(Decision):
    KIND = "discard"

    own_crib: bool


@dataclass(frozen=True, kw_only=True)
class Peg(Decision):
    """A card laid in Cribbage's play."""

    KIND = "play"

    pile: Cards


@dataclass(frozen=True, kw_only=True)
class Miscount(Decision):
    """A wrong claim that stood. `hand` is the cards that were counted, or the pile."""

    KIND = "miscount"

    claim: Claim
    starter: Card | None
    stolen: bool


@dataclass(frozen=True, kw_only=True)
class TrickCard(Decision):
    KIND = "card"

    game: Game
    led: Card | None
    face_up: Card | None
    exact: bool
    """Whether the stock was gone, so that every card could be solved."""
    other_hand: Cards
    """Only for an exact decision of a finished game."""
    was_the_hint: bool
    """Whether the player took a hint and followed it."""


class Moment(NamedTuple):
    """A point on the graph of the game."""

    round: int
    scores: Pair
    value: float
    """In Cribbage, the player's chance of winning. Otherwise the player's lead: so far while the
    stock lasts, and then at the end with perfect play."""


class Counts(NamedTuple):
    """What a deal's cards count. None for those that are still hidden."""

    yours: int
    mine: int | None
    crib: int | None


@dataclass(frozen=True)
class Review:
    record: GameRecord
    decisions: tuple[Decision, ...]
    """Each that offered a choice, and each miscount, in order."""
    moments: tuple[Moment, ...]
    counts: dict[int, Counts] = field(default_factory=dict)
    """Cribbage's, by deal."""
    luck: dict[str, float] = field(default_factory=dict)
    skill: dict[str, float] = field(default_factory=dict)
    """Points in the player's favour, by cause. With luck's, they add up to the final lead."""

    @property
    def unit(self) -> str:
        is_whist = isinstance(self.record, TricksRecord) and self.record.game is Game.WHIST
        return "tricks" if is_whist else "points"

    @property
    def cost(self) -> float:
        """Of all the player's mistakes."""
        return to_tenths(sum(decision.cost or 0 for decision in self.decisions))

    @property
    def mistakes(self) -> list[Decision]:
        """The costliest first."""
        blamed = [decision for decision in self.decisions if decision.weight]
        return sorted(blamed, key=lambda decision: -decision.weight)

    @property
    def differences(self) -> list[Decision]:
        """Where the coach would have played another card, at a cost that is not known."""
        return [decision for decision in self.decisions if decision.cost is None]
