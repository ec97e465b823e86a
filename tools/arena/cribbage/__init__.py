"""Cribbage in the arena."""

import random
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from host.atari import Atari
from host.games.cribbage import Rules
from tools.arena.contest import DRAW, LOSS, WIN, Contest, Match, Outcome, PlayGame
from tools.arena.cribbage.baselines import GreedyPlayer, RandomPlayer
from tools.arena.cribbage.bsd import open_bsd
from tools.arena.cribbage.coach import CoachPlayer
from tools.arena.cribbage.game import play_game
from tools.arena.cribbage.machine import AtariPlayer, Engine
from tools.arena.cribbage.model import ModelPlayer
from tools.arena.cribbage.seat import STRONGEST, Player
from tools.paths import OLD_DISKS

_CLUB_LINES = (61, 91)
_OWN_STRENGTHS = {f"strength{strength}": strength for strength in range(STRONGEST + 1)}


@contextmanager
def open_table(match: Match) -> Iterator[PlayGame]:
    with ExitStack() as stack:
        bsd = stack.enter_context(open_bsd()) if match.against == "bsd" else None
        engine = Engine(stack.enter_context(Atari("cribbage", tv="ntsc", seed=1)))
        model = ModelPlayer(engine) if match.model else None
        old = None
        if disks := OLD_DISKS.get(match.against):
            old = Engine(stack.enter_context(Atari(disks / "cribbage.atr", seed=1)))
        rules = Rules.CLUB if match.club else Rules.ORIGINAL

        def play(seed: int, place: int) -> Outcome:
            if not model or match.against in _OWN_STRENGTHS:
                engine.restart()
            ours = model or AtariPlayer(engine, match.strength)
            if bsd:  # It deals for itself, so the two games of a pair are unrelated.
                return Outcome(WIN if bsd.loses_to(ours, seed ^ place) else LOSS, ours.seconds)
            players = [AtariPlayer(old, STRONGEST) if old else _rival(match.against, engine, seed)]
            players.insert(place, ours)
            scores = play_game(players, random.Random(seed), rules)
            games = 1 + sum(match.club and min(scores) < line for line in _CLUB_LINES)
            result = WIN if scores[place] == max(scores) else LOSS
            return Outcome(DRAW + games * (result - DRAW), ours.seconds)

        yield play


def _rival(name: str, engine: Engine, seed: int) -> Player:
    if name in _OWN_STRENGTHS:
        return AtariPlayer(engine, _OWN_STRENGTHS[name])
    if name == "coach":
        return CoachPlayer()
    return GreedyPlayer() if name == "greedy" else RandomPlayer(random.Random(f"rival {seed}"))


CONTEST = Contest(
    ("greedy", "bsd", *OLD_DISKS, "coach", "random", *_OWN_STRENGTHS),
    STRONGEST,
    open_table,
    has_model=True,
)
