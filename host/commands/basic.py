"""`atari-cards basic`: Atari BASIC files, ours or anyone's."""

from collections.abc import Iterable
from pathlib import Path

import click

from host.command_line import PATH, warn
from host.errors import UserError, naming
from host.files import FileKind, read_file, write_output
from host.formats import foreign
from host.formats.atascii import EOL
from host.formats.basic.braces import printable
from host.formats.basic.entering import tokenize
from host.formats.basic.listing import Listing, read_listing
from host.formats.basic.program import Line
from host.formats.basic.savefile import load
from host.formats.basic.tokenizer import tokenize_line
from host.formats.basic.typo import with_typo_codes
from host.formats.kinds import MAX_PROGRAM_BYTES, Format, identify, recognise

_PROGRAM = FileKind(Format.SAVED_PROGRAM.value, lambda old: identify(old) is Format.SAVED_PROGRAM)

app = click.Group("basic", help="Tokenize, list and checksum Atari BASIC programs.")


@app.command("tokenize")
@click.argument("listing", type=PATH, help="A text file of numbered lines.")
@click.argument("out", type=PATH, help="The program file to write.")
def tokenize_listing(listing: Path, out: Path) -> None:
    """Turn a listing into a program that LOAD and RUN accept."""
    with naming(listing):
        given = read_listing(_read(listing))
        program = tokenize(given.lines)
    if out.exists() and out.samefile(listing):
        raise UserError(f"{out}: that is the listing itself; give the program another name")
    write_output(out, program, _PROGRAM)
    _warn_of(listing, given)


@app.command("list")
@click.argument("program", type=PATH, help="A file that SAVE wrote.")
def list_program(program: Path) -> None:
    """Print a SAVEd program as LIST would."""
    with naming(program):
        loaded = load(_read(program))
    if loaded.names_invented:
        warn("the variables' names are damaged, so these are new")
    if odd := [str(line.number) for line in loaded.lines if not _reads_back(line)]:
        warn(f"typing these lines as listed would not give the same tokens: {', '.join(odd)}")
    _print(line.listed() for line in loaded.lines)


@app.command()
@click.argument("listing", type=PATH, help="A text file of numbered lines.")
def typo(listing: Path) -> None:
    """Print each line of a listing after its TYPO II code."""
    with naming(listing):
        given = read_listing(_read(listing))
    # The screen editor drops the spaces that end a line, so the checker never sees them.
    _print(with_typo_codes(line.rstrip(" ") for line in given.lines if line))
    _warn_of(listing, given)


def _read(path: Path) -> bytes:
    data = read_file(path, MAX_PROGRAM_BYTES, "a BASIC program")
    if not recognise(data):
        foreign.refuse(data, str(path))
    return data


def _reads_back(line: Line) -> bool:
    """It may not, if a program has poked itself: a quote inside a string, say."""
    try:
        return tokenize_line(line.listed()) == line and EOL not in line.listed()
    except ValueError:
        return False


def _warn_of(path: Path, listing: Listing) -> None:
    for warning in listing.warnings:
        warn(f"{path}: {warning}")


def _print(lines: Iterable[str]) -> None:
    for line in lines:
        print(printable(line))
