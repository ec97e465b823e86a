"""Writes a BASIC program as the CAS image of the tape that CSAVE would record."""

from host.formats.cas import CAS_MAGIC, CHUNK_HEADER

_BAUD_RATE = 600
_LEADER_MS = 20_000
_GAP_MS = 250
_RECORD_BYTES = 128
_SPEED_MARKS = b"\x55\x55"
_FULL, _PARTIAL, _END_OF_FILE = 0xFC, 0xFA, 0xFE


def tape_image(program: bytes, description: str) -> bytes:
    """The CAS file of a tape that holds `program`, given as SAVE writes it."""
    pieces = [program[at : at + _RECORD_BYTES] for at in range(0, len(program), _RECORD_BYTES)]
    chunks = [_chunk(CAS_MAGIC, 0, description.encode()), _chunk(b"baud", _BAUD_RATE, b"")]
    for number, piece in enumerate([*pieces, b""]):
        chunks.append(_chunk(b"data", _GAP_MS if number else _LEADER_MS, _record(piece)))
    return b"".join(chunks)


def _chunk(kind: bytes, parameter: int, content: bytes) -> bytes:
    return CHUNK_HEADER.pack(kind, len(content), parameter) + content


def _record(piece: bytes) -> bytes:
    if len(piece) == _RECORD_BYTES:
        body = bytes([_FULL]) + piece
    elif piece:
        body = bytes([_PARTIAL]) + piece.ljust(_RECORD_BYTES - 1, b"\0") + bytes([len(piece)])
    else:
        body = bytes([_END_OF_FILE]) + bytes(_RECORD_BYTES)
    record = _SPEED_MARKS + body
    end_around_carry_sum = (sum(record) - 1) % 255 + 1
    return record + bytes([end_around_carry_sum])
