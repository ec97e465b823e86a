import pytest

from host import Atari
from host.games.whist import Game, Whist


@pytest.fixture(scope="session")
def dealt():
    """For each TV system, a snapshot of Whist at its first card prompt."""
    snapshots = {}
    for tv in "ntsc", "pal":
        with Atari("whist", tv=tv, seed=7) as atari:
            game = Whist(atari)
            game.run_to_prompt()
            game.choose(Game.WHIST)
            game.run_to_prompt()
            snapshots[tv] = atari.snapshot()
    return snapshots


@pytest.fixture(params=["ntsc", "pal"])
def table(dealt, request):
    with Atari.from_snapshot(dealt[request.param], sound=True) as atari:
        atari.run(60)
        yield Whist(atari)
