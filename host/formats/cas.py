"""CAS tape images."""

import struct
from collections.abc import Iterator

from host.errors import UserError

CAS_MAGIC = b"FUJI"
MAX_BLOCKS = 2000  # the emulator has room for 2048
CHUNK_HEADER = struct.Struct("<4sHH")  # kind, length, and a gap in ms or a baud rate
BLANK_TAPE = CHUNK_HEADER.pack(CAS_MAGIC, 0, 0) + CHUNK_HEADER.pack(b"baud", 0, 600)

_BAUD_RATES = range(100, 20_000)
RECORD_HEADER = 3  # two bytes that set the speed, and a control byte
_RECORD_SIZE = RECORD_HEADER + 128 + 1
_PARTLY_FULL, _END_OF_FILE = 0xFA, 0xFE


def read_tape(data: bytes, name: str) -> tuple[bytes, list[bytes]]:
    """The tape with only the chunks that the emulator reads safely, and its blocks of data."""
    if not data.startswith(CAS_MAGIC):
        raise UserError(f"{name} is not a tape: it has no CAS header")
    kept, blocks = [CHUNK_HEADER.pack(CAS_MAGIC, 0, 0)], []
    length = 0
    for number, (kind, value, body) in enumerate(_chunks(data, name)):
        if kind == b"baud":
            if value not in _BAUD_RATES:
                raise UserError(f"{name} is damaged: no tape runs at {value} baud")
            kept.append(CHUNK_HEADER.pack(kind, 0, value))
        elif kind == b"fsk " and len(body) % 2:
            raise UserError(f"{name} is damaged: a signal has an odd number of bytes")
        elif kind in (b"data", b"fsk ") and body:
            kept.append(CHUNK_HEADER.pack(kind, len(body), value) + body)
            blocks += [body] if kind == b"data" else []
            length += 1
        if length > MAX_BLOCKS or number > 4 * MAX_BLOCKS:
            raise UserError(f"{name} is too long for a tape (over {MAX_BLOCKS} blocks)")
    return b"".join(kept), blocks


def first_file(blocks: list[bytes], name: str) -> bytes:
    """The first file on a tape in the OS's own format. The built-in OS overlooks bad blocks."""
    parts: list[bytes] = []
    for number, block in enumerate(blocks, 1):
        if len(block) != _RECORD_SIZE or (sum(block[:-1]) - block[-1]) % 255:
            raise UserError(f"{name} is damaged: block {number} fails its checksum")
        control, data = block[RECORD_HEADER - 1], block[RECORD_HEADER:-1]
        if control == _END_OF_FILE:
            return b"".join(parts)
        parts.append(data[: data[-1]] if control == _PARTLY_FULL else data)
    raise UserError(f"{name} is truncated: its file has no end")


def _chunks(data: bytes, name: str) -> Iterator[tuple[bytes, int, bytes]]:
    offset = 0
    while offset < len(data):
        start = offset + CHUNK_HEADER.size
        if start > len(data):
            raise UserError(f"{name} is truncated: it ends within a block's header")
        kind, length, value = CHUNK_HEADER.unpack_from(data, offset)
        offset = start + length
        if offset > len(data):
            raise UserError(f"{name} is truncated: it ends within a block")
        yield kind, value, data[start:offset]
