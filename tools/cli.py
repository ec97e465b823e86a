"""The `python -m tools` command line."""

from pathlib import Path
from typing import Annotated

import typer

from host import coach, command_line
from host.commands import basic, disk
from tools import arena, build, recordings, train
from tools.arena.whist import endings
from tools.coverage.report import coverage
from tools.impatient.cli import impatient
from tools.judge import cli as judge
from tools.paths import DISK_IMAGES
from tools.soak.cli import soak
from tools.web.cli import mishaps, web

app = command_line.new_app()
app.command()(soak)
app.command()(coverage)
app.command()(web)
app.command()(mishaps)
app.command()(impatient)
app.add_typer(basic.app, name="basic")
app.add_typer(disk.app, name="disk")
app.add_typer(judge.app, name="judge")


@app.callback(no_args_is_help=True)
def main() -> None:
    """Build the Atari disks, work on Atari files, and measure the games."""


@app.command("build")
def build_command(
    check: Annotated[
        bool, typer.Option("--check", help="Write nothing; fail if disk_images/ is stale.")
    ] = False,
) -> None:
    """Build the disks, the tape and the listings in disk_images/."""
    finish = build.check if check else build.write
    finish(build.build_all(), DISK_IMAGES)


@app.command("coach")
def coach_command() -> None:
    """Compile coach/ again, over the installed library, without waiting for the emulator."""
    from emulator import compiler, native  # They need packages that playing does not.

    compiler.compile_coach(coach.installed_file(), native.choose_compiler())


@app.command("dist")
def dist_command(
    folder: Annotated[Path, typer.Argument(help="Where to write the files.")] = Path("dist"),
) -> None:
    """Make all the files of a release: wheels, source, the page, the disks and checksums."""
    from tools.dist import write_release  # Only the web extra has what this imports.

    for step in write_release(folder):
        print(f"Making {step}", flush=True)
    print(f"The release is in {folder}")


@app.command("train")
def train_command(
    games: Annotated[
        list[str] | None, typer.Argument(help=f"{', '.join(train.TRAINERS)}; all by default.")
    ] = None,
    seed: Annotated[int, typer.Option(min=0, max=2**32 - 1)] = train.DEFAULT_SEED,
    effort: Annotated[float, typer.Option(help="A share of the usual number of deals.")] = 1.0,
    check: Annotated[
        bool, typer.Option("--check", help="Write nothing; fail if the committed tables differ.")
    ] = False,
) -> None:
    """Make the tables of the opponents and the coach by self-play."""
    train.train(games or [], seed, effort, check=check)


@app.command("arena")
def arena_command(
    game: Annotated[str, typer.Argument(help="cribbage, whist or maria.")],
    against: Annotated[
        str | None, typer.Option(help="The rival; greedy or simple by default.")
    ] = None,
    games: Annotated[int, typer.Option(help="How many games to play.")] = 200,
    strength: Annotated[
        int | None, typer.Option(help="Our opponent's strength, from 0; the top by default.")
    ] = None,
    seed: Annotated[int, typer.Option(help="Chooses the deals.")] = 1,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=256, help="Processes; one a core by default.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
    model: Annotated[
        bool, typer.Option("--model", help="Let C models stand in for the 6502, for speed.")
    ] = False,
    club: Annotated[
        bool, typer.Option("--club", help="Play Cribbage by club rules, and count skunks.")
    ] = False,
) -> None:
    """Play the 6502 opponent against a rival, and report its score and thinking time."""
    report = arena.measure(
        game, against, games, strength=strength, seed=seed, jobs=jobs, model=model, club=club
    )
    print(report.to_json() if as_json else report)


@app.command("endings")
def endings_command(
    game: Annotated[str, typer.Argument(help="whist or maria.")],
    deals: Annotated[int, typer.Option(min=2, max=arena.MAX_GAMES)] = 100,
    seed: Annotated[int, typer.Option(help="Chooses the deals.")] = 1,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=256, help="Processes; one a core by default.")
    ] = None,
    model: Annotated[
        bool, typer.Option("--model", help="Let a C model stand in for the 6502, for speed.")
    ] = False,
    released: Annotated[
        bool, typer.Option("--released", help="Measure the rival `released` instead.")
    ] = False,
) -> None:
    """Measure what the 6502 opponent loses in the last 13 tricks against an exact solver."""
    print(endings.measure(game, deals, seed, jobs, model, released))


@app.command("bench")
def bench_command(
    frames: Annotated[
        int, typer.Option(min=1000, max=10**7, help="Of each headless run.")
    ] = 10_000,
    rounds: Annotated[int, typer.Option(min=1, help="How often to repeat each.")] = 5,
    seconds: Annotated[
        float, typer.Option(min=0.1, help="Play for this long, then on to ten times as long.")
    ] = 20,
) -> None:
    """Measure the games' waiting, headless speed, launch time, and the window's CPU and memory."""
    from tools import bench  # It loads pygame, which no other command needs.

    for line in bench.report(frames, rounds, seconds):
        print(line, flush=True)


@app.command("record")
def record_command(
    names: Annotated[list[str] | None, typer.Argument(help="Which ones; all by default.")] = None,
) -> None:
    """Play the recordings in tests/recordings/ again on today's disks, and replace them."""
    for line in recordings.record_all(names or []):
        print(line, flush=True)
