"""Packs the type-in's machine code, in the form that atari/whist/unpacker.s reads.

A library's format would need a longer unpacker than it saves in so small a program. This stream
is a row of pieces, each some new bytes and then a repeat of earlier ones:

    number      how many new bytes, plus 1
    bytes       those bytes
    number      how many pages back the repeat starts, rounded up; 256 ends the stream
    byte        the low byte of minus that distance
    number      the repeat's length, less 1

A number starts as 1. While the next bit is 1, the bit after it is shifted in from below. Bits
come eight at a time, highest first, in a byte that stands where the first of them is needed.
"""

from collections import defaultdict
from collections.abc import Iterator
from math import inf
from operator import add

_PAGE = 256
_END = 256
_MOST_NEW, _SHORTEST_REPEAT, _LONGEST_REPEAT = 254, 2, 255


def pack(data: bytes) -> bytes:
    """The shortest stream for `data`. It must repeat a pair of bytes at least every 254."""
    stream = _Stream()
    for new, distance, length in _pieces(data):
        stream.number(len(new) + 1)
        stream.data += new
        stream.number(_pages(distance) if length else _END)
        if length:
            stream.data.append(-distance % _PAGE)
            stream.number(length - 1)
    return bytes(stream.data)


class _Stream:
    def __init__(self) -> None:
        self.data = bytearray()
        self._bits_at = self._next_bit = 0

    def number(self, value: int) -> None:
        for digit in f"{value:b}"[1:]:
            self._bit(1)
            self._bit(int(digit))
        self._bit(0)

    def _bit(self, bit: int) -> None:
        if not self._next_bit:
            self._bits_at, self._next_bit = len(self.data), 0x80
            self.data.append(0)
        self.data[self._bits_at] |= bit * self._next_bit
        self._next_bit >>= 1


def _pieces(data: bytes) -> Iterator[tuple[bytes, int, int]]:
    """The cheapest new bytes, distances and lengths, found by working back from the end."""
    size, repeats = len(data), _repeats(data)
    # The bits from each place to the end, if a piece starts there, and if a repeat does.
    piece_bits, repeat_bits = [inf] * (size + 1), [inf] * size + [0]
    new_bytes, repeat = [0] * (size + 1), [(0, 0)] * (size + 1)
    new_bits = [_bits(count + 1) + 8 * count for count in range(_MOST_NEW + 1)]
    for at in range(size, -1, -1):
        for distance, length in repeats[at]:
            bits = _bits(_pages(distance)) + 8 + _bits(length - 1) + piece_bits[at + length]
            if bits < repeat_bits[at]:
                repeat_bits[at], repeat[at] = bits, (distance, length)
        ways = list(map(add, repeat_bits[at : at + len(new_bits)], new_bits))
        piece_bits[at] = min(ways)
        new_bytes[at] = ways.index(piece_bits[at])
    if piece_bits[0] == inf:
        raise ValueError("the data goes too long without repeating itself")

    at, length = 0, 1
    while length:
        end = at + new_bytes[at]
        distance, length = repeat[end]
        yield data[at:end], distance, length
        at = end + length


def _repeats(data: bytes) -> dict[int, list[tuple[int, int]]]:
    """For each place, the nearest earlier copy of each length, as distance and length."""
    found, seen = defaultdict(list), defaultdict[bytes, list[int]](list)
    for at in range(len(data) - 1):
        pair, length = data[at : at + _SHORTEST_REPEAT], _SHORTEST_REPEAT
        longest = min(_LONGEST_REPEAT, len(data) - at)
        for start in reversed(seen[pair]):
            while length <= longest and data.startswith(data[at : at + length], start):
                found[at].append((at - start, length))
                length += 1
        seen[pair].append(at)
    return found


def _pages(distance: int) -> int:
    return -(-distance // _PAGE)


def _bits(number: int) -> int:
    return 2 * number.bit_length() - 1
