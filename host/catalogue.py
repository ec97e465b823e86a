"""What can be played. All that tells one game from another is here, or is named here.

Code is named as "module:object" rather than imported, so that listing the games loads none of it.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from host.games.table import Table
    from host.study.practice.drill import Drill
    from host.study.record.base import Record
    from host.study.record.steps import Step
    from host.study.review.judgement import Ask, Review
    from host.study.tutor.turn import Turn

_HOST = Path(__file__).resolve().parent
_INSTALLED = _HOST / "disk_images"
DISK_IMAGES = _INSTALLED if _INSTALLED.is_dir() else _HOST.parent / "disk_images"


@dataclass(frozen=True)
class Game:
    """A card game, as the review and the history know it."""

    name: str
    title: str
    levels: tuple[str, ...]
    strengths: tuple[str, ...]
    """The opponent's. Each level has the strength in its own place, unless that is changed."""
    record_name: str
    judge_name: str
    turn_name: str
    drills_name: str
    error_rates: tuple[float, ...]
    """The chance that each strength gives up in a decision, from `tools judge strengths`."""
    unit: str = "points"
    """What it is scored in."""
    low_score_wins: bool = False
    figures: tuple[str, ...] = ("Drawn", "Best score")
    """Those that its history shows, besides the ones that every game has."""

    @cached_property
    def record(self) -> "type[Record]":
        """The class that reads it from a session's prompts, and stores it."""
        found: type[Record] = resolve_name(self.record_name)
        return found

    @cached_property
    def judge(self) -> "Callable[[Record, Ask], Iterator[Review]]":
        """Gives the review of more and more of a record, and at last of all."""
        found: Callable[[Record, Ask], Iterator[Review]] = resolve_name(self.judge_name)
        return found

    @cached_property
    def turn(self) -> "Callable[[Record, Step], Turn]":
        """Gives the choice that a game in progress is waiting for, at its latest prompt."""
        found: Callable[[Record, Step], Turn] = resolve_name(self.turn_name)
        return found

    @cached_property
    def drills(self) -> "tuple[Drill, ...]":
        found: tuple[Drill, ...] = resolve_name(self.drills_name)
        return found

    @property
    def program(self) -> "Program":
        return next(each for each in GAME_DISKS if self in each.games)


@dataclass(frozen=True)
class Program:
    """A disk. One that holds card games has a signature and a view."""

    name: str
    """Its disk is NAME.atr, with its symbols in NAME.symbols.json."""
    title: str
    aliases: tuple[str, ...] = ()
    signature: bytes = b""
    """The four bytes that its state block opens with."""
    own_symbol: str = ""
    """A name that is in every version of its symbol file, and in no other game's."""
    view_name: str = "host.games.table:Table"
    games: tuple[Game, ...] = ()
    """Those that can be studied."""
    is_saved: bool = True
    """Whether a session is worth resuming."""

    @cached_property
    def view(self) -> "type[Table]":
        """The class that reads its state from a running Atari."""
        found: type[Table] = resolve_name(self.view_name)
        return found


CRIBBAGE = Program(
    "cribbage",
    "Cribbage",
    signature=b"CRIB",
    own_symbol="crib",
    view_name="host.games.cribbage:Cribbage",
    games=(
        Game(
            "cribbage",
            "Cribbage",
            levels=("beginner", "novice", "intermediate", "expert"),
            strengths=("gentle", "steady", "sharp", "master"),
            record_name="host.study.record.cribbage:CribbageRecord",
            judge_name="host.study.review.cribbage.judge:judge",
            turn_name="host.study.tutor.cribbage:turn",
            drills_name="host.study.practice.cribbage:DRILLS",
            error_rates=(0.0057, 0.0042, 0.0026, 0.0016),
            figures=("Skunks for-against", "Average hand", "Average crib"),
        ),
    ),
)
_OPPONENTS = ("gentle", "strong")
_TRICKS = (
    _OPPONENTS,
    _OPPONENTS,
    "host.study.record.tricks:TricksRecord",
    "host.study.review.tricks.review:judge",
    "host.study.tutor.tricks:turn",
)
WHIST = Program(
    "whist",
    "Walburge Whist and Black Maria",
    aliases=("maria", "black maria", "walburge whist"),
    signature=b"WHST",
    own_symbol="trump_suit",
    view_name="host.games.whist:Whist",
    games=(
        Game(
            "whist",
            "Walburge Whist",
            *_TRICKS,
            drills_name="host.study.practice.tricks:WHIST",
            error_rates=(0.0049, 0.0012),
            unit="tricks",
        ),
        Game(
            "maria",
            "Black Maria",
            *_TRICKS,
            drills_name="host.study.practice.tricks:MARIA",
            error_rates=(0.0045, 0.0029),
            low_score_wins=True,
        ),
    ),
)
MANUAL = Program("manual", "The Cribbage manual", is_saved=False)
BASIC = Program("basic", "Atari BASIC")
"""Its disk is only the pattern for the player's own."""

GAME_DISKS = (CRIBBAGE, WHIST)
"""The disks with games on them. To add a game, add it here."""
CARD_GAMES = {game.name: game for program in GAME_DISKS for game in program.games}
DISKS = {program.name: program for program in (*GAME_DISKS, MANUAL)}
"""Those that `Atari` takes by name."""
PROGRAMS = {**DISKS, BASIC.name: BASIC}
"""Those that `play` takes by name."""


def find(word: str) -> Program | None:
    """The program with this name or alias, in any case, with spaces, hyphens or underscores."""
    name = re.sub(r"[-_]", " ", word.lower())
    return next((each for each in PROGRAMS.values() if name in (each.name, *each.aliases)), None)


def game_signed(signature: bytes) -> Program | None:
    return next((game for game in GAME_DISKS if game.signature == signature), None)
