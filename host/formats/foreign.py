"""Formats that people bring and that we do not read: each one's name, and the way out."""

import re
from pathlib import PurePath
from typing import NamedTuple

from host.errors import UserError


class Foreign(NamedTuple):
    name: str
    way_out: str
    start: bytes = b""
    """A pattern for its first bytes."""
    suffixes: tuple[str, ...] = ()


_UNPACK, _CONVERT = "unpack it first", "convert it to ATR"
_USE_EMULATOR = "run it in a full emulator, such as Altirra or atari800"

_FORMATS = (
    Foreign("a CAR cartridge image", _USE_EMULATOR, rb"CART\0"),
    Foreign("an ATX image of a protected disk", _USE_EMULATOR, rb"AT8X"),
    Foreign("a gzipped file", _UNPACK, rb"\x1f\x8b\x08"),
    Foreign("a bzip2 file", _UNPACK, rb"BZh[1-9]1AY"),
    Foreign("an XZ file", _UNPACK, rb"\xfd7zXZ\0"),
    Foreign("a ZIP archive", _UNPACK, rb"PK\x03\x04"),
    Foreign("a 7-Zip archive", _UNPACK, rb"7z\xbc\xaf"),
    Foreign("a RAR archive", _UNPACK, rb"Rar!\x1a"),
    Foreign("a WAV sound file", "convert a tape's sound to CAS", rb"RIFF....WAVE"),
    Foreign("a DCM packed disk", _CONVERT, suffixes=(".dcm",)),
    Foreign("a PRO image of a protected disk", _USE_EMULATOR, suffixes=(".pro",)),
    Foreign("a ROM image", _USE_EMULATOR, suffixes=(".rom", ".car")),
)


def refuse_by_contents(data: bytes, name: str) -> None:
    """Call this before reading a file: no format of ours begins as these do."""
    for each in _FORMATS:
        if each.start and re.match(each.start, data, re.DOTALL):
            raise _refusal(each, name)


def refuse_by_suffix(name: str) -> None:
    """Call this once a file has proved to be none of ours, since names can mislead."""
    for each in _FORMATS:
        if PurePath(name).suffix.lower() in each.suffixes:
            raise _refusal(each, name)


def _refusal(foreign: Foreign, name: str) -> UserError:
    return UserError(f"{name} is {foreign.name}, which this program cannot read: {foreign.way_out}")
