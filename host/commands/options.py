"""The options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

OsRom = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Your own Atari OS, in place of the free one.")
]
BasicRom = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Your own Atari BASIC, in place of the free one."),
]
Player = Annotated[
    str | None, typer.Option(metavar="NAME", help="Keep this player's saves and history apart.")
]
