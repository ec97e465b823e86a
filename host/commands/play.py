"""The `play` command."""

import re
from pathlib import Path

import click

from host import catalogue
from host.command_line import PATH, warn
from host.commands.options import basic_rom_option, os_rom_option, player_option
from host.errors import UserError
from host.play.request import Request, source_named
from host.settings import load_settings

FILES = "ATR, XFD, XEX, BAS or CAS file"


@click.command("play")
@click.argument(
    "game",
    default=catalogue.CRIBBAGE.name,
    help=f"{', '.join(catalogue.PROGRAMS)}, an {FILES}, or a saved game. Cribbage by default.",
)
@click.argument("date", default="", metavar="[DATE]", help="With --daily: a day like 2027-01-31.")
@click.option("--daily", is_flag=True, help="Play the cards that everyone gets today, or on DATE.")
@click.option("--challenge", metavar="CODE", help="Play the cards that a friend played.")
@click.option("--seed", type=int, metavar="N", help="Deal the same cards as before.")
@click.option(
    "--record", type=PATH, metavar="FILE", help="Record the game, to replay or review it."
)
@click.option("--tv", metavar="pal|ntsc", help="The TV system.")
@click.option("--model", metavar="800|xl|xe", help="Which Atari.")
@os_rom_option
@basic_rom_option
@click.option("--write", is_flag=True, help="Let the Atari change your disk images.")
@click.option("--new", is_flag=True, help="Start afresh, without the offer to resume.")
@click.option("--disk2", type=PATH, metavar="FILE", help="A disk image for the second drive.")
@player_option
def play_command(
    game: str,
    date: str,
    daily: bool,
    challenge: str | None,
    seed: int | None,
    record: Path | None,
    tv: str | None,
    model: str | None,
    os_rom: Path | None,
    basic_rom: Path | None,
    write: bool,
    new: bool,
    disk2: Path | None,
    player: str | None,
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
