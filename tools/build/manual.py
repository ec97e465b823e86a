"""PRTWRAP, the manuals that it shows, and the documentation disk."""

import re
import textwrap
from functools import cache
from pathlib import Path

from host.errors import UserError
from host.formats.atascii import ATASCII, EOL, INVERSE, from_unicode
from host.symbols import Symbols
from tools.assembler import Linked, link
from tools.basic import Compiled, compile_program
from tools.build.contents import SCREEN_WIDTH, with_contents
from tools.build.launcher import Launcher
from tools.build.system import boot_disk
from tools.paths import ATARI

CRIBBAGE_MANUAL = ATARI / "cribbage" / "manual" / "cribbage.txt"

_SOURCES = ATARI / "prtwrap"
_PROGRAM = "PRTWRAP.BAS"
_PAGE = 256
_CHUNK_SIZE = 100
# Beside the program: BASIC's line buffer, the strings and the array, the stack, the smallest ring
# and a page to align it, and the screen.
_WORKSPACE = _PAGE + 386 + _PAGE + 7 * _PAGE + 993

VERBATIM = "    "


def build() -> dict[str, bytes]:
    """The documentation disk."""
    launcher = Launcher("CRIBBAGE MANUAL", _PROGRAM, memory_needed())
    return {
        "manual.atr": boot_disk(manual_files(CRIBBAGE_MANUAL), launcher),
        "manual.symbols.json": Symbols({}, lines=prtwrap().line_map).to_json(),
    }


def memory_needed() -> int:
    """What PRTWRAP needs between MEMLO and RAMTOP."""
    return len(prtwrap().tokenized) + _pages(link_helper()) * _PAGE + _WORKSPACE


def _pages(helper: Linked) -> int:
    return -(-helper.segments["BSS"].stop // _PAGE)


def manual_files(text: Path) -> dict[str, bytes]:
    """What a disk needs to show a manual. PRTWRAP offers to RUN any BAS file of the same name."""
    return {_PROGRAM: prtwrap().tokenized, f"{text.stem.upper()}.W38": compile_manual(text)}


def link_helper(origin: int = 0) -> Linked:
    """PRTWRAP's 6502 code."""
    sources = sorted(_SOURCES.glob("*.s"))
    return link(sources, _SOURCES / "prtwrap.cfg", defines={"ORIGIN": origin})


@cache
def prtwrap() -> Compiled:
    """The BASIC program, with its 6502 helper in DATA lines.

    First come the helper's bytes as text; then pairs of offset and value for the bytes that DATA
    cannot hold; then the offsets of the high bytes of addresses, to which the loader adds its page.
    """
    helper = link_helper()
    code, moved = helper.binary, link_helper(_PAGE).binary
    addresses = [at for at in range(len(code)) if code[at] != moved[at]]
    patches = [at for at in range(len(code)) if not _suits_data(code, at)]
    text = "".join("." if at in patches else chr(byte) for at, byte in enumerate(code))
    lines = [text[at : at + _CHUNK_SIZE] for at in range(0, len(text), _CHUNK_SIZE)]
    numbers = [*(number for at in patches for number in (at, code[at])), *addresses]
    constants = {
        "HELPER_SIZE": len(code),
        "HELPER_PAGES": _pages(helper),
        "CHUNK_SIZE": _CHUNK_SIZE,
        "PATCH_COUNT": len(patches),
        "ADDRESS_COUNT": len(addresses),
    }
    lines += (row.replace(" ", ",") for row in textwrap.wrap(" ".join(map(str, numbers))))
    return compile_program(_SOURCES / "prtwrap.bas", helper.symbols | constants, {"helper": lines})


def _suits_data(code: bytes, at: int) -> bool:
    at_an_end = at % _CHUNK_SIZE in (0, _CHUNK_SIZE - 1) or at == len(code) - 1
    return chr(code[at]) not in ("," + EOL + (" \t" if at_an_end else ""))


def source_lines(path: Path) -> list[tuple[int, str]]:
    """A manual's lines with their numbers, each paragraph having been made one.

    In the source, `# ` starts a heading and `- ` a bullet, `*stars*` mark emphasis, and a line
    indented by four spaces is kept as it is. The line `@contents` lists the headings after it.
    """
    lines: list[tuple[int, str]] = []
    runs_on = False
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        is_prose = bool(line.strip()) and not line.startswith((VERBATIM, "# "))
        if runs_on and is_prose and not line.startswith("- "):
            lines[-1] = lines[-1][0], f"{lines[-1][1]} {line.strip()}"
        else:
            lines.append((number, line.rstrip()))
        runs_on = is_prose
    return lines


def compile_manual(path: Path) -> bytes:
    """A W38 file, in which each paragraph is one line and emphasis is inverse video."""
    paragraphs = []
    for number, line in source_lines(path):
        try:
            paragraphs.append(_as_atascii(line))
        except ValueError as error:
            raise UserError(f"{path}:{number}: {error}") from None
    return "".join(line + EOL for line in with_contents(paragraphs)).encode(ATASCII)


def _as_atascii(source: str) -> str:
    line = re.sub(r"^- ", "● ", re.sub(r"^# (.*)", r"* \1 *", source)).removeprefix(VERBATIM)
    if line.count("*") % 2:
        raise ValueError("a star that starts emphasis has no partner")
    parts = from_unicode(line).split("*")
    parts[1::2] = ("".join(chr(ord(c) | INVERSE) for c in part) for part in parts[1::2])
    text = "".join(parts)
    if source.startswith(VERBATIM) and len(text) > SCREEN_WIDTH:
        raise ValueError(f"this line is {len(text)} columns wide; the screen has {SCREEN_WIDTH}")
    return text
