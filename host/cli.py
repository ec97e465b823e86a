"""The `python -m host` and `atari-cards` command line."""

import importlib.metadata
import tomllib
from pathlib import Path
from typing import Annotated

import typer

from host import command_line, folders
from host.request import TITLES, Request, source_named
from host.settings import load_settings

app = command_line.new_app()

OsRom = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Your own Atari OS, in place of the free one.")
]
BasicRom = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Your own Atari BASIC, in place of the free one."),
]


def main() -> None:
    command_line.run(app)


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"{folders.APPLICATION} {_version()}")
        raise typer.Exit


def _version() -> str:
    try:
        return importlib.metadata.version(folders.APPLICATION)
    except importlib.metadata.PackageNotFoundError:  # A checkout that has not been installed.
        project = Path(__file__).parent.parent / "pyproject.toml"
        return str(tomllib.loads(project.read_text())["project"]["version"])


@app.callback(invoke_without_command=True)
def list_games(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """Play Cribbage, Walburge Whist and Black Maria on an emulated Atari 8-bit."""
    if context.invoked_subcommand is None:
        choices = {**TITLES, "FILE": "Any ATR, XFD, XEX, BAS or CAS file"}
        for name, title in choices.items():
            typer.echo(f"{context.command_path} play {name:<10} {title}")
        typer.echo(f"\n{context.command_path} --help lists the other commands.")
        typer.echo(f"Settings are read from {folders.settings_file()}")


@app.command("play")
def play_command(
    game: Annotated[
        str,
        typer.Argument(
            metavar="GAME", help=f"{', '.join(TITLES)}, or an ATR, XFD, XEX, BAS or CAS file."
        ),
    ] = "cribbage",
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Deal the same cards as before.")
    ] = None,
    record: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Record the game, to replay or review it.")
    ] = None,
    tv: Annotated[str | None, typer.Option(metavar="pal|ntsc", help="The TV system.")] = None,
    model: Annotated[str | None, typer.Option(metavar="800|xl|xe", help="Which Atari.")] = None,
    os_rom: OsRom = None,
    basic_rom: BasicRom = None,
    write: Annotated[
        bool, typer.Option("--write", help="Let the Atari change your disk image.")
    ] = False,
    new: Annotated[
        bool, typer.Option("--new", help="Start afresh, without the offer to resume.")
    ] = False,
) -> None:
    """Play a game, or run any Atari disk, tape or program, in a window."""
    from host.window.playing import play  # Loading pygame is slow, and only a window needs it.

    settings = load_settings()
    request = Request(
        source=source_named(game),
        model=(model or settings.model).lower(),
        tv=(tv or settings.tv).lower(),
        seed=seed,
        os_rom=os_rom,
        basic_rom=basic_rom,
        record=record,
        write=write,
        new=new,
    )
    play(request, settings)


@app.command("replay")
def replay_command(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Recordings.")],
    current: Annotated[
        bool, typer.Option("--current", help="Make the same choices on today's disk.")
    ] = False,
    watch: Annotated[bool, typer.Option("--watch", help="Show it in a window.")] = False,
    gif: Annotated[Path | None, typer.Option(metavar="OUT", help="Write it as a GIF.")] = None,
    start: Annotated[
        float | None, typer.Option(metavar="S", help="Show it from S seconds after power-on.")
    ] = None,
    seconds: Annotated[
        float | None, typer.Option(metavar="S", help="Show only S seconds of it.")
    ] = None,
    os_rom: OsRom = None,
    basic_rom: BasicRom = None,
) -> None:
    """Replay recordings, and check that the game goes as it did."""
    from host.commands.replay import Options, replay_files  # Playing needs none of this.

    replay_files(files, Options(current, watch, gif, start, seconds, os_rom, basic_rom))


@app.command("review")
def review_command(
    file: Annotated[Path, typer.Argument(help="A recording or a saved game.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the review as JSON.")] = False,
) -> None:
    """Go over a game with the coach: what each choice cost, and why."""
    from host.commands.review import review_file

    typer.echo(review_file(file, as_json=as_json))
