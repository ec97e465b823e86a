"""Every 6502 instruction and BASIC statement that the build makes, with its place in the source."""

import io
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeVar
from unittest.mock import patch

from host.formats.basic.program import Line
from host.formats.basic.tokens import TEXT_KEYWORDS
from tools.assembler import Linked
from tools.basic import Compiled
from tools.basic.compiler.source import Place
from tools.build import build_all

_Product = TypeVar("_Product")
_FIELD = re.compile(r'(\w+)=("[^"]*"|[^,]*)')
_MNEMONICS = (
    "adc and asl bcc bcs beq bit bmi bne bpl brk bvc bvs clc cld cli clv cmp cpx cpy dec dex dey "
    "eor inc inx iny jmp jsr lda ldx ldy lsr nop ora pha php pla plp rol ror rti rts sbc sec sed "
    "sei sta stx sty tax tay tsx txa txs tya"
)
_INSTRUCTION = re.compile(rf"(?:@?\w*:)?\s*(?:{_MNEMONICS.replace(' ', '|')})(?:\s|$)")


@dataclass(frozen=True)
class Code:
    """The instructions of one linked segment."""

    addresses: tuple[int, ...]
    opcodes: bytes
    places: tuple[Place, ...]


@dataclass(frozen=True)
class Catalogue:
    code: tuple[Code, ...]
    lines: dict[Line, tuple[Place, ...]]
    """Each BASIC line that can run, and where its statements came from."""

    @staticmethod
    def of(links: list[Linked], programs: list[Compiled]) -> "Catalogue":
        code = dict.fromkeys(segment for linked in links for segment in _segments(linked))
        lines = {
            line: program.places[line.number]
            for program in programs
            for line in program.lines
            if line.statements[0].keyword not in TEXT_KEYWORDS
        }
        return Catalogue(tuple(code), lines)


def catalogue_of_build() -> Catalogue:
    """Build everything, and note what is linked and compiled, so that nothing can be left out.

    The builders remember their results, so this must be the first build in its process.
    """
    with (
        _collecting("tools.assembler.Linked", Linked) as links,
        _collecting("tools.basic.compiler.Compiled", Compiled) as programs,
        redirect_stdout(io.StringIO()),
    ):
        build_all()
    return Catalogue.of(links, programs)


@contextmanager
def _collecting(name: str, make: Callable[..., _Product]) -> Iterator[list[_Product]]:
    products: list[_Product] = []

    def make_and_keep(*arguments: Any, **keywords: Any) -> _Product:
        products.append(make(*arguments, **keywords))
        return products[-1]

    with patch(name, make_and_keep):
        yield products


def _segments(linked: Linked) -> Iterator[Code]:
    """ld65's debug file ties each source line to spans of bytes in segments."""
    tables: dict[str, dict[str, dict[str, str]]] = defaultdict(dict)
    for record in linked.debug_info.splitlines():
        kind, _, text = record.partition("\t")
        if kind in ("file", "seg", "span") or (kind == "line" and "span=" in text):
            fields = {name: value.strip('"') for name, value in _FIELD.findall(text)}
            tables[kind][fields["id"]] = fields

    found: dict[str, dict[int, Place]] = defaultdict(dict)
    for line in tables["line"].values():
        place = Place(Path(tables["file"][line["file"]]["name"]), int(line["line"]))
        if _is_instruction(place):
            for span in map(tables["span"].__getitem__, line["span"].split("+")):
                found[span["seg"]][int(span["start"])] = place

    for number, places in found.items():
        segment, offsets = tables["seg"][number], sorted(places)
        image = linked.files[Path(segment["oname"]).suffix[1:]][int(segment["ooffs"]) :]
        yield Code(
            addresses=tuple(int(segment["start"], 16) + offset for offset in offsets),
            opcodes=bytes(image[offset] for offset in offsets),
            places=tuple(places[offset] for offset in offsets),
        )


def _is_instruction(place: Place) -> bool:
    lines = _source_lines(place.path)
    return place.line <= len(lines) and bool(_INSTRUCTION.match(lines[place.line - 1]))


@cache
def _source_lines(path: Path) -> list[str]:
    """Generated files, which hold only tables, are gone by now."""
    return path.read_text(encoding="utf-8").split("\n") if path.is_file() else []
