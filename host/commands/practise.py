"""The `practise` command."""

import click

from host.command_line import warn
from host.commands.options import player_option


@click.command("practise")
@click.argument(
    "topic",
    default="due",
    metavar="[TOPIC]",
    help="discards, counting, pegging, last-holes, whist-stock, whist-endings,"
    " maria-stock or maria-endings. Without it, the puzzles that are due.",
)
@player_option
def practise_command(topic: str, player: str | None) -> None:
    """Try your own mistakes again, or drill one part of a game."""
    from host.study.pages.blocks import link_to
    from host.window.screens.studying import watch

    watch(link_to("practice", topic=topic), "Practice", warn, player)
