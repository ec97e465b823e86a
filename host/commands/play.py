"""The `play` command."""

from pathlib import Path
from typing import Annotated

import typer

from host import catalogue
from host.commands.options import BasicRom, OsRom, Player
from host.play.request import Request, source_named
from host.settings import load_settings

FILES = "ATR, XFD, XEX, BAS or CAS file"


def play_command(
    game: Annotated[
        str,
        typer.Argument(
            metavar="GAME", help=f"{', '.join(catalogue.PROGRAMS)}, an {FILES}, or a saved game."
        ),
    ] = catalogue.CRIBBAGE.name,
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
        bool, typer.Option("--write", help="Let the Atari change your disk images.")
    ] = False,
    new: Annotated[
        bool, typer.Option("--new", help="Start afresh, without the offer to resume.")
    ] = False,
    disk2: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A disk image for the second drive.")
    ] = None,
    player: Player = None,
) -> None:
    """Play a game, or run any Atari disk, tape or program, in a window."""
    from host.window.screens.starting import play  # pygame is slow to load.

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
        disk2=disk2,
        player=player,
    )
    play(request, settings)
