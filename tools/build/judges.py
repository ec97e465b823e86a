"""Builds the review's judges: small programs around the opponents' own code."""

from pathlib import Path

from host.formats.xex import binary_load_file
from host.symbols import Symbols
from tools.assembler import link
from tools.paths import ATARI

SOURCES = ATARI / "judge"

_RUN_VECTOR = 0x02E0
_ENDING_PARTS = ("knowledge", "position", "moves", "runs", "tree", "tables")


def build() -> dict[str, bytes]:
    cribbage = [
        SOURCES / "cribbage.s",
        ATARI / "cribbage" / "score.s",
        *sorted((ATARI / "cribbage" / "opponent").glob("*.s")),
    ]
    ending = [
        SOURCES / "ending.s",
        SOURCES / "positions_seen.s",
        *(ATARI / "whist" / "opponent" / f"{part}.s" for part in _ENDING_PARTS),
    ]
    return _judge("cribbage-judge", cribbage) | _judge("ending-judge", ending)


def _judge(name: str, sources: list[Path]) -> dict[str, bytes]:
    linked = link([SOURCES / "start.s", *sources], SOURCES / "judge.cfg")
    symbols = linked.symbols
    segments = {
        symbols["__PROGRAM_START__"]: linked.binary,
        _RUN_VECTOR: symbols["start_judge"].to_bytes(2, "little"),
    }
    return {
        f"{name}.xex": binary_load_file(list(segments.items())),
        f"{name}.symbols.json": Symbols(symbols).to_json(),
    }
