"""The type-in's packer, against the 6502 routine that unpacks."""

from random import Random

import pytest

from host import Atari
from tests.table.usr import usr
from tools.build.whist import link_game
from tools.typein.packing import pack


def patchwork(seed):
    """Noise, runs and repeats from near and far."""
    rng, data = Random(seed), b"AB"
    while len(data) < 3000:
        start, size = rng.randrange(len(data)), rng.choice([1, 2, 3, 40, 254, 255, 256, 257])
        data += rng.choice([rng.randbytes(size % 100), data[start : start + size], bytes(size)])
    return data


@pytest.mark.parametrize("data", [b"", b"A", bytes(1000), *map(patchwork, range(3))], ids=len)
def test_the_6502_unpacks_what_was_packed(data):
    linked, packed = link_game(), pack(data)
    code, unpacker = linked.segments["CODE"].start, linked.segments["UNPACKER"]
    with Atari() as atari:
        atari.wait_for("READY")
        atari.memory[code : code + len(data) + 1] = 0x55
        stream = unpacker.start - len(packed)
        atari.memory[stream : unpacker.stop] = list(packed + linked.files["unpacker"])
        usr(atari, unpacker.start, stream)
        assert atari.memory[code : code + len(data) + 1].tobytes() == data + b"\x55"


def test_packing_saves_more_than_the_unpacker_costs():
    linked = link_game()
    assert len(pack(linked.binary) + linked.files["unpacker"]) < 0.93 * len(linked.binary)


def test_data_that_never_repeats_is_refused():
    with pytest.raises(ValueError, match="without repeating"):
        pack(bytes(range(256)))
