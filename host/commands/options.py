"""The options that several commands share."""

import click

from host.command_line import PATH

os_rom_option = click.option(
    "--os-rom", type=PATH, metavar="FILE", help="Your own Atari OS, in place of the free one."
)
basic_rom_option = click.option(
    "--basic-rom", type=PATH, metavar="FILE", help="Your own Atari BASIC, in place of the free one."
)
player_option = click.option(
    "--player", metavar="NAME", help="Keep this player's saves and history apart."
)
