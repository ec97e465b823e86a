"""The `play` command."""

import re
from pathlib import Path
from typing import Annotated

import typer

from host import catalogue
from host.command_line import warn
from host.commands.options import BasicRom, OsRom, Player
from host.errors import UserError
from host.play.request import Request, source_named
from host.settings import load_settings

FILES = "ATR, XFD, XEX, BAS or CAS file"


def play_command(
    game: Annotated[
        str,
        typer.Argument(
            metavar="GAME",
            help=f"{', '.join(catalogue.PROGRAMS)}, an {FILES}, or a saved game.",
        ),
    ] = catalogue.CRIBBAGE.name,
    date: Annotated[
        str,
        typer.Argument(
            metavar="[DATE]", help="With --daily: a day like 2027-01-31.", show_default=False
        ),
    ] = "",
    daily: Annotated[
        bool, typer.Option("--daily", help="Play the cards that everyone gets today, or on DATE.")
    ] = False,
    challenge: Annotated[
        str | None, typer.Option(metavar="CODE", help="Play the cards that a friend played.")
    ] = None,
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
    if date and not daily:
        raise UserError(f"got an unexpected extra argument ({date}): a date goes with --daily")
    if not daily and challenge is None:
        return play(request, settings)
    if (daily and challenge is not None) or seed is not None or new or write or disk2:
        raise UserError("--daily and --challenge set the cards: use one, with no --seed or --new")
    from host.study.challenge.codes import Challenge
    from host.study.pages.blocks import link_to
    from host.window.screens.studying import watch

    link = link_to("daily", game=_card_game(game).name, date=date or None)
    if challenge is not None:  # Its code says which game it is.
        link = link_to("challenge", code=Challenge.parse(challenge).code)
    return watch(link, "Daily deal" if daily else "Challenge", warn, player, plays=request)


def _card_game(word: str) -> catalogue.Game:
    for game in catalogue.CARD_GAMES.values():
        if re.sub(r"[-_]", " ", word.lower()) in (game.name, game.title.lower()):
            return game
    raise UserError(f"only {', '.join(catalogue.CARD_GAMES)} can be dealt set cards, not {word!r}")
