"""Plays Walburge Whist and Black Maria with nothing but the stick and the trigger."""

from random import Random

from host.games.table import ANSWER_DOWN, ANSWER_UP, Pace
from host.games.whist import MENU_ITEM, Game, Phase, Strength, Whist
from tools.referee.whist import Referee, legal_cards

_CURIOSITY = 0.15


def start_game(
    view: Whist, game: Game, strength: Strength = Strength.GENTLE, pace: Pace = Pace.RELAXED
) -> None:
    """From the menu or a result, or while the disk loads, choose a game. The deal is to come."""
    view.run_to_prompt()
    if view.phase is Phase.RESULT:
        view.choose(MENU_ITEM)
        view.run_to_prompt()
    view.configure(pace=pace, strength=strength)
    view.choose(game)


def move(view: Whist, rng: Random) -> None:
    """Answer one card prompt: mostly with a legal card, sometimes with a revoke or a question."""
    hand = view.hand()
    if rng.random() < _CURIOSITY:
        view.choose(rng.choice([ANSWER_UP, ANSWER_DOWN, rng.randrange(len(hand))]))
    else:
        view.choose(hand.index(rng.choice(legal_cards(hand, view.led))))


def play_game(view: Whist, rng: Random, *, skip_pauses: bool = True) -> None:
    """Play a game that has been started to its result, with the referee watching."""
    referee = Referee(view)
    while True:
        view.run_to_prompt(skip_pauses=skip_pauses)
        referee.check()
        if view.phase is Phase.RESULT:
            return
        move(view, rng)
