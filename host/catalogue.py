"""What can be played by name. Everything that tells one program from another starts here."""

import re
from dataclasses import dataclass
from pathlib import Path

_HOST = Path(__file__).resolve().parent
_INSTALLED = _HOST / "disk_images"
DISK_IMAGES = _INSTALLED if _INSTALLED.is_dir() else _HOST.parent / "disk_images"


@dataclass(frozen=True)
class Program:
    name: str
    """Its disk is NAME.atr, with its symbols in NAME.symbols.json."""
    title: str
    aliases: tuple[str, ...] = ()
    signature: bytes = b""
    """For a game, the four bytes that its state block opens with."""
    own_symbol: str = ""
    """For a game, a name that is in every version of its symbol file, and in no other game's."""
    is_saved: bool = True
    """Whether a session is worth resuming."""


CRIBBAGE = Program("cribbage", "Cribbage", signature=b"CRIB", own_symbol="crib")
WHIST = Program(
    "whist",
    "Walburge Whist and Black Maria",
    aliases=("maria", "black maria", "walburge whist"),
    signature=b"WHST",
    own_symbol="trump_suit",
)
MANUAL = Program("manual", "The Cribbage manual", is_saved=False)
BASIC = Program("basic", "Atari BASIC")
"""Its disk is only the pattern for the player's own."""

GAMES = (CRIBBAGE, WHIST)
TITLES = {"cribbage": "Cribbage", "whist": "Walburge Whist", "maria": "Black Maria"}
"""Of the card games themselves, two of which share a disk."""
DISKS = {program.name: program for program in (*GAMES, MANUAL)}
"""Those that `Atari` takes by name."""
PROGRAMS = {**DISKS, BASIC.name: BASIC}
"""Those that `play` takes by name."""


def find(word: str) -> Program | None:
    """The program with this name or alias, in any case, with spaces, hyphens or underscores."""
    name = re.sub(r"[-_]", " ", word.lower())
    return next((each for each in PROGRAMS.values() if name in (each.name, *each.aliases)), None)


def game_signed(signature: bytes) -> Program | None:
    return next((game for game in GAMES if game.signature == signature), None)
