"""Trains the coach for Whist and Black Maria, on the play of today's strong opponent."""

import math
import re
from collections.abc import Sequence
from pathlib import Path

from emulator.compiler import COACH
from tools.train.native import run_c
from tools.train.whist import BANKS, GAMES, ROLES, SHARED, source_file, weights_in

_SOURCES = [Path(__file__).with_name("forecaster.c"), COACH / "tricks" / "forecast.c", *SHARED]
_GAMES_PLAYED = 6_000_000
_ROW, _ROWS_PER_LINE = 32, 3

# coach/tricks/tables.c unpacks by the same numbers.
_ZERO_LETTER, _FINEST_LETTER = ord("P"), ord("#")
_FINEST_STEP, _COARSENING = 0.0002, 1.1
_MOST_STEPS = _ZERO_LETTER - _FINEST_LETTER


def train(game: str, seed: int, effort: float) -> dict[Path, str]:
    """Make the file of one game's tables: a copy of the opponent's network, and the forecaster."""
    network = _read_network(game)
    rows = "\n".join(" ".join(map(str, [len(row) - 2, *row])) for row in network)
    arguments = GAMES.index(game), seed, math.ceil(_GAMES_PLAYED * effort)
    weights = [float(weight) for weight in run_c(_SOURCES, arguments, rows).split()]
    packed = [_pack(weights[at : at + _ROW]) for at in range(0, len(weights), _ROW)]
    lines = [
        f"/* Made by `python -m tools train {game}-coach --seed {seed} --effort {effort:g}`. */",
        '#include "tables.h"',
        "",
        f"const PackedTables {game.upper()}_TABLES = {{{{",
        *(
            f"    [{net} * INPUTS + {number}] = {{{', '.join(map(str, row))}}},"
            for net, number, *row in network
        ),
        "},",
        *(
            f'"{"".join(packed[at : at + _ROWS_PER_LINE])}"'
            for at in range(0, len(packed), _ROWS_PER_LINE)
        ),
        "};\n",
    ]
    return {COACH / "tricks" / f"{game}_tables.c": "\n".join(lines)}


def _read_network(game: str) -> list[list[int]]:
    """For each row of the opponent's networks: which network, the input's number, the weights."""
    heads = "|".join(f"_{role}_trick:" for role in ROLES)
    _, *networks = re.split(heads, source_file(game).read_text())
    return [
        [net, row[0], *weights_in(row[1:], BANKS[game])]
        for net, text in enumerate(networks)
        for line in text.splitlines()
        if (row := [int(byte, 16) for byte in re.findall(r"\$(\w\w)", line)])
    ]


def _pack(row: Sequence[float]) -> str:
    """A letter for the finest step that reaches all the weights, and then one for each."""
    scale, step = _FINEST_LETTER, _FINEST_STEP
    while max(map(abs, row)) > step * _MOST_STEPS:
        scale, step = scale + 1, step * _COARSENING
    letters = bytes([scale, *(_ZERO_LETTER + round(weight / step) for weight in row)])
    return letters.decode().replace("\\", "\\\\").replace("?", "\\?")
