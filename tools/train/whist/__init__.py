"""Trains the strong opponents of Walburge Whist and Black Maria, and a rival to exploit each."""

from collections.abc import Sequence
from pathlib import Path

from emulator.compiler import COACH
from tools.paths import ATARI, ROOT
from tools.train.native import run_c
from tools.train.tables import byte_rows, byte_table

SHARED = [
    COACH / "tricks" / f"{name}.c" for name in ("solver", "inputs", "reading", "balance", "policy")
]
"""What training and the arena take from the coach."""

TRAINER = Path(__file__).with_name("train.c")
RIVAL_TABLES = ROOT / "tools" / "arena" / "whist" / "tables"

GAMES = ("whist", "maria")
"""In the order of the numbers that the C and the 6502 give them."""

ROLES = ("lead", "follow")
"""Each has a network."""

LISTS = tuple(f"{role}_{kind}" for role in ROLES for kind in ("trick", "card"))
"""A network has a list of rows for each kind of input. The 6502 numbers them in this order."""

BANK = 16
BANKS = {"whist": 2, "maria": 1}
"""How many banks of units a game's networks have."""

_NETWORK_ZERO = 128
ORDER_ZERO = 26
"""The 6502 adds unsigned bytes, so each kind of weight is stored with an offset."""

_STEPS = {"whist": 130_000, "maria": 80_000}
_ENDINGS = 10_000

Tables = dict[str, list[list[int]]]
"""Rows of numbers, by the name of their table."""


def train(game: str, seed: int, effort: float) -> dict[Path, str]:
    """Make the files of one game's tables: the opponent's, and the exploiter's."""
    steps, endings = (max(1, round(usual * effort)) for usual in (_STEPS[game], _ENDINGS))
    printed = run_c([TRAINER, *SHARED], [GAMES.index(game), seed, steps, endings])
    return _as_files(game, f"train {game} --seed {seed} --effort {effort:g}", printed)


def source_file(game: str) -> Path:
    """Where the opponent's tables are kept."""
    return ATARI / "whist" / "opponent" / f"{game}_tables.inc"


def parse_tables(text: str) -> Tables:
    """Read lines that each give a table's name and one row of it. A comment starts with `#`."""
    tables: Tables = {}
    for name, *numbers in map(str.split, text.splitlines()):
        if name != "#":
            tables.setdefault(name, []).append([int(number) for number in numbers])
    return tables


def _as_files(game: str, command: str, printed: str) -> dict[Path, str]:
    texts = {"opponent": "", "exploiter": ""}
    for line in printed.splitlines(keepends=True):
        owner, row = line.split(" ", 1)
        texts[owner] += row
    origin = f"Made by `python -m tools {command}`.\n"
    source = _as_source(game, parse_tables(texts["opponent"]))
    return {
        source_file(game): f"; {origin}{source}",
        RIVAL_TABLES / f"{game}_exploiter.txt": f"# {origin}{texts['exploiter']}",
    }


def _as_source(game: str, tables: Tables) -> str:
    parts = [".rodata\n"]
    for name in ("order", "classes"):
        weights = [weight + ORDER_ZERO for weight in tables[name][0]]
        parts.append(byte_table(f"{game}_{name}", weights, per_line=12))
    parts.append('.segment "NETWORKS"\n')
    parts += [f"{game}_{name}:\n{_rows(tables.get(name, []))}" for name in LISTS]
    return "".join(f"\n{part}" for part in parts)


def _rows(rows: list[list[int]]) -> str:
    """A line for each input: its number, then its first bank's weights, which hold the second's."""
    lines = (
        byte_rows([number, *(weight + _NETWORK_ZERO for weight in weights[:BANK])], 1 + BANK)
        for number, *weights in rows
    )
    return f"{''.join(lines)}        .byte END_OF_ROWS\n"


def weights_in(stored: Sequence[int], banks: int) -> list[int]:
    """The weights that a row's bytes stand for. A second bank's are their low four bits."""
    return [(byte << 4 * bank) % 256 - _NETWORK_ZERO for bank in range(banks) for byte in stored]
