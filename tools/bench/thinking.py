"""The longest that the strong opponent of Whist and Black Maria holds up a real game."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from host import Atari
from host.games.table import Pace, Side
from host.games.whist import Game, Phase, Strength, Whist
from tools.bots.whist import start_game
from tools.referee.whist import legal_cards

_PLAYERS_SECONDS = _TRICK_PAUSE_SECONDS = 1


class Delays(NamedTuple):
    """The longest of each, in seconds of the Atari's time."""

    lead: float
    """Beyond the pause in which a finished trick lies in view, and the next lead is chosen."""
    reply: float
    """From the landing of the player's lead until the answer leaves the computer's hand."""


def longest_delays(game: Game, seed: int) -> Delays:
    """Play one game at the relaxed pace, taking a second over each random legal card."""
    with Atari("whist", tv="ntsc", seed=seed) as atari:
        view, rng = Whist(atari), Random(seed)
        start_game(view, game, Strength.STRONG, Pace.RELAXED)
        your_place = atari.address("TRICK_SLOTS") + Side.YOU
        leads, replies = [0], [0]

        def look() -> None:
            is_answering = view.byte("seat_played") % 2 and view.byte("slots", your_place)
            for spells, goes_on in (leads, view.phase is Phase.TRICK), (replies, is_answering):
                if goes_on:
                    spells[-1] += 1
                elif spells[-1]:
                    spells.append(0)

        view.run_to_prompt(skip_pauses=False)
        atari.observers.append(look)
        while view.phase is not Phase.RESULT:
            atari.run(round(_PLAYERS_SECONDS * atari.frame_rate))
            hand = view.hand()
            view.choose(hand.index(rng.choice(legal_cards(hand, view.led))))
            view.run_to_prompt(skip_pauses=False)
        rate = atari.frame_rate
        return Delays(max(leads) / rate - _TRICK_PAUSE_SECONDS, max(replies) / rate)


def report(games: int) -> Iterator[str]:
    """Each line of the report, as soon as it has been measured."""
    yield f"The longest wait for a card beyond the usual pause (worst of {games} games)"
    for game, name in (Game.WHIST, "Whist"), (Game.MARIA, "Black Maria"):
        leads, replies = zip(*(longest_delays(game, seed) for seed in range(games)), strict=True)
        yield f"  {name:<16}a lead {max(leads):.2f} s, a reply {max(replies):.2f} s"
