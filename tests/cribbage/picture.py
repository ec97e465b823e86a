"""Finds the board's holes, the pegs and the card cursor in the picture itself."""

import numpy as np

from host.games.table import Side

TOP_LINE = 8  # the scan line of the picture's first row
LEFT_EDGE = 8  # the picture's pixels to the left of column 0
CELL = 8  # pixels, either way
BLINKING = 0x42  # the live peg's other colour
FIRST_HOLE = 4  # the column; the starting holes and the lanes' names are to its left
LANE_ROWS = {Side.YOU: (0, 4), Side.ME: (1, 3)}


def board(game):
    """The board's five rows of cells, as colours."""
    top = game.atari.address("BOARD_LINE") - TOP_LINE
    return game.atari.pixels[top : top + 5 * CELL, LEFT_EDGE:-LEFT_EDGE]


def columns_with(game, row, colour, lines=slice(3, 5)):
    cells = board(game)[row * CELL : (row + 1) * CELL][lines]
    return sorted({int(x) // CELL for x in np.nonzero(cells == colour)[1]})


def peg_colour(game, side):
    return game.byte("peg_colours", 2 * side)


def track(game, side):
    """The (row, column) of each hole that can be seen in a lane, counter-clockwise."""
    top, bottom = LANE_ROWS[side]
    cells = [(bottom, column) for column in columns_with(game, bottom, 0)]
    cells += [(top, column) for column in reversed(columns_with(game, top, 0))]
    return [(row, column) for row, column in cells if column >= FIRST_HOLE]


def pegs(game, side):
    """The (row, column) of each of a side's pegs."""
    colours = {peg_colour(game, side)} | ({BLINKING} if side is Side.YOU else set())
    found = {(r, c) for r in range(5) for k in colours for c in columns_with(game, r, k)}
    return sorted(found)


def frame_columns(game):
    """The columns in which the card cursor has an upright."""
    middle = game.atari.address("HAND_LINE") - TOP_LINE + 3 * CELL
    line = game.atari.pixels[middle, LEFT_EDGE:-LEFT_EDGE]
    colour = game.atari.address("SKY")
    return sorted({int(x) // CELL for x in np.nonzero(line == colour)[0]})


def raised(game, first_slot, count):
    """Whether each of these slots in the middle of the table has felt under its card."""
    foot = game.atari.address("BOARD_LINE") - TOP_LINE - CELL
    columns = game.bytes_at("slot_columns", count, game.atari.address(first_slot))
    line = game.atari.pixels[foot]
    return [line[LEFT_EDGE + CELL * column + 4] == line[0] for column in columns]


def scan_lines(game):
    """The first and the last on which there is anything but background."""
    pixels = game.atari.pixels
    (lines,) = np.nonzero((pixels != pixels[:, :1]).any(axis=1))
    return lines[0] + TOP_LINE, lines[-1] + TOP_LINE
