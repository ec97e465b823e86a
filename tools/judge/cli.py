"""The `python -m tools judge` commands."""

from functools import partial
from itertools import islice

import click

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
from tools.parallel import jobs_option

app = click.Group("judge", help="Measure the coach, or teach it.")

TRIALS = {"cribbage": cribbage.TRIAL, "whist": tricks.TRIAL, "maria": tricks.TRIAL}


game_argument = partial(click.argument, "game", help="cribbage, whist or maria.")
games_option = partial(
    click.option, "--games", type=click.IntRange(1, MAX_GAMES), help="How many games to play."
)
effort_option = partial(
    click.option, "--effort", type=click.FloatRange(0, 50), help="Sampling; a review's is 1."
)
seed_option = click.option(
    "--seed", type=click.IntRange(0, 1000), default=1, help="Chooses the deals."
)

_QUICK, _QUICKEST = 0.08, 0.02


@app.command()
@game_argument()
@click.option("--against", default=STRONG, help="The rival.")
@games_option(default=1000)
@effort_option(default=_QUICK)
@seed_option
@jobs_option
def match(game: str, against: str, games: int, effort: float, seed: int, jobs: int | None) -> None:
    """Let the coach play, against the strongest opponent or another rival."""
    series = _series(game, games, effort, seed, jobs)
    if against not in (rivals := (STRONG, *series.trial.rivals)):
        raise UserError(f"the coach has no rival {against!r} at {game}: try {', '.join(rivals)}")
    print(f"The coach scores {measures.match(series, against)} against {against}.")


@app.command()
@game_argument()
@games_option(default=1000)
@effort_option(default=_QUICK)
@seed_option
@jobs_option
def charges(game: str, games: int, effort: float, seed: int, jobs: int | None) -> None:
    """Compare what flawed players are charged with what they really lose."""
    print(measures.charges(_series(game, games, effort, seed, jobs)))


@app.command()
@game_argument(default="cribbage")
@games_option(default=10_000)
@click.option("--one-in", type=click.IntRange(1), default=5, help="Judge one choice in this many.")
@effort_option(default=_QUICKEST)
@seed_option
@jobs_option
def calibrate(
    game: str, games: int, one_in: int, effort: float, seed: int, jobs: int | None
) -> None:
    """Compare the chances of winning with the results of the strongest opponent's own games."""
    tenths = measures.calibration(_series(game, games, effort, seed, jobs), one_in)
    print("  chances    said     won  error", *tenths, sep="\n")
    print(f"The largest error is {100 * max(abs(tenth.error) for tenth in tenths):.1f} points.")


@app.command()
@game_argument()
@games_option(default=40)
@effort_option(default=1.0)
@seed_option
@jobs_option
def steady(game: str, games: int, effort: float, seed: int, jobs: int | None) -> None:
    """Count the grades that twice the sampling changes."""
    print(measures.steadiness(_series(game, games, effort, seed, jobs)))


@app.command()
@game_argument()
@games_option(default=200)
@effort_option(default=0.2)
@seed_option
@jobs_option
def strengths(game: str, games: int, effort: float, seed: int, jobs: int | None) -> None:
    """Measure our own opponents' error rates, which set the bands of a player's rating."""
    for line in students.strengths(_series(game, games, effort, seed, jobs)):
        print(line, flush=True)


@app.command()
@click.argument("only", default="", metavar="[GAME]", help="All by default.")
@games_option(default=20)
@effort_option(default=1.0)
@seed_option
@jobs_option
def leaks(only: str, games: int, effort: float, seed: int, jobs: int | None) -> None:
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
@click.argument("topics", nargs=-1, required=True, help="Any but counting, which is not sampled.")
@click.option("--count", type=click.IntRange(1), default=1000, help="How many of each.")
@jobs_option
def drills(topics: tuple[str, ...], count: int, jobs: int | None) -> None:
    """Count the drills whose answers more sampling changes."""
    for topic in [drill_named(each).name for each in topics]:
        print(students.drill_steadiness(topic, count, jobs), flush=True)


def _series(game: str, games: int, effort: float, seed: int, jobs: int | None) -> measures.Series:
    if game not in TRIALS:
        raise UserError(f"there is no game {game!r} to measure: try {', '.join(TRIALS)}")
    return measures.Series(TRIALS[game], game, games, effort, seed, jobs)


@app.command("endings")
@click.option("--count", type=click.IntRange(2), default=2000, help="How many to try.")
@seed_option
@click.option("--opponent", is_flag=True, help="Ask the 6502 instead.")
def endings_command(count: int, seed: int, opponent: bool) -> None:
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
@click.option("--deals", type=click.IntRange(1, 10**7), default=250_000, help="How many to watch.")
@seed_option
def learn_command(deals: int, seed: int) -> None:
    """Learn again how a good player plays Cribbage, into coach/cribbage/learned.c."""
    source, fit = learn(deals, seed)
    write_output(LEARNED, source.encode(), None)
    print(f"On average the habits give a chance of {fit:.0%} to the card that is played.")
