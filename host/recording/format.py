"""The recording file: a header that rebuilds the machine, then the events."""

import base64
import hashlib
import json
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from host.atari import Atari
from host.errors import UserError
from host.files import FileKind, read_file
from host.formats.atr import MAX_IMAGE_BYTES
from host.formats.text import plain_text
from host.machine.media import MAX_SYMBOL_BYTES, Medium
from host.machine.roms import RomPath
from host.machine.setup import SEEDS, Setup
from host.machine.snapshot import inflate
from host.recording.events import (
    MAX_EVENTS,
    End,
    Event,
    Prompt,
    format_events,
    parse_events,
    parse_number,
)
from host.symbols import Symbols

TITLE = "atari-cards recording"
FORMAT = 1
MAX_BYTES = 32 << 20
MAX_SYMBOL_FILES = 4
SHARED_FOLDER = "media"


@dataclass(frozen=True)
class Attachment:
    """A medium or a symbol file: its SHA-256, and its bytes unless recordings share them."""

    digest: str
    packed: bytes = b""

    @classmethod
    def of(cls, data: bytes) -> Self:
        return cls(hashlib.sha256(data).hexdigest(), zlib.compress(data, 9))

    @classmethod
    def parse(cls, text: str) -> Self:
        digest, _, packed = text.partition(" ")
        if not re.fullmatch(r"[0-9a-f]{64}", digest):
            raise ValueError("it lacks a SHA-256")
        return cls(digest, base64.b64decode(packed, validate=True))

    def __str__(self) -> str:
        return f"{self.digest} {base64.b64encode(self.packed).decode()}".rstrip()

    def shared_path(self, folder: Path) -> Path:
        return folder / SHARED_FOLDER / f"{self.digest}.zlib"

    def read(self, folder: Path, limit: int) -> bytes:
        if not (self.packed or self.shared_path(folder).exists()):
            raise UserError(f"it needs {self.shared_path(folder)}, unless you add --current")
        packed = self.packed or read_file(self.shared_path(folder), MAX_BYTES, "a shared disk")
        try:
            data = inflate(packed, limit)
        except ValueError:
            data = b""
        if hashlib.sha256(data).hexdigest() != self.digest:
            raise UserError("the disk or the symbols that it carries are damaged")
        return data


@dataclass(frozen=True)
class Header:
    setup: Setup
    seed: int
    medium: Attachment | None
    symbols: tuple[Attachment, ...]
    disk2: Attachment | None = None

    @classmethod
    def of(cls, atari: Atari) -> Self:
        medium = Attachment.of(atari.medium.data) if atari.medium else None
        symbols = tuple(Attachment.of(each.to_json()) for each in atari.known_symbols)
        disk2 = Attachment.of(atari.disk(2)) if atari.disk(2) else None
        return cls(atari.setup, atari.seed, medium, symbols, disk2)

    def __str__(self) -> str:
        lines = [
            f"{TITLE} {FORMAT}",
            f"machine {json.dumps(self.setup.to_dict())}",
            f"seed {self.seed}",
            f"medium {self.medium or 'none'}",
            *([f"disk2 {self.disk2}"] if self.disk2 else []),
            *(f"symbols {each}" for each in self.symbols),
            "play",
        ]
        return "".join(f"{line}\n" for line in lines)


@dataclass(frozen=True)
class Recording:
    header: Header
    events: tuple[Event, ...]
    path: Path = Path("the recording")

    @classmethod
    def load(cls, path: str | Path) -> Self:
        return cls.parse(read_file(Path(path), MAX_BYTES, "a recording"), Path(path))

    @classmethod
    def parse(cls, data: bytes, path: Path = Path("the recording")) -> Self:
        lines = _Lines(data)
        _check_title(lines.first, path)
        try:
            return cls(_parse_header(lines), tuple(parse_events(lines, len(data))), path)
        except EOFError:
            raise UserError(f"{path} is truncated: it ends before play begins") from None
        except (RecursionError, UserError, ValueError) as error:
            raise UserError(f"{path} is damaged at line {lines.number}: {error}") from None

    def to_bytes(self) -> bytes:
        return f"{self.header}{format_events(self.events)}".encode()

    @property
    def frames(self) -> int:
        return self.events[-1].frame if self.events else 0

    @property
    def truncated(self) -> bool:
        return not (self.events and isinstance(self.events[-1], End))

    @property
    def prompts(self) -> list[Prompt]:
        return [event for event in self.events if isinstance(event, Prompt)]

    @property
    def game(self) -> str | None:
        """The game whose prompts it answers, if there are any."""
        return next((str(prompt.facts.get("program")) for prompt in self.prompts), None)

    def switch_on(
        self, *, os_rom: RomPath = None, basic_rom: RomPath = None, sound: bool = False
    ) -> Atari:
        """The machine as it was at the recording's first frame."""
        header, folder = self.header, self.path.parent
        try:
            if (os_rom and not header.setup.os_rom) or (basic_rom and not header.setup.basic_rom):
                raise UserError("it was made with a built-in ROM: add --current to use yours")
            medium = header.medium.read(folder, MAX_IMAGE_BYTES) if header.medium else None
            symbols = [each.read(folder, MAX_SYMBOL_BYTES) for each in header.symbols]
            atari = Atari.from_setup(
                header.setup,
                None if medium is None else Medium.from_stored(medium, "its disk"),
                symbols=tuple(map(Symbols.from_json, symbols)),
                os_rom=os_rom,
                basic_rom=basic_rom,
                sound=sound,
            )
            if header.disk2:
                atari.insert_disk(header.disk2.read(folder, MAX_IMAGE_BYTES), 2)
        except UserError as error:
            raise UserError(f"{self.path}: {error}") from None
        atari.seed = header.seed
        return atari


def _begins_as_one(data: bytes) -> bool:
    return plain_text(data[: 4 * len(TITLE)]).startswith(TITLE)


RECORDING = FileKind("a recording", _begins_as_one)


def is_recording(path: Path) -> bool:
    """Whether a file begins as one does."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return _begins_as_one(file.read(4 * len(TITLE)))


class _Lines:
    """The lines that say something, however an editor or a mail program has saved them."""

    def __init__(self, data: bytes) -> None:
        lines = plain_text(data).split("\n", 2 * MAX_EVENTS)
        self.first = next((line for line in map(str.strip, lines) if self._speaks(line)), "")
        if not re.fullmatch(r"\s*\d+ +end +[0-9a-f]{8}\s*", lines[-1]) and "\n" not in lines[-1]:
            lines.pop()  # cut short as it was being written
        self._lines = enumerate(map(str.strip, lines), 1)
        self.number = 0

    @staticmethod
    def _speaks(line: str) -> bool:
        return bool(line) and not line.startswith("#")

    def __iter__(self) -> Iterator[str]:
        for number, line in self._lines:
            self.number = number
            if self._speaks(line):
                yield line

    def take(self, *keywords: str) -> tuple[str, str]:
        """The next line's first word, which must be one of these, and the rest of it."""
        line = next(iter(self), None)
        if line is None:
            raise EOFError
        keyword, _, rest = line.partition(" ")
        if keyword not in keywords:
            raise ValueError(f"it should begin with {' or '.join(keywords)}")
        return keyword, rest.strip()


def _check_title(line: str, path: Path) -> None:
    title = re.fullmatch(rf"{TITLE} ([0-9]{{1,9}})", line)
    if not title or int(title[1]) == 0:
        raise UserError(f"{path} is not a recording: it does not begin with '{TITLE} {FORMAT}'")
    if int(title[1]) > FORMAT:
        raise UserError(
            f"{path} has the newer format {title[1]}, and this version reads {FORMAT}: upgrade"
        )


def _parse_header(lines: _Lines) -> Header:
    lines.take(TITLE.split()[0])
    setup = Setup.from_dict(json.loads(lines.take("machine")[1]))
    seed = parse_number(lines.take("seed")[1], SEEDS[-1])
    text = lines.take("medium")[1]
    medium = None if text == "none" else Attachment.parse(text)
    symbols = []
    disk2 = None
    while (line := lines.take("symbols", "disk2", "play")) != ("play", ""):
        if line[0] == "disk2":
            disk2 = Attachment.parse(line[1])
        else:
            symbols.append(Attachment.parse(line[1]))
        if len(symbols) > MAX_SYMBOL_FILES:
            raise ValueError(f"there are over {MAX_SYMBOL_FILES} symbol files")
    return Header(setup, seed, medium, tuple(symbols), disk2)
