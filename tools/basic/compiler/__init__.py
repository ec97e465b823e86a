"""The compiler from readable source to plain Atari BASIC. docs/basic.md describes the language.

source -> parser -> lowering -> checks -> jumps -> layout (pool, names, packing, numbering)
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from host.errors import UserError
from host.formats.basic.program import MAX_LINE_BYTES, Line
from host.formats.basic.savefile import LINE_HEADER, save, statement_size
from tools.basic.compiler.checks import check_statements
from tools.basic.compiler.jumps import shorten_jumps
from tools.basic.compiler.layout import Layout, PlacedLine
from tools.basic.compiler.lowering import Lowering, simples
from tools.basic.compiler.parser import Parser, declare_labels
from tools.basic.compiler.scope import Scope
from tools.basic.compiler.source import Place, read_source
from tools.basic.compiler.syntax import If, Origin

_UNTYPABLE = re.compile(r"[^ -_a-z|]")


@dataclass(frozen=True)
class Compiled:
    lines: tuple[Line, ...]
    places: dict[int, tuple[Place, ...]]  # for each line, where each of its statements came from
    labels: dict[str, int]  # the line number of each label that is jumped to
    names: dict[str, str]  # each variable's short name, by source name: "hand(" is "H("

    @property
    def tokenized(self) -> bytes:
        """The program as SAVE writes it."""
        try:
            return save(self.lines)
        except ValueError as error:
            raise self.places[self.lines[-1].number][-1].error(error) from None

    @property
    def listing(self) -> list[str]:
        """The lines as LIST prints them, with no trailing spaces."""
        return [line.listed() for line in self.lines]

    @property
    def line_map(self) -> dict[int, str]:
        """Where each line starts in the source, as `file:line`, for a symbol file."""
        return {number: str(places[0]) for number, places in self.places.items()}


def compile_program(
    path: Path, symbols: Mapping[str, int | str], data: Mapping[str, Sequence[str]] | None = None
) -> Compiled:
    """Compile a program to be as small as possible.

    `symbols` become constants, and `INSERT DATA name` makes a DATA line of each of `data[name]`.
    """
    return _compile([path], symbols, data or {}, typed=False)[0]


def compile_listings(
    paths: Sequence[Path],
    symbols: Mapping[str, int | str],
    data: Mapping[str, Sequence[str]] | None = None,
) -> list[Compiled]:
    """Compile listings for a reader to type, perhaps one on top of another.

    They share variables, constants and labels.
    """
    return _compile(paths, symbols, data or {}, typed=True)


def _compile(
    paths: Sequence[Path],
    symbols: Mapping[str, int | str],
    data: Mapping[str, Sequence[str]],
    typed: bool,
) -> list[Compiled]:
    scope = Scope(symbols)
    sources = [list(read_source(path)) for path in paths]
    for source in sources:
        declare_labels(source, scope)
    programs = [Parser(source, scope, data).program() for source in sources]

    too_long: set[If] = set()
    while True:
        lowering = Lowering(too_long, typed)
        flat = [lowering.block(program) for program in programs]
        for path, items in zip(paths, flat, strict=True):
            if not any(simples(items)):
                raise UserError(f"{path}: it has no statements")
        everything = [item for items in flat for item in items]
        numbered = {item.number for item in everything if isinstance(item, Origin)}
        check_statements(list(simples(everything)), numbered)
        layout = Layout(shorten_jumps(flat), typed)
        if not layout.too_long:
            break
        too_long |= layout.too_long

    listings, labels = layout.finish()
    _check_lines([line for lines in listings for line in lines], layout.max_characters, typed)
    return [
        Compiled(
            lines=tuple(placed.line for placed in lines),
            places={placed.line.number: placed.places for placed in lines},
            labels=labels,
            names=layout.names,
        )
        for lines in listings
    ]


def _check_lines(lines: Sequence[PlacedLine], max_characters: int, typed: bool) -> None:
    earlier: dict[int, PlacedLine] = {}
    for placed in lines:
        line, place = placed.line, placed.places[0]
        text = line.listed()
        if len(text) > max_characters:
            raise place.error(f"this lists as {len(text)} characters; the most is {max_characters}")
        size = LINE_HEADER.size + sum(map(statement_size, line.statements))
        if size > MAX_LINE_BYTES:
            raise place.error(f"this takes {size} bytes as tokens; the most is {MAX_LINE_BYTES}")
        if typed and (untypable := _UNTYPABLE.search(text)):
            raise place.error(f"character {ord(untypable[0])} is not a plain key: use CHR$")
        other = earlier.setdefault(line.number, placed)
        if other is not placed and not (other.fixed and placed.fixed):
            raise place.error(
                f"line {line.number} would replace that of {other.places[0]}: "
                "number both in the source if that is meant, or start this listing elsewhere"
            )
