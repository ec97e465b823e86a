"""What `play` was asked for, checked before any window opens."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from host import UserError, catalogue, saves
from host.machine import media


def source_named(word: str) -> str:
    """A program's name, or else a path. In any but a name's own spelling, a file comes first."""
    if word in catalogue.PROGRAMS or os.path.isfile(word):  # noqa: PTH113 (Path's may raise)
        return word
    if program := catalogue.find(word):
        return program.name
    aliases = [program.aliases[0] for program in catalogue.GAMES if program.aliases]
    media.refuse_unknown_name(word, [*catalogue.PROGRAMS, *aliases])
    return word


def safe_name(name: str) -> str:
    """A form of a name that any file system takes."""
    return re.sub(r"[^\w -]", "_", name)[:40]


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

    def __post_init__(self) -> None:
        if self.is_save and self.new:
            raise UserError(f"{self.source} is a saved game, so it cannot start afresh")

    @property
    def program(self) -> catalogue.Program | None:
        """None for a file of the user's."""
        return catalogue.PROGRAMS.get(self.source)

    @property
    def is_save(self) -> bool:
        return self.source.lower().endswith(saves.SUFFIX)

    @property
    def name(self) -> str:
        """A word for the files that the session makes."""
        return safe_name(Path(self.source).stem)

    @property
    def title(self) -> str:
        title = self.program.title if self.program else self.name
        return f"{title}: {' '.join(self.player.split())}" if self.player else title

    def for_another(self, program: catalogue.Program) -> "Request":
        """The same player and machine, and nothing that belongs to one game."""
        roms = self.os_rom, self.basic_rom
        return Request(program.name, self.model, self.tv, None, *roms, player=self.player)
