"""CAS tape images."""

import struct
from collections.abc import Iterator
from typing import NamedTuple

from host.errors import UserError

CAS_MAGIC = b"FUJI"
MAX_BLOCKS = 2000  # the emulator has room for 2048
RECORD_HEADER = 3  # two bytes that set the speed, and a control byte

_CHUNK_HEADER = struct.Struct("<4sHH")  # kind, length, and a gap in ms or a baud rate
_BAUD_RATES = range(100, 20_000)
_USUAL_BAUD_RATE = 600
_LEADER_MS, _GAP_MS = 20_000, 250
_SPEED_MARKS = b"\x55\x55"
_RECORD_BYTES = 128
_FULL, _PARTLY_FULL, _END_OF_FILE = 0xFC, 0xFA, 0xFE


class Tape(NamedTuple):
    data: bytes
    """With only the chunks that the emulator reads safely."""
    blocks: list[bytes]
    """Those of data, as the OS reads them."""
    warnings: tuple[str, ...]


def blank_tape(description: str = "") -> bytes:
    return _chunk(CAS_MAGIC, 0, description.encode()) + _chunk(b"baud", _USUAL_BAUD_RATE)


def tape_image(program: bytes, description: str) -> bytes:
    """The tape that CSAVE would record of `program`, given as SAVE writes it."""
    pieces = [program[at : at + _RECORD_BYTES] for at in range(0, len(program), _RECORD_BYTES)]
    return blank_tape(description) + b"".join(
        _chunk(b"data", _GAP_MS if number else _LEADER_MS, _record(piece))
        for number, piece in enumerate([*pieces, b""])
    )


def read_tape(data: bytes, name: str) -> Tape:
    if not data.startswith(CAS_MAGIC):
        raise UserError(f"{name} is not a tape: it has no CAS header")
    kept, blocks = [_chunk(CAS_MAGIC, 0)], []
    length, has_pulses = 0, False
    for number, (kind, value, body) in enumerate(_chunks(data, name)):
        if kind == b"baud":
            if value not in _BAUD_RATES:
                raise UserError(f"{name} is damaged: no tape runs at {value} baud")
            kept.append(_chunk(kind, value))
        elif kind.startswith(b"pwm"):
            has_pulses = True
        elif kind == b"fsk " and len(body) % 2:
            raise UserError(f"{name} is damaged: a signal has an odd number of bytes")
        elif kind in (b"data", b"fsk ") and body:
            kept.append(_chunk(kind, value, body))
            blocks += [body] if kind == b"data" else []
            length += 1
        if length > MAX_BLOCKS or number > 4 * MAX_BLOCKS:
            raise UserError(f"{name} is too long for a tape (over {MAX_BLOCKS} blocks)")
    turbo = "a turbo tape (of pwm chunks), which the emulator cannot play"
    if has_pulses and not blocks:
        raise UserError(f"{name} is {turbo}: use Altirra, or a standard recording")
    return Tape(b"".join(kept), blocks, (f"a part of {name} is {turbo}",) if has_pulses else ())


def first_file(blocks: list[bytes], name: str) -> bytes:
    """The first file on a tape in the OS's own format. The built-in OS overlooks bad blocks."""
    parts: list[bytes] = []
    for number, block in enumerate(blocks, 1):
        if len(block) != RECORD_HEADER + _RECORD_BYTES + 1 or (sum(block[:-1]) - block[-1]) % 255:
            raise UserError(f"{name} is damaged: block {number} fails its checksum")
        control, data = block[RECORD_HEADER - 1], block[RECORD_HEADER:-1]
        if control == _END_OF_FILE:
            return b"".join(parts)
        parts.append(data[: data[-1]] if control == _PARTLY_FULL else data)
    raise UserError(f"{name} is truncated: its file has no end")


def _record(piece: bytes) -> bytes:
    if len(piece) == _RECORD_BYTES:
        body = bytes([_FULL]) + piece
    elif piece:
        body = bytes([_PARTLY_FULL]) + piece.ljust(_RECORD_BYTES - 1, b"\0") + bytes([len(piece)])
    else:
        body = bytes([_END_OF_FILE]) + bytes(_RECORD_BYTES)
    record = _SPEED_MARKS + body
    end_around_carry_sum = (sum(record) - 1) % 255 + 1
    return record + bytes([end_around_carry_sum])


def _chunk(kind: bytes, value: int, body: bytes = b"") -> bytes:
    return _CHUNK_HEADER.pack(kind, len(body), value) + body


def _chunks(data: bytes, name: str) -> Iterator[tuple[bytes, int, bytes]]:
    offset = 0
    while offset < len(data):
        start = offset + _CHUNK_HEADER.size
        if start > len(data):
            raise UserError(f"{name} is truncated: it ends within a block's header")
        kind, length, value = _CHUNK_HEADER.unpack_from(data, offset)
        offset = start + length
        if offset > len(data):
            raise UserError(f"{name} is truncated: it ends within a block")
        yield kind, value, data[start:offset]
