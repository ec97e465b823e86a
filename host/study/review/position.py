"""A position: all that the player knew at one choice. Each game has its own kinds."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, ClassVar

from host.games.cards import Cards, labels
from host.games.table import Pair
from host.study.pages.blocks import Block, Face, Pile, Row, Size, Table, Text, Tone, faces
from host.study.words import percent, signed

if TYPE_CHECKING:
    from host.study.review.judgement import Ask, Decision

_NOISE_IN_ERRORS = 2


@dataclass(frozen=True)
class Choice:
    """One thing that the player could have done."""

    cards: Cards
    total: float
    """What it expects, in the game's unit. Its position's `LEGEND` says just what that is."""
    parts: Mapping[str, float] = field(default_factory=dict)
    chance: float = 0
    """Of winning, from 0 to 1."""
    chance_cost: float = 0
    """How much less that is than the best choice's."""
    error: float = 0
    """The standard error of `chance_cost`, where that comes from sampling."""
    doubt: float = 0
    """A `chance_cost` below this is more often the coach's own error than the player's."""

    @property
    def charge(self) -> float:
        """The chance that a player is held to have given up by it. Noise is no mistake."""
        is_sure = (
            self.chance_cost >= self.doubt and self.chance_cost > _NOISE_IN_ERRORS * self.error
        )
        return self.chance_cost if is_sure else 0.0


@dataclass(frozen=True, kw_only=True)
class Position(ABC):
    KIND: ClassVar[str]
    LEGEND: ClassVar[str] = ""
    """What the figures of its choices mean."""
    VERB: ClassVar[str] = "Play"
    DID: ClassVar[str] = "You played"
    PICKS: ClassVar[int] = 1
    """How many cards a choice has."""

    scores: Pair
    hand: Cards

    @property
    @abstractmethod
    def deed(self) -> str:
        """What was to be done, such as "your play on 6"."""

    @property
    @abstractmethod
    def known(self) -> Sequence[Sequence[Pile]]:
        """All that the player knew besides the hand and the scores, as rows for the table."""

    @property
    @abstractmethod
    def fields(self) -> dict[str, object]:
        """The same for the JSON."""

    @property
    def legal(self) -> Cards:
        """The cards of the hand that could be chosen."""
        return self.hand

    @property
    def task(self) -> str:
        """What a puzzle asks."""
        return "Choose a card to play"

    @staticmethod
    def in_order(cards: Cards) -> Cards:
        """As the Atari sorts a hand."""
        return tuple(sorted(cards))

    def as_puzzle(self) -> "Position | None":
        """What is to be tried again, after a mistake here."""
        return self

    def choices(self, ask: "Ask", effort: float = 1.0) -> Sequence[Choice]:
        """All that could be done, the best first. `effort` is a share of a review's sampling."""
        raise NotImplementedError(f"a {self.KIND} offers no choice of cards")

    def judge(self, cards: Cards, ask: "Ask", effort: float = 1.0) -> "Decision":
        """What choosing these cards gives up, and why; or why they are the best."""
        raise NotImplementedError(f"a {self.KIND} offers no choice of cards")

    def table(self, chosen: Choice, better: Choice | None, tag: str) -> list[Sequence[Pile]]:
        """The cards as they lay, with the choice pointed out by its `tag`."""
        shown = {c: Face(str(c), Tone.PLAIN if c in self.legal else Tone.QUIET) for c in self.hand}
        marks = [(better, Tone.GOOD, "Better"), (chosen, Tone.BAD if better else Tone.GOOD, tag)]
        for choice, tone, words in marks:
            for card in choice.cards if choice else ():
                shown[card] = replace(shown[card], tone=tone, tag=words)
        return [*self.known, [Pile("Your hand", list(shown.values()))]]

    def glimpse(self, chosen: Choice, better: Choice) -> list[Pile]:
        """The mistake in one small row."""
        return [
            Pile(self.DID, faces(chosen.cards), Tone.BAD),
            Pile("Better", faces(better.cards), Tone.GOOD),
        ]

    def ranking(self, choices: Sequence[Choice], chosen: Choice, best: Choice) -> list[Block]:
        """Every choice with its figures."""
        columns = self.columns(choices)

        def row(choice: Choice, *figures: str) -> Row:
            tone = Tone.GOOD if choice is best else Tone.BAD if choice is chosen else Tone.PLAIN
            cells = labels(choice.cards), *figures
            return Row([Text(cell, tone) for cell in cells], stands_out=choice is chosen)

        headings = [Text(name, Tone.QUIET) for name in (self.VERB, *columns)]
        rows = [*map(row, choices, *columns.values())]
        return [Table(headings, rows), Text(self.LEGEND, Tone.QUIET, Size.NOTE)]

    def columns(self, choices: Sequence[Choice]) -> dict[str, list[str]]:
        """The ranking's figures, by heading."""
        lines = [self.figures(choice) for choice in choices]
        return {heading: [line[heading] for line in lines] for heading in lines[0]}

    def figures(self, choice: Choice) -> dict[str, str]:
        """A choice's line of the ranking, by the headings of its columns."""
        figures = {part.capitalize(): signed(points) for part, points in choice.parts.items()}
        return figures | {"Total": signed(choice.total), "Win": percent(choice.chance)}
