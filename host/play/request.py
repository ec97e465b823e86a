"""What `play` was asked for, checked before any window opens."""

import os
import re
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TypedDict

from host import UserError, catalogue, saves
from host.games.given import Given
from host.machine import media


def source_named(word: str) -> str:
    """A program's name, or else a path. In any but a name's own spelling, a file comes first."""
    if word in catalogue.PROGRAMS or os.path.isfile(word):  # noqa: PTH113 (Path's may raise)
        return word
    if program := catalogue.find(word):
        return program.name
    aliases = [program.aliases[0] for program in catalogue.GAME_DISKS if program.aliases]
    media.refuse_unknown_name(word, [*catalogue.PROGRAMS, *aliases])
    return word


def safe_name(name: str) -> str:
    """A form of a name that any file system takes."""
    return re.sub(r"[^\w -]", "_", name)[:40]


class _Roms(TypedDict):
    os_rom: Path | None
    basic_rom: Path | None


@dataclass(frozen=True)
class Request:
    source: str
    model: str = "xl"
    tv: str = "ntsc"
    seed: int | None = None
    os_rom: Path | None = None
    basic_rom: Path | None = None
    record: Path | None = None
    write: bool = False
    new: bool = False
    disk2: Path | None = None
    player: str | None = None
    follows_another: bool = False
    """Whether the window has come from another game, which has had the name in `record`."""
    given: Given = field(default_factory=dict)
    """What has the game deal the cards of a date or a challenge. Such a game is saved apart."""
    cards: str = ""
    """The name of those cards."""

    def __post_init__(self) -> None:
        if self.is_save and self.new:
            raise UserError(f"{self.source} is a saved game, so it cannot start afresh")

    @property
    def program(self) -> catalogue.Program | None:
        """None for a file of the user's."""
        return catalogue.PROGRAMS.get(self.source)

    @cached_property
    def is_save(self) -> bool:
        return not self.program and saves.is_save(Path(self.source))

    @property
    def roms(self) -> _Roms:
        return {"os_rom": self.os_rom, "basic_rom": self.basic_rom}

    @property
    def name(self) -> str:
        """A word for the files that the session makes."""
        return safe_name(
            f"{self.source}-cards-{self.cards}" if self.cards else Path(self.source).stem
        )

    @property
    def title(self) -> str:
        title = self.program.title if self.program else self.name
        return f"{title}: {' '.join(self.player.split())}" if self.player else title

    def for_another(self, program: catalogue.Program) -> "Request":
        """The same player, machine and wish to record, and nothing that belongs to one game."""
        kept = self.model, self.tv, None, self.os_rom, self.basic_rom, self.record
        return Request(program.name, *kept, player=self.player, follows_another=True)
