"""Listings: numbered lines of text, from an Atari or from a PC."""

import re
from collections.abc import Iterable

from host.formats.text import listing_lines
from tools.basic.program import Line
from tools.basic.savefile import save
from tools.basic.tokenizer import split_line_number, tokenize_line

_LONGEST_LINE = 1000  # BASIC's own limit is lower, but a listing can be generous with spaces
_NEEDS_ESCAPE = re.compile(r"[^ -~]|\{(?=\$)")


def read_listing(data: bytes) -> list[str]:
    """A file's lines, blank ones too. Raises ValueError unless the others are all numbered."""
    if data.startswith(b"\0\0"):
        raise ValueError("it is not text; for a SAVEd program use `basic list`")
    lines = [line.strip(" \t") for line in listing_lines(data)]
    if not any(lines):
        raise ValueError("it has no lines")
    for position, line in enumerate(lines, 1):
        try:
            if line:
                _check_line(line)
        except ValueError as error:
            raise _at(position, error) from None
    return lines


def tokenize(lines: Iterable[str]) -> bytes:
    """What SAVE writes once these are typed. A line replaces or deletes any of its number."""
    program: dict[int, Line] = {}
    for position, text in enumerate(lines, 1):
        if not text:
            continue
        try:
            line = tokenize_line(text)
        except ValueError as error:
            raise _at(position, f"in BASIC line {split_line_number(text)[0]}, {error}") from None
        program[line.number] = line
    return save([program[number] for number in sorted(program) if program[number].statements])


def printable(line: str) -> str:
    """A line in plain ASCII, which is safe on a terminal and reads back as it was."""
    return _NEEDS_ESCAPE.sub(lambda match: f"{{${ord(match[0]):02X}}}", line)


def _at(position: int, cause: object) -> ValueError:
    return ValueError(f"line {position}: {cause}")


def _check_line(line: str) -> None:
    if len(line) > _LONGEST_LINE:
        raise ValueError(f"it is over {_LONGEST_LINE} characters long")
    if re.match(r"[A-Z]{2} [0-9]", line):
        raise ValueError("it does not start with a line number (remove the TYPO codes)")
    split_line_number(line)
