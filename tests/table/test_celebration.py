"""The celebration, called in the middle of a game."""

import numpy as np

from tests.table.usr import timed_usr


def test_it_lasts_as_long_as_its_tune_and_leaves_the_table_as_it_was(table):
    atari = table.atari
    segments = atari.symbols.segments
    video = sorted({*segments["VIDEO"]} - {*segments["BSS"]})  # Variables lie in a hidden player.

    def look():
        return atari.memory[video], table.bytes_at("band_colours", 24)

    cells, colours = look()
    assert 3 < timed_usr(atari, "celebrate", atari.address("WIN_TUNE")) < 4
    assert np.array_equal(look()[0], cells)
    assert look()[1] == colours
