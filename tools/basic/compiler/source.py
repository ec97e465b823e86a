"""Source files as lines of words, each line knowing where it came from."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from host.errors import UserError
from host.formats.basic.numbers import NUMBER_PATTERN
from tools.paths import ROOT

_WORD = re.compile(
    rf"""\s*(?:
        (?P<comment>'.*)
      | (?P<word>REM\b.*
          | "[^"]*"
          | [A-Za-z_][A-Za-z0-9_]*\$?
          | \$[0-9A-Fa-f]+
          | {NUMBER_PATTERN}
          | <= | >= | <> | [-+*/^<>=(),;:\#@?\\] )
      | (?P<stray>\S)
    )""",
    re.VERBOSE,
)
_CONTINUED = "\\"


@dataclass(frozen=True)
class Place:
    path: Path
    line: int

    def __str__(self) -> str:
        path = self.path.resolve()
        shown = path.relative_to(ROOT).as_posix() if path.is_relative_to(ROOT) else self.path
        return f"{shown}:{self.line}"

    def error(self, cause: object) -> UserError:
        return UserError(f"{self}: {cause}")


class Words:
    """One source line, read from left to right. Past its end every word is empty."""

    def __init__(self, place: Place, words: list[str]) -> None:
        self.place = place
        self._words = words
        self._position = 0

    def peek(self, ahead: int = 0) -> str:
        index = self._position + ahead
        return self._words[index] if index < len(self._words) else ""

    def take(self) -> str:
        word = self.peek()
        self._position += 1
        return word

    def accept(self, *words: str) -> bool:
        """Take these words, if they all come next."""
        found = all(self.peek(ahead) == word for ahead, word in enumerate(words))
        self._position += len(words) if found else 0
        return found

    def expect(self, word: str) -> None:
        if not self.accept(word):
            raise self.unexpected(f"'{word}'" if word else "the end of the line")

    def at_end_of_statement(self) -> bool:
        return self.peek() in ("", ":")

    def unexpected(self, wanted: str) -> UserError:
        found = f"'{self.peek()}'" if self.peek() else "the end of the line"
        return self.place.error(f"expected {wanted}, not {found}")


def split_words(text: str, place: Place) -> list[str]:
    words = []
    for match in _WORD.finditer(text):
        if match["stray"] == '"':
            raise place.error("a string has no closing quote")
        if match["stray"]:
            raise place.error(f"Atari BASIC has no '{match['stray']}'")
        if match["word"]:
            words.append(match["word"])
    return words


def read_source(path: Path, including: tuple[Path, ...] = ()) -> Iterator[Words]:
    """A file's lines, with comments dropped, continued lines joined and INCLUDEs followed."""
    for words in _read_lines(path):
        if not words.accept("INCLUDE"):
            yield words
            continue
        if not words.peek().startswith('"'):
            raise words.unexpected("a file's name in quotes")
        included = path.parent / words.take().strip('"')
        words.expect("")
        if not included.is_file():
            raise words.place.error(f"there is no file {included}")
        if included.resolve() in including:
            raise words.place.error(f"{included.name} includes itself")
        yield from read_source(included, (*including, included.resolve()))


def _read_lines(path: Path) -> Iterator[Words]:
    words: list[str] = []
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    for number, line in enumerate([*text.split("\n"), ""], 1):
        if not words:
            place = Place(path, number)
        words += split_words(line.rstrip(), Place(path, number))
        if words[-1:] == [_CONTINUED]:
            words.pop()
        elif words:
            yield Words(place, words)
            words = []
