"""`python -m tools basic`: Atari BASIC files, ours or anyone's."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from host.errors import UserError
from host.files import read_file, write_output
from tools.basic.listing import printable, read_listing, tokenize
from tools.basic.savefile import load
from tools.basic.typo import with_typo_codes

MAX_FILE_BYTES = 1 << 20

app = typer.Typer(no_args_is_help=True, help="Tokenize, list and checksum Atari BASIC programs.")

Listing = Annotated[Path, typer.Argument(help="A text file of numbered lines.")]


@app.command("tokenize")
def tokenize_listing(
    listing: Listing, out: Annotated[Path, typer.Argument(help="The program file to write.")]
) -> None:
    """Turn a listing into a program that LOAD and RUN accept."""
    with _reading(listing) as data:
        program = tokenize(read_listing(data))
    if out.exists() and out.samefile(listing):
        raise UserError(f"{out}: that is the listing itself; give the program another name")
    write_output(out, program, None)


@app.command("list")
def list_program(
    program: Annotated[Path, typer.Argument(help="A file that SAVE wrote.")],
) -> None:
    """Print a SAVEd program as LIST would."""
    with _reading(program) as data:
        loaded = load(data)
    if loaded.names_invented:
        print("warning: the variables' names are damaged, so these are new", file=sys.stderr)
    _print(line.listed() for line in loaded.lines)


@app.command()
def typo(listing: Listing) -> None:
    """Print each line of a listing after its TYPO II code."""
    with _reading(listing) as data:
        lines = read_listing(data)
    _print(with_typo_codes(filter(None, lines)))


@contextmanager
def _reading(path: Path) -> Iterator[bytes]:
    """A file's bytes. A ValueError about them becomes an error that names the file."""
    data = read_file(path, MAX_FILE_BYTES, "a BASIC program")
    try:
        yield data
    except ValueError as error:
        raise UserError(f"{path}: {error}") from None


def _print(lines: Iterable[str]) -> None:
    for line in lines:
        print(printable(line))
