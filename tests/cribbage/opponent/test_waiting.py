"""How long the computer keeps the player waiting, in real games at the relaxed pace."""

from itertools import groupby
from random import Random

from host import Atari
from host.games.cribbage import Cribbage, Level
from tools.bots.cribbage import move

USUAL_PAUSE = 0.4


def waits(seed):
    """The seconds beyond its pause for each move of a game, against a player who takes one."""
    with Atari("cribbage", seed=seed) as atari:
        game, chance, thinking = Cribbage(atari), Random(seed), []
        game.run_to_prompt()
        game.choose(Level.EXPERT)
        atari.observers.append(lambda: thinking.append(game.byte("thinking")))
        game.run_to_prompt(skip_pauses=False)
        while game.winner is None:
            atari.run(round(atari.frame_rate))
            move(game, chance, slips=0)
            game.run_to_prompt(skip_pauses=False)
        # A spell may begin and end between frames, so it is up to one longer than it was seen.
        spells = [len(list(frames)) + 1 for is_on, frames in groupby(thinking) if is_on]
        return [max(0, frames / atari.frame_rate - USUAL_PAUSE) for frames in spells]


def test_no_move_takes_half_a_second_beyond_the_pause():
    assert 0 < max(waits(seed=1)) <= 0.5
