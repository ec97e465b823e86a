"""One player's view of Whist or Black Maria, and how to put it to the 6502 opponent."""

from collections.abc import Sequence
from typing import NamedTuple

from host.games.cards import PACK, Card
from host.games.routines import Routines
from host.games.whist import HAND_SIZE, Game, Strength


class TrickSeat(NamedTuple):
    """What one player may know. The 6502's seat block holds the same."""

    game: Game
    hand: Sequence[Card]
    played: Sequence[Card]
    """Every card played in this game: lead, reply, lead..."""
    turned: Sequence[Card]
    """The cards that have lain face up."""


class TrickOpponent(Routines):
    """The opponent, in any program that has it in memory."""

    def sit(self, seat: TrickSeat) -> None:
        """Fill in the seat block."""
        self.write("seat_game", [seat.game])
        self.write("seat_played", [len(seat.played)])
        self._write_cards("seat_hand", seat.hand, HAND_SIZE)
        self._write_cards("seat_history", seat.played, len(PACK))
        self._write_cards("seat_turned", seat.turned, HAND_SIZE)

    def ask(self, seat: TrickSeat, strength: Strength) -> tuple[Card, float]:
        """Its card, and the emulated seconds taken to choose it."""
        self.sit(seat)
        self.write("seat_strength", [strength])
        result = self.atari.call("choose_card")
        return Card.from_byte(result.a), result.seconds

    def _write_cards(self, symbol: str, cards: Sequence[Card], room: int) -> None:
        self.write(symbol, bytes(card.to_byte(ace_high=True) for card in cards).ljust(room, b"\0"))
