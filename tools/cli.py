"""The `python -m tools` command line."""

from pathlib import Path

import click

from host import coach
from host.command_line import MANNERS, PATH
from host.commands import basic, disk
from tools import arena, build, recordings, train
from tools.arena.whist import endings
from tools.coverage.report import coverage
from tools.impatient.cli import impatient
from tools.judge import cli as judge
from tools.parallel import jobs_option
from tools.paths import DISK_IMAGES
from tools.soak.cli import soak
from tools.web.cli import mishaps, web

app = click.Group(
    commands=[soak, coverage, web, mishaps, impatient, basic.app, disk.app, judge.app],
    context_settings=MANNERS,
    help="Build the Atari disks, work on Atari files, and measure the games.",
)


@app.command("build")
@click.option("--check", is_flag=True, help="Write nothing; fail if disk_images/ is stale.")
def build_command(check: bool) -> None:
    """Build the disks, the tape and the listings in disk_images/."""
    finish = build.check if check else build.write
    finish(build.build_all(), DISK_IMAGES)


@app.command("coach")
def coach_command() -> None:
    """Compile coach/ again, over the installed library, without waiting for the emulator."""
    from emulator import compiler, native  # They need packages that playing does not.

    compiler.compile_coach(coach.installed_file(), native.choose_compiler())


@app.command("dist")
@click.argument("folder", type=PATH, default=Path("dist"), help="Where to write the files.")
def dist_command(folder: Path) -> None:
    """Make all the files of a release: wheels, source, the page, the disks and checksums."""
    from tools.dist import write_release  # Only the web extra has what this imports.

    for step in write_release(folder):
        print(f"Making {step}", flush=True)
    print(f"The release is in {folder}")


@app.command("train")
@click.argument("games", nargs=-1, help=f"{', '.join(train.TRAINERS)}; all by default.")
@click.option("--seed", type=click.IntRange(0, 2**32 - 1), default=train.DEFAULT_SEED)
@click.option("--effort", type=float, default=1.0, help="A share of the usual number of deals.")
@click.option("--check", is_flag=True, help="Write nothing; fail if the committed tables differ.")
def train_command(games: tuple[str, ...], seed: int, effort: float, check: bool) -> None:
    """Make the tables of the opponents and the coach by self-play."""
    train.train(games, seed, effort, check=check)


@app.command("arena")
@click.argument("game", help="cribbage, whist or maria.")
@click.option("--against", help="The rival; greedy or simple by default.")
@click.option("--games", default=200, help="How many games to play.")
@click.option("--strength", type=int, help="Our opponent's strength, from 0; the top by default.")
@click.option("--seed", default=1, help="Chooses the deals.")
@jobs_option
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
@click.option("--model", is_flag=True, help="Let C models stand in for the 6502, for speed.")
@click.option("--club", is_flag=True, help="Play Cribbage by club rules, and count skunks.")
def arena_command(
    game: str,
    against: str | None,
    games: int,
    strength: int | None,
    seed: int,
    jobs: int | None,
    as_json: bool,
    model: bool,
    club: bool,
) -> None:
    """Play the 6502 opponent against a rival, and report its score and thinking time."""
    report = arena.measure(
        game, against, games, strength=strength, seed=seed, jobs=jobs, model=model, club=club
    )
    print(report.to_json() if as_json else report)


@app.command("endings")
@click.argument("game", help="whist or maria.")
@click.option("--deals", type=click.IntRange(2, arena.MAX_GAMES), default=100)
@click.option("--seed", default=1, help="Chooses the deals.")
@jobs_option
@click.option("--model", is_flag=True, help="Let a C model stand in for the 6502, for speed.")
@click.option("--released", is_flag=True, help="Measure the rival `released` instead.")
def endings_command(
    game: str, deals: int, seed: int, jobs: int | None, model: bool, released: bool
) -> None:
    """Measure what the 6502 opponent loses in the last 13 tricks against an exact solver."""
    print(endings.measure(game, deals, seed, jobs, model, released))


@app.command("bench")
@click.option(
    "--frames", type=click.IntRange(1000, 10**7), default=10_000, help="Of each headless run."
)
@click.option("--rounds", type=click.IntRange(1), default=5, help="How often to repeat each.")
@click.option(
    "--seconds",
    type=click.FloatRange(0.1),
    default=20,
    help="Play for this long, then on to ten times as long.",
)
def bench_command(frames: int, rounds: int, seconds: float) -> None:
    """Measure the games' waiting, headless speed, launch time, and the window's CPU and memory."""
    from tools import bench  # It loads pygame, which no other command needs.

    for line in bench.report(frames, rounds, seconds):
        print(line, flush=True)


@app.command("record")
@click.argument("names", nargs=-1, help="Which ones; all by default.")
def record_command(names: tuple[str, ...]) -> None:
    """Play the recordings in tests/recordings/ again on today's disks, and replace them."""
    for line in recordings.record_all([*names]):
        print(line, flush=True)
