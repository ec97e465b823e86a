"""One player's view of a deal of Cribbage, and what a player must be able to do with it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from host.games.cards import Card
from host.games.cribbage import DEALT_CARDS, KEPT_CARDS, Rules

STRONGEST = 3
TOP_TOTAL = 31

_COURT_VALUE = 10
_OTHER_SIDE = 0x80


def running_total(pile: Iterable[Card]) -> int:
    return sum(min(card.rank, _COURT_VALUE) for card in pile)


class Played(NamedTuple):
    card: Card
    by_other: bool


@dataclass
class Seat:
    """What one player may know. The 6502's seat block holds the same."""

    hand: list[Card]
    deals: bool
    score: int = 0
    other_score: int = 0
    discards: list[Card] = field(default_factory=list)
    starter: Card | None = None
    played: list[Played] = field(default_factory=list)
    """Every card played in this deal."""
    pile: list[Card] = field(default_factory=list)
    """Those of this round."""
    rules: Rules = Rules.ORIGINAL

    @property
    def playable(self) -> list[Card]:
        return [card for card in self.hand if running_total([*self.pile, card]) <= TOP_TOTAL]

    def lay_away(self, cards: list[Card]) -> None:
        self.discards = cards
        self.hand = [card for card in self.hand if card not in cards]

    def see_played(self, card: Card) -> None:
        """Note a card that either side has laid on the pile."""
        self.played.append(Played(card, by_other=card not in self.hand))
        self.pile.append(card)
        self.hand = [held for held in self.hand if held != card]


class Player(Protocol):
    def discard(self, seat: Seat) -> list[Card]:
        """Two of the six cards in the hand."""

    def play(self, seat: Seat) -> Card:
        """One of the playable cards. It is asked only when there is more than one."""


def seat_block(seat: Seat) -> dict[str, list[int]]:
    """The bytes of a seat, by symbol and in the order of the block."""
    plays = [card.to_byte() | _OTHER_SIDE * by_other for card, by_other in seat.played]
    return {
        "seat_hand": _padded([card.to_byte() for card in seat.hand], DEALT_CARDS),
        "seat_discards": _padded([card.to_byte() for card in seat.discards], 2),
        "seat_starter": [seat.starter.to_byte() if seat.starter else 0],
        "seat_deals": [int(seat.deals)],
        "seat_score": [seat.score],
        "seat_other_score": [seat.other_score],
        "seat_played": _padded(plays, 2 * KEPT_CARDS),
        "seat_played_count": [len(plays)],
        "seat_total": [running_total(seat.pile)],
        "seat_rules": [seat.rules],
    }


def _padded(values: list[int], size: int) -> list[int]:
    return values + [0] * (size - len(values))
