"""Finding and checking what goes into the machine. The library itself checks nothing."""

import os
import re
import struct
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Self

from host import catalogue
from host.errors import UserError, suggestion
from host.files import read_file
from host.formats import cas
from host.formats.atr import ATR_MAGIC, MAX_IMAGE_BYTES, DiskImage
from host.formats.text import ATASCII_EOL, listing_lines, plain_text
from host.symbols import Symbols

MAX_SYMBOL_BYTES = 1 << 20

_SEGMENT_MARK = b"\xff\xff"
_SAVE_HEADER = struct.Struct("<7H")  # 0, then where each of BASIC's tables starts, then the end
_MAX_PROGRAM_BYTES = 1 << 20
_NUMBERED_LINE = re.compile(r"([A-Z]{2} )?[0-9]+[ \t]*[A-Za-z?.]")  # after any TYPO code


class Kind(StrEnum):
    DISK = "disk"
    TAPE = "tape"
    EXECUTABLE = "executable"
    BASIC = "basic"


@dataclass(frozen=True)
class Medium:
    """A disk, tape or program, in a form that is safe to give to the library."""

    kind: Kind
    name: str
    data: bytes
    warnings: tuple[str, ...] = ()

    @classmethod
    def parse(cls, data: bytes, name: str) -> Self:
        """Recognise an ATR, XFD, CAS, XEX, SAVEd BASIC program or listing."""
        suffix = Path(name).suffix.lower()
        if data.startswith(cas.CAS_MAGIC) or suffix == ".cas":
            return cls(Kind.TAPE, name, cas.read_tape(data, name)[0])
        if data.startswith(ATR_MAGIC) or suffix in (".atr", ".xfd") or _is_xfd(data):
            image = DiskImage.parse(data, name)
            return cls(Kind.DISK, name, image.to_atr(), image.warnings)
        if len(data) <= _MAX_PROGRAM_BYTES:
            if data.startswith(_SEGMENT_MARK):
                return cls(Kind.EXECUTABLE, name, _check_executable(data, name))
            if data.startswith(b"\0\0"):
                return cls(Kind.BASIC, name, _check_saved_program(data, name))
            if _NUMBERED_LINE.match(plain_text(data).lstrip("\ufffd \t\n")):
                return cls(Kind.BASIC, name, _check_listing(data, name))
        raise UserError(f"{name} is not an Atari disk, tape or program (ATR, XFD, CAS, XEX or BAS)")

    @property
    def is_machine_code(self) -> bool:
        """Whether it starts by itself, and wants BASIC out of the way."""
        return self.kind is Kind.EXECUTABLE or (self.kind is Kind.TAPE and not self.load_command)

    @property
    def load_command(self) -> str:
        """What to type to load this tape; nothing if it is one that boots."""
        blocks = cas.read_tape(self.data, self.name)[1]
        if not blocks:
            raise UserError(f"{self.name} is a blank tape")
        start = blocks[0][cas.RECORD_HEADER :]
        if start.startswith(b"\0\0"):
            _check_saved_program(cas.first_file(blocks, self.name), self.name)
            return "CLOAD"
        if re.match(rb"\x9b?\d+ [ -~]", start) and cas.first_file(blocks, self.name):
            return 'ENTER "C:"'
        return ""


Source = str | PathLike[str] | bytes | bytearray | Medium


def locate(source: str | PathLike[str]) -> Path:
    """The file for a game's name or a path."""
    if source in catalogue.DISKS:
        return catalogue.DISK_IMAGES / f"{source}.atr"
    if isinstance(source, str):
        refuse_unknown_name(source, list(catalogue.DISKS))
    return Path(source)


def refuse_unknown_name(word: str, names: Sequence[str]) -> None:
    """A bare word that names no file was probably meant for a game."""
    if re.fullmatch(r"[\w -]{0,40}", word) and not os.path.lexists(word):
        advice = suggestion(word, names) or f"; there are {', '.join(names)}"
        raise UserError(f"no game or file is called {word!r}{advice}")


def open_medium(source: Source, kind: Kind | None = None) -> Medium:
    if isinstance(source, Medium):
        medium = source
    elif isinstance(source, bytes | bytearray):
        medium = Medium.parse(bytes(source), "the image")
    else:
        path = locate(source)
        medium = Medium.parse(read_file(path, MAX_IMAGE_BYTES, "an Atari disk"), str(path))
    if kind not in (None, medium.kind):
        raise UserError(f"{medium.name} is not a {kind}")
    return medium


def symbols_beside(source: Source | None) -> Symbols | None:
    """The symbol file that lies next to a medium, if there is one."""
    if not isinstance(source, str | PathLike):
        return None
    path = locate(source).with_suffix(".symbols.json")
    if not path.is_file():
        return None
    text = read_file(path, MAX_SYMBOL_BYTES, "a symbol file")
    try:
        return Symbols.from_json(text)
    except UserError as error:
        raise UserError(f"{path}: {error}") from None


@cache
def built_symbols() -> tuple[Symbols, ...]:
    """The symbols of each of our own programs."""
    return tuple(symbols for name in catalogue.DISKS if (symbols := symbols_beside(name)))


def _is_xfd(data: bytes) -> bool:
    try:
        DiskImage.parse(data, "")
    except UserError:
        return False
    return not data.startswith(_SEGMENT_MARK)


def _check_executable(data: bytes, name: str) -> bytes:
    """Returns its whole segments, without the padding that file transfers add."""
    offset = 0
    while data[offset : offset + 256].strip(b"\0\x1a") or data[offset:].strip(b"\0\x1a"):
        while data.startswith(_SEGMENT_MARK, offset):
            offset += len(_SEGMENT_MARK)
        if offset + 4 > len(data):
            raise UserError(f"{name} is truncated: it ends within a segment's header")
        first, last = struct.unpack_from("<HH", data, offset)
        if last < first:
            raise UserError(f"{name} is damaged: a segment runs from ${first:04X} to ${last:04X}")
        offset += 4 + last - first + 1
        if offset > len(data):
            raise UserError(f"{name} is truncated: it ends within the segment at ${first:04X}")
    return data[:offset]


def _check_saved_program(data: bytes, name: str) -> bytes:
    if len(data) < _SAVE_HEADER.size:
        raise UserError(f"{name} is truncated: it ends within a BASIC program's header")
    _, names, names_end, values, statements, _, end = _SAVE_HEADER.unpack_from(data)
    if not 0 < names <= names_end <= values <= statements <= end:
        raise UserError(f"{name} is not a SAVEd BASIC program: its header is impossible")
    if len(data) < _SAVE_HEADER.size + end - names:
        raise UserError(f"{name} is truncated: it ends within the BASIC program")
    return data


def _check_listing(data: bytes, name: str) -> bytes:
    """Returns its lines as the Atari ends them."""
    try:
        lines = [line.strip(" \t") for line in listing_lines(data)]
    except ValueError as error:
        raise UserError(f"{name}: {error}") from None
    for position, line in enumerate(lines, 1):
        if line and not re.match(r"[0-9]", line):
            advice = " (remove the TYPO codes)" if _NUMBERED_LINE.match(line) else ""
            raise UserError(f"{name}: line {position} does not start with a line number{advice}")
    return "".join(line + ATASCII_EOL for line in lines if line).encode("latin-1")
