"""Cribbage's trial: the players with which its coach is measured."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

from host.atari import Atari
from host.catalogue import CARD_GAMES
from host.games.cards import Card, Cards
from host.study.review.position import Position
from tools.arena.cribbage.baselines import GreedyPlayer, RandomPlayer
from tools.arena.cribbage.coach import CoachPlayer, discard_at, peg_at
from tools.arena.cribbage.game import play_game
from tools.arena.cribbage.machine import AtariPlayer, Engine
from tools.arena.cribbage.model import ModelPlayer
from tools.arena.cribbage.seat import Player, Seat
from tools.judge.habits import HABITS, Habit
from tools.judge.trials import COACH, STRONG, Play, Played, Trial

_SLIP = 0.15
_STRENGTHS = CARD_GAMES["cribbage"].strengths


class _Mixed:
    """Discards like one player, and plays like another."""

    def __init__(self, discarder: Player, pegger: Player) -> None:
        self.discard, self.play = discarder.discard, pegger.play


class _Careless:
    """A good player who now and then chooses at random."""

    def __init__(self, player: Player, chance: Random) -> None:
        self._players, self._chance = (player, RandomPlayer(chance)), chance

    def discard(self, seat: Seat) -> list[Card]:
        return self._players[self._chance.random() < _SLIP].discard(seat)

    def play(self, seat: Seat) -> Card:
        return self._players[self._chance.random() < _SLIP].play(seat)


class _Witness:
    """Notes each choice that a player makes, and lets a habit overrule it."""

    def __init__(self, player: Player, habit: Habit | None) -> None:
        self._player, self._habit = player, habit
        self.turns: list[tuple[Position, Cards]] = []

    def discard(self, seat: Seat) -> list[Card]:
        cards = self._player.discard(seat)
        self.turns.append((discard_at(seat), tuple(cards)))
        return cards

    def play(self, seat: Seat) -> Card:
        position = peg_at(seat)
        cards = (self._habit and self._habit.choice(position)) or (self._player.play(seat),)
        self.turns.append((position, cards))
        return cards[0]


@contextmanager
def _open_table(_game: str, effort: float) -> Iterator[Play]:
    with Atari("cribbage", seed=1) as atari:
        strong = ModelPlayer(engine := Engine(atari))
        steady: dict[str, Player] = {
            **{name: AtariPlayer(engine, n) for n, name in enumerate(_STRENGTHS)},
            COACH: CoachPlayer(effort),
            STRONG: strong,
            "greedy": GreedyPlayer(),
            "hoarder": _Mixed(GreedyPlayer(), strong),
            "grabber": _Mixed(strong, GreedyPlayer()),
        }

        def play(seed: int, seat: int, player: str, rival: str) -> Played:
            players = steady | {"careless": _Careless(strong, Random(f"slips {seed} {seat}"))}
            witness, table = (
                _Witness(players[COACH if player in HABITS else player], HABITS.get(player)),
                [players[rival]],
            )
            table.insert(seat, witness)
            scores = play_game(table, Random(seed))
            return Played(float(scores[seat] == max(scores)), witness.turns)

        yield play


TRIAL = Trial(("hoarder", "grabber", "careless"), ("greedy",), _open_table)
