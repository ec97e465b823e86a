"""Games of Cribbage between two of the strongest 6502 opponents, as records."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

from host.games.cards import Card
from host.games.cribbage_seat import STRONGEST, CribbageOpponent, Seat
from host.games.record import GAME_HOLE, Deal
from host.games.table import Pair, Side
from tools.arena.cribbage.game import play_game
from tools.arena.cribbage.machine import AtariPlayer


class _Witness(AtariPlayer):
    """Keeps each seat that it is given. The arena goes on filling them in."""

    def __init__(self, opponent: CribbageOpponent) -> None:
        super().__init__(opponent, STRONGEST)
        self.dealt: list[tuple[Card, ...]] = []
        self.scores: list[int] = []
        self.seats: list[Seat] = []

    def discard(self, seat: Seat) -> list[Card]:
        self.dealt.append(tuple(seat.hand))
        self.scores.append(seat.score)
        self.seats.append(seat)
        return super().discard(seat)


def self_play(opponent: CribbageOpponent, chance: Random) -> Iterator[Deal]:
    """The deals of one game. Chance decides who deals first."""
    you, me = _Witness(opponent), _Witness(opponent)
    players = chance.sample([you, me], len(Side))
    winner = players[play_game(players, chance)]
    for player in players:
        player.scores.append(GAME_HOLE if player is winner else player.seats[-1].score)
    scores = pairwise(map(Pair, you.scores, me.scores))
    for number, (before, after) in enumerate(scores):
        yours, mine = you.seats[number], me.seats[number]
        dealt = you.dealt[number], me.dealt[number]
        laid_away = tuple(yours.discards), tuple(mine.discards)
        played = tuple(play.card for play in yours.played)
        dealer = Side.YOU if yours.deals else Side.ME
        yield Deal(dealer, before, after, dealt, laid_away, yours.starter, played)
