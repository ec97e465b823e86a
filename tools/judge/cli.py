"""The `python -m tools judge` commands."""

import math
from enum import StrEnum, auto
from itertools import chain
from typing import Annotated

import typer

from host.errors import UserError
from host.files import write_output
from host.review.chances import SCORING
from tools.arena import MAX_GAMES
from tools.judge import agreement, chances

app = typer.Typer(help="Check the review's judge, or learn its chances.", no_args_is_help=True)

Games = Annotated[int, typer.Option(min=1, max=MAX_GAMES, help="How many games to play.")]
Seed = Annotated[int, typer.Option(min=0, max=1000, help="Chooses the deals.")]
Jobs = Annotated[int | None, typer.Option(min=1, max=256, help="Processes; one a core by default.")]

_ADVISED_SHARE = 5  # Beginner is slow, so it plays one game for this many.


class Disk(StrEnum):
    CRIBBAGE = auto()
    WHIST = auto()


@app.command()
def agree(
    disk: Annotated[Disk | None, typer.Argument(help="Only this disk's games.")] = None,
    games: Games = 100,
    seed: Seed = 1,
    jobs: Jobs = None,
) -> None:
    """Hold reviews to the hints, to Beginner's advice and to the C solver."""
    fewer = math.ceil(games / _ADVISED_SHARE)
    checks = {
        Disk.CRIBBAGE: [
            ("Cribbage, every hint followed", agreement.hinted_cribbage, games),
            ("Cribbage, Beginner's advice", agreement.advised_cribbage, fewer),
        ],
        Disk.WHIST: [
            ("Whist and Black Maria, every hint followed", agreement.hinted_tricks, games),
            ("Whist and Black Maria, at random", agreement.careless_tricks, games),
        ],
    }
    faults = 0
    for title, check, count in checks[disk] if disk else chain(*checks.values()):
        tally = agreement.run(check, count, seed, jobs)
        figures = ", ".join(f"{number:,} {name}" for name, number in tally.most_common())
        print(f"{title}: {count:,} games, {figures}", flush=True)
        faults += tally[agreement.FAULTS]
    if faults:
        raise UserError("the review disagrees with the games")


@app.command()
def calibrate(games: Games = 10_000, seed: Seed = 1, jobs: Jobs = None) -> None:
    """Compare the chances of winning with the results of self-played games of Cribbage."""
    tenths = chances.calibrate(games, seed, jobs)
    print("forecasts     said    won  error", *tenths, sep="\n")
    print(f"The largest error is {100 * max(abs(tenth.error) for tenth in tenths):.1f} points.")


@app.command()
def learn(games: Games = 4000, jobs: Jobs = None) -> None:
    """Count again how the points of a deal fall, into host/review/scoring.json."""
    write_output(SCORING, chances.learn(games, jobs).encode(), None)
