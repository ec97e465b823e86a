"""What a player must be able to do with its seat."""

from typing import Protocol

from host.games.cards import Card
from host.games.cribbage_seat import Seat


class Player(Protocol):
    def discard(self, seat: Seat) -> list[Card]:
        """Two of the six cards in the hand."""

    def play(self, seat: Seat) -> Card:
        """One of the playable cards. It is asked only when there is more than one."""
