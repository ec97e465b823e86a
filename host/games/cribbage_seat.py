"""One player's view of a deal of Cribbage, and how to put it to the 6502 opponent."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from host.games.cards import Card
from host.games.cribbage import DEALT_CARDS, KEPT_CARDS
from host.games.routines import Routines
from host.machine.emulator import Registers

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
    }


def _padded(values: list[int], size: int) -> list[int]:
    return values + [0] * (size - len(values))


class CribbageOpponent(Routines):
    """The opponent and the scorer, in any program that has them in memory."""

    def ask(self, routine: str, seat: Seat, strength: int, a: int = 0, x: int = 0) -> Registers:
        """Fill in the seat block, and call one of the opponent's routines."""
        self.write("seat_strength", [strength])
        self.write("seat_generator", [self.atari.address("OPPONENT_GENERATOR")])
        for symbol, values in seat_block(seat).items():
            self.write(symbol, values)
        return self.atari.call(routine, a, x)

    def count(self, cards: Sequence[Card], starter: Card, *, crib: bool = False) -> int:
        """What a hand or a crib counts."""
        self.write("count_cards", (card.to_byte() for card in [*cards, starter]))
        return self.atari.call("score_hand", int(crib)).a

    def pegs(self, pile: Sequence[Card]) -> int:
        """What the last card of a pile scores, less any go."""
        self.write("pile", (card.to_byte() for card in pile))
        self.write("pile_size", [len(pile)])
        return self.atari.call("score_play").a
