"""The `python -m tools judge` commands."""

from itertools import islice
from typing import Annotated

import typer

from host.atari import Atari
from host.coach import ask
from host.errors import UserError
from host.files import write_output
from host.study.practice.puzzles import drill_named
from host.study.review.cribbage.analysis import position_of
from tools.arena import MAX_GAMES
from tools.arena.cribbage.machine import AtariPlayer, Engine
from tools.arena.cribbage.seat import STRONGEST
from tools.judge import cribbage, measures, students, tricks
from tools.judge.endings import endings, opponents_marks
from tools.judge.habits import HABITS
from tools.judge.learn import LEARNED, learn
from tools.judge.trials import COACH, STRONG

app = typer.Typer(help="Measure the coach, or teach it.", no_args_is_help=True)

TRIALS = {"cribbage": cribbage.TRIAL, "whist": tricks.TRIAL, "maria": tricks.TRIAL}

Game = Annotated[str, typer.Argument(help="cribbage, whist or maria.")]
Effort = Annotated[float, typer.Option(min=0, max=50, help="Sampling, as a share of a review's.")]
Games = Annotated[int, typer.Option(min=1, max=MAX_GAMES, help="How many games to play.")]
Seed = Annotated[int, typer.Option(min=0, max=1000, help="Chooses the deals.")]
Jobs = Annotated[int | None, typer.Option(min=1, max=256, help="Processes; one a core by default.")]

_QUICK, _QUICKEST = 0.08, 0.02


@app.command()
def match(
    game: Game,
    against: Annotated[str, typer.Option(help="The rival.")] = STRONG,
    games: Games = 1000,
    effort: Effort = _QUICK,
    seed: Seed = 1,
    jobs: Jobs = None,
) -> None:
    """Let the coach play, against the strongest opponent or another rival."""
    series = _series(game, games, effort, seed, jobs)
    if against not in (rivals := (STRONG, *series.trial.rivals)):
        raise UserError(f"the coach has no rival {against!r} at {game}: try {', '.join(rivals)}")
    print(f"The coach scores {measures.match(series, against)} against {against}.")


@app.command()
def charges(
    game: Game, games: Games = 1000, effort: Effort = _QUICK, seed: Seed = 1, jobs: Jobs = None
) -> None:
    """Compare what flawed players are charged with what they really lose."""
    print(measures.charges(_series(game, games, effort, seed, jobs)))


@app.command()
def calibrate(
    game: Game = "cribbage",
    games: Games = 10_000,
    one_in: Annotated[int, typer.Option(min=1, help="Judge one choice in this many.")] = 5,
    effort: Effort = _QUICKEST,
    seed: Seed = 1,
    jobs: Jobs = None,
) -> None:
    """Compare the chances of winning with the results of the strongest opponent's own games."""
    tenths = measures.calibration(_series(game, games, effort, seed, jobs), one_in)
    print("  chances    said     won  error", *tenths, sep="\n")
    print(f"The largest error is {100 * max(abs(tenth.error) for tenth in tenths):.1f} points.")


@app.command()
def steady(
    game: Game, games: Games = 40, effort: Effort = 1.0, seed: Seed = 1, jobs: Jobs = None
) -> None:
    """Count the grades that twice the sampling changes."""
    print(measures.steadiness(_series(game, games, effort, seed, jobs)))


@app.command()
def strengths(
    game: Game, games: Games = 200, effort: Effort = 0.2, seed: Seed = 1, jobs: Jobs = None
) -> None:
    """Measure our own opponents' error rates, which set the bands of a player's rating."""
    for line in students.strengths(_series(game, games, effort, seed, jobs)):
        print(line, flush=True)


@app.command()
def leaks(
    only: Annotated[str, typer.Argument(metavar="[GAME]", help="All by default.")] = "",
    games: Games = 20,
    effort: Effort = 1.0,
    seed: Seed = 1,
    jobs: Jobs = None,
) -> None:
    """Plant bad habits in a good player, and see which leak is named first."""
    players = [(name, habit.game, habit.theme) for name, habit in HABITS.items()]
    for name, game, theme in [*players, *((COACH, each, None) for each in TRIALS)]:
        if only not in ("", game):
            continue
        found = students.leaks(_series(game, games, effort, seed, jobs), name)
        named = [f"{leak.theme} ({leak.chance_cost:.1%})" for leak in found[:2]] or ["no leak"]
        is_right = next((leak.theme for leak in found), None) == theme
        print(f"{game}, {name}: {'right' if is_right else 'WRONG'}: {', '.join(named)}", flush=True)


@app.command()
def drills(
    topics: Annotated[list[str], typer.Argument(help="Any but counting, which is not sampled.")],
    count: Annotated[int, typer.Option(min=1, help="How many of each.")] = 1000,
    jobs: Jobs = None,
) -> None:
    """Count the drills whose answers more sampling changes."""
    for topic in [drill_named(each).name for each in topics]:
        print(students.drill_steadiness(topic, count, jobs), flush=True)


def _series(game: str, games: int, effort: float, seed: int, jobs: int | None) -> measures.Series:
    if game not in TRIALS:
        raise UserError(f"there is no game {game!r} to measure: try {', '.join(TRIALS)}")
    return measures.Series(TRIALS[game], game, games, effort, seed, jobs)


@app.command("endings")
def endings_command(
    count: Annotated[int, typer.Option(min=2, help="How many to try.")] = 2000,
    seed: Seed = 1,
    opponent: Annotated[bool, typer.Option("--opponent", help="Ask the 6502 instead.")] = False,
) -> None:
    """Put endings of Cribbage to the coach whose answers can be proved."""
    if opponent:
        with Atari("cribbage", seed=1) as atari:
            plain, skunks = opponents_marks(AtariPlayer(Engine(atari), STRONGEST), count, seed)
        print(f"The master is right in {plain:.1%} at the finish, {skunks:.1%} at a skunk line.")
        return
    wrong = 0
    for question, right, _ in islice(endings(seed), count):
        position, _ = position_of(*question)
        if position.choices(ask)[0].cards != (right,):
            wrong += 1
            print(f"{right} is right in {question}")
    if wrong:
        raise UserError(f"the coach is wrong in {wrong:,} of {count:,} endings")
    print(f"The coach is right in all {count:,} endings.")


@app.command("learn")
def learn_command(
    deals: Annotated[int, typer.Option(min=1, max=10**7, help="How many to watch.")] = 250_000,
    seed: Seed = 1,
) -> None:
    """Learn again how a good player plays Cribbage, into coach/cribbage/learned.c."""
    source, fit = learn(deals, seed)
    write_output(LEARNED, source.encode(), None)
    print(f"On average the habits give a chance of {fit:.0%} to the card that is played.")
