"""The fixed yardsticks. Figures are comparable only while these stay as they are."""

import random
from itertools import combinations

from host.games.cards import Card
from tools.arena.cribbage.seat import Seat
from tools.referee.cribbage_points import hand_points, play_points


class RandomPlayer:
    """Makes any legal move."""

    def __init__(self, chance: random.Random) -> None:
        self._chance = chance

    def discard(self, seat: Seat) -> list[Card]:
        return self._chance.sample(seat.hand, 2)

    def play(self, seat: Seat) -> Card:
        return self._chance.choice(seat.playable)


class GreedyPlayer:
    """Keeps the four cards that count most as they stand, and pegs all it can at once."""

    def discard(self, seat: Seat) -> list[Card]:
        kept = max(combinations(seat.hand, 4), key=lambda cards: hand_points(cards, None))
        return [card for card in seat.hand if card not in kept]

    def play(self, seat: Seat) -> Card:
        return max(seat.playable, key=lambda card: (play_points([*seat.pile, card]), card.rank))
