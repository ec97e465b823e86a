"""What the coach's library says of each card."""

import json
from dataclasses import dataclass
from typing import Any, NamedTuple

from host.games.cards import Card
from host.games.whist import Game
from host.study.review.position import Choice

QUEEN = Card.parse("QS")
_QUEEN_POINTS = 5
_STOCK_DOUBTS = {Game.WHIST: 0.01, Game.MARIA: 0.025}
"""docs/coach.md gives the reason for these."""


def penalty(card: Card) -> int:
    """In Black Maria."""
    return _QUEEN_POINTS if card == QUEEN else int(card.suit == "H")


class LineTrick(NamedTuple):
    """A trick of a line of perfect play."""

    yours: Card
    mine: Card
    you_led: bool
    you_win: bool


@dataclass(frozen=True, kw_only=True)
class CardChoice(Choice):
    """Its `total` is the player's score at the end: on average, or with perfect play."""

    wins_trick: float
    is_trumped: float
    """Chances, for this trick."""
    points: float
    """The penalty points that the player takes in it."""
    takes_queen: float
    """The chance that the player takes the queen of spades, in it or later."""
    line: tuple[LineTrick, ...] = ()
    """In the ending, one way in which perfect play goes on, from this trick."""

    @property
    def card(self) -> Card:
        return self.cards[0]


def read_choices(answer: str, leads: bool, variant: Game) -> tuple[CardChoice, ...]:
    """The best first. Of equal cards, the lowest comes first."""
    found = json.loads(answer)["choices"]
    found.sort(
        key=lambda each: (-each["chance"], each["score"] * (1 if variant is Game.MARIA else -1))
    )
    return tuple(
        CardChoice(
            (card,),
            total=each["score"],
            chance=each["chance"],
            chance_cost=found[0]["chance"] - each["chance"],
            error=each["error"],
            doubt=0 if "line" in each else _STOCK_DOUBTS[variant],
            **(_ending(each, card, leads) if "line" in each else _stock(each)),
        )
        for each in found
        for card in map(Card.parse, each["cards"])
    )


def _stock(found: dict[str, Any]) -> dict[str, Any]:
    return {name: found[name] for name in ("wins_trick", "is_trumped", "points", "takes_queen")}


def _ending(found: dict[str, Any], card: Card, leads: bool) -> dict[str, Any]:
    """The line is for the lowest of some equal cards, with which `card` changes places."""
    lowest = Card.parse(found["cards"][0])
    exchanged = {lowest: card, card: lowest}
    line = []
    for trick in found["line"]:
        lead, reply = Card.parse(trick["lead"]), Card.parse(trick["reply"])
        yours, mine = (lead, reply) if leads else (reply, lead)
        line.append(LineTrick(exchanged.get(yours, yours), mine, leads, trick["won"]))
        leads = trick["won"]
    first = line[0]
    return {
        "wins_trick": first.you_win,
        "is_trumped": first.you_led and not first.you_win and first.mine.suit != card.suit,
        "points": first.you_win * (penalty(card) + penalty(first.mine)),
        "takes_queen": any(each.you_win and QUEEN in (each.yours, each.mine) for each in line),
        "line": tuple(line),
    }
