"""The user's own OS and BASIC ROMs."""

import hashlib
from os import PathLike
from pathlib import Path

from host.errors import UserError
from host.files import read_file

RomPath = str | PathLike[str] | None

_BASIC_ADDRESSES = range(0xA000, 0xC000)
_LARGEST = 1 << 16
_JMP = 0x4C
_OS_ENTRIES = (0xE456, 0xE459, 0xE45C)  # CIOV, SIOV and SETVBV


def read_os_rom(path: RomPath, model: str) -> bytes:
    if path is None:
        return b""
    start, family = (0xD800, "400/800") if model == "800" else (0xC000, "XL/XE")
    rom = _read(path, 0x10000 - start, f"the OS of an Atari {family}")
    if any(rom[entry - start] != _JMP for entry in _OS_ENTRIES):
        raise UserError(f"{path} is not an Atari OS: it lacks the standard entry points")
    return rom


def read_basic_rom(path: RomPath) -> bytes:
    if path is None:
        return b""
    rom = _read(path, len(_BASIC_ADDRESSES), "Atari BASIC")
    start, present = int.from_bytes(rom[-6:-4], "little"), rom[-4] == 0
    if start not in _BASIC_ADDRESSES or not present:
        raise UserError(f"{path} is not Atari BASIC: it lacks a cartridge's start address")
    return rom


def fingerprint(rom: bytes) -> str:
    return hashlib.sha256(rom).hexdigest() if rom else ""


def _read(path: str | PathLike[str], size: int, what: str) -> bytes:
    rom = read_file(Path(path), _LARGEST, "a ROM")
    if len(rom) != size:
        raise UserError(f"{path} is not {what}: it has {len(rom)} bytes, not {size}")
    return rom
