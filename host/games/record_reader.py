"""Makes records from the prompts of a session: what `describe()` gave at each, and the answer.

It needs no machine and no symbols, so it reads the sessions of every release alike.
"""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import groupby, pairwise
from typing import Any, TypeVar

from host.games.cards import card_names, parse_cards
from host.games.cribbage import DEALT_CARDS, KEPT_CARDS, Level
from host.games.record import (
    NO_CARDS,
    Cards,
    Claim,
    CribbageRecord,
    Deal,
    GameRecord,
    Hands,
    Occasion,
    Trick,
    TricksRecord,
    without,
)
from host.games.record_format import byte_of, card_of, suit_of
from host.games.table import ANSWER_UP, Pair, Side
from host.games.whist import Game, Strength

OPTIONS = ("pace", "rules")
"""The facts that name an option. A game gives one only when it is not the default."""

_IN_PLAY = ("discard", "starter", "play", "count")
_IDENTITY_DIGITS = 24
_LONGEST_FACT = 100

_Member = TypeVar("_Member", bound=IntEnum)


@dataclass
class Step:
    """A prompt, and its answer if it got one."""

    frame: int
    facts: Mapping[str, str | int]
    answer: int | None = None

    @property
    def phase(self) -> str | int | None:
        return self.facts.get("phase")

    @property
    def asks_for_card(self) -> bool:
        return self.facts.get("prompt") == "card"

    @property
    def scores(self) -> Pair:
        return Pair(byte_of(self.facts["your score"]), byte_of(self.facts["my score"]))

    def text(self, name: str) -> str:
        return str(self.facts[name])[:_LONGEST_FACT]

    def cards(self, name: str) -> Cards:
        return tuple(parse_cards(self.text(name)))

    @property
    def hands(self) -> Hands:
        return self.cards("your hand"), self.cards("my hand")

    def member(self, kind: type[_Member], name: str) -> _Member:
        if (found := kind.__members__.get(self.text(name).upper())) is None:
            raise ValueError(f"{self.text(name)[:20]!r} is no {name}")
        return found

    def picked(self, slots: Cards) -> Cards:
        """The card in the place that the answer gave, if there is one."""
        return () if self.answer is None else slots[self.answer : self.answer + 1]


def begins_practice(earlier: Mapping[str, str | int], facts: Mapping[str, str | int]) -> bool:
    """Whether a prompt is one whose frame a record gives: the first of a deal or of an ending."""
    if facts.get("phase") == "discard":
        return earlier.get("phase") != "discard"
    stocks = earlier.get("stock"), facts.get("stock")
    return stocks[1] is not None and (stocks[0] is None or stocks[1] == 0 != stocks[0])


def read_records(steps: Sequence[Step], seeded_at: int | None) -> Iterator[GameRecord]:
    """Every game in which cards were dealt. Raises KeyError or ValueError for impossible facts.

    For a session whose seed was given, `seeded_at` is the frame of its first answer.
    """
    runs = [list(run) for _, run in groupby(steps, lambda step: step.phase in _IN_PLAY)]
    for run, following in pairwise([*runs, []]):
        if run[0].phase in _IN_PLAY:
            result = next((step for step in following[:1] if step.phase == "result"), None)
            read = _read_cribbage if run[0].facts.get("program") == "cribbage" else _read_tricks
            yield read(run, result, _common(run, result, seeded_at))


def _common(steps: list[Step], result: Step | None, seeded_at: int | None) -> dict[str, Any]:
    first = steps[0]
    marks = [card_names(sorted(hand)) for hand in first.hands]
    if seeded_at is not None:
        settings = ("game", "level", "strength", "opponent")
        marks += [str(seeded_at), *(first.text(name) for name in settings if name in first.facts)]
    return {
        "identity": hashlib.sha256(ascii(marks).encode()).hexdigest()[:_IDENTITY_DIGITS],
        "seeded": seeded_at is not None,
        "options": {name: first.text(name) for name in OPTIONS if name in first.facts},
        "scores": (result or steps[-1]).scores,
        "finished": result is not None,
    }


def _read_cribbage(steps: list[Step], result: Step | None, common: dict[str, Any]) -> GameRecord:
    first = steps[0]
    level = first.member(Level, "level") if "level" in first.facts else Level.NOVICE
    runs = [list(run) for _, run in groupby(steps, lambda step: step.facts["dealer"])]
    ends = [*(run[0] for run in runs[1:]), result]
    return CribbageRecord(
        **common,
        level=level,
        strength=byte_of(first.facts.get("strength", level)),
        deals=tuple(_read_deal(run, end, level) for run, end in zip(runs, ends, strict=True)),
        worth=byte_of(_games_played(result) - _games_played(first)) if result else 0,
    )


def _games_played(step: Step) -> int:
    return sum(int(step.facts.get(name, 0)) for name in ("your games", "my games"))


def _read_deal(steps: list[Step], end: Step | None, level: Level) -> Deal:
    """When the computer wins, no prompt shows the player's last choice: its answer does."""
    first, last = steps[0], steps[-1]
    dealt = first.hands
    played: Cards = ()
    if "crib" in last.facts:
        if any(len(set(last.hands[side]) & set(dealt[side])) != KEPT_CARDS for side in Side):
            raise ValueError("its cards are impossible")
        yours, mine = (without(dealt[side], last.hands[side]) for side in Side)
        chosen = last.picked(without(dealt[Side.YOU], yours)) if end and last.asks_for_card else ()
        played = last.cards("played") + without(chosen, last.cards("played"))
    else:
        chosen = last.picked(dealt[Side.YOU]) if end and last.asks_for_card else ()
        yours, mine = without(dealt[Side.YOU], without(last.cards("your hand"), chosen)), ()
    hints = [step for step in steps if step.answer == ANSWER_UP and level < Level.EXPERT]
    hinted_at = {len(step.cards("played")) for step in hints if step.phase == "play"}
    return Deal(
        dealer=first.member(Side, "dealer"),
        before=first.scores,
        after=(end or last).scores,
        dealt=dealt,
        laid_away=(yours if len(yours) == DEALT_CARDS - KEPT_CARDS else (), mine),
        starter=card_of(last.text("starter")) if mine else None,
        played=played,
        claims=tuple(_claims([*steps, end] if end else steps)),
        discard_hinted=any(step.phase == "discard" for step in hints),
        hinted_plays=tuple(sorted(hinted_at)),
        frame=first.frame,
    )


def _claims(steps: list[Step]) -> Iterator[Claim]:
    """A claim that is refused leaves the peg live, and so is not the last word."""
    for step, following in pairwise(steps):
        if "due" not in step.facts or step.answer is None:
            continue
        due = byte_of(step.facts["due"])
        if (due or step.answer) and (step.answer == due or "due" not in following.facts):
            occasion = Occasion(step.text("counting") if "counting" in step.facts else "the play")
            yield Claim(occasion, len(step.cards("played")), due, step.answer)


def _read_tricks(steps: list[Step], result: Step | None, common: dict[str, Any]) -> GameRecord:
    first = steps[0]
    runs = [list(run) for _, run in groupby(steps, lambda step: step.facts["last trick"])]
    tricks = [_read_trick(run, following[0]) for run, following in pairwise(runs)]
    return TricksRecord(
        **common,
        game=first.member(Game, "game"),
        strength=first.member(Strength, "opponent"),
        trumps=suit_of(first.text("trumps")),
        dealt=_hands_before_trick(first),
        tricks=(*tricks, _read_last_trick(runs[-1], result)),
        frame=first.frame,
        ending_frame=next((step.frame for step in steps if step.facts["stock"] == 0), 0),
    )


def _hands_before_trick(step: Step) -> Hands:
    return step.cards("your hand"), step.cards("my hand") + step.cards("led")


def _read_trick(steps: list[Step], following: Step) -> Trick:
    before, after = _hands_before_trick(steps[0]), _hands_before_trick(following)
    yours, mine = (without(after[side], before[side]) for side in Side)
    return _trick(steps, following.cards("last trick"), (yours, mine))


def _read_last_trick(steps: list[Step], result: Step | None) -> Trick:
    """No prompt follows it, so the computer's reply is known only if it had no choice."""
    last = steps[-1]
    cards = last.cards("led")
    if result:
        yours, mine = last.hands
        cards += last.picked(yours) + (mine if len(mine) == 1 and not cards else ())
    return _trick(steps, cards, NO_CARDS)


def _trick(steps: list[Step], cards: Cards, drawn: Hands) -> Trick:
    first = steps[0]
    return Trick(
        leader=Side.ME if first.cards("led") else Side.YOU,
        before=first.scores,
        face_up=card_of(first.text("face up")),
        cards=cards,
        drawn=drawn,
        hinted=any(step.answer == ANSWER_UP for step in steps),
    )
