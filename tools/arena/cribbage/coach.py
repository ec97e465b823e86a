"""The coach as a player."""

from host.coach import ask
from host.games.cards import Card
from host.games.table import Pair
from host.study.review.cribbage.positions import Discard, Peg
from tools.arena.cribbage.seat import Seat

MATCH_EFFORT = 0.05
"""As a share of a review's."""


class CoachPlayer:
    def __init__(self, effort: float = MATCH_EFFORT) -> None:
        self._effort = effort

    def discard(self, seat: Seat) -> list[Card]:
        ratings = discard_at(seat).rate(ask, self._effort, shortlist=True)
        return list(ratings.choices[0].cards)

    def play(self, seat: Seat) -> Card:
        return peg_at(seat).choices(ask, self._effort)[0].cards[0]


def discard_at(seat: Seat) -> Discard:
    scores = Pair(seat.score, seat.other_score)
    return Discard(scores=scores, hand=tuple(seat.hand), own_crib=seat.deals, rules=seat.rules)


def peg_at(seat: Seat) -> Peg:
    assert seat.starter
    return Peg(
        scores=Pair(seat.score, seat.other_score),
        hand=tuple(seat.hand),
        own_crib=seat.deals,
        rules=seat.rules,
        kept=(*(card for card, by_other in seat.played if not by_other), *seat.hand),
        laid_away=tuple(seat.discards),
        starter=seat.starter,
        played=tuple(card for card, _ in seat.played),
        pile=tuple(seat.pile),
    )
