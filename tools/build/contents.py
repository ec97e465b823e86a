"""A manual's contents page. It follows atari/prtwrap/screen.s, to know where each page begins."""

import textwrap
from collections.abc import Iterator

from host.formats.atascii import INVERSE

SCREEN_WIDTH = 38

_PLACE = "@contents"
_HEADING_MARK = chr(ord(" ") | INVERSE)
_PAGE_ROWS = 19
_FOOT_ROWS, _HEADING_ROWS = 8, 2


def with_contents(paragraphs: list[str]) -> list[str]:
    """ATASCII paragraphs, with the later headings and their pages in place of `@contents`."""
    if _PLACE not in paragraphs:
        return paragraphs
    place = paragraphs.index(_PLACE)
    before, after = paragraphs[:place], paragraphs[place + 1 :]
    titles = [_plain(line).strip() for line in after if _is_heading(line)]
    pages = list(_pages_of_headings([*before, *titles, *after]))[sum(map(_is_heading, before)) :]
    entries = [
        f"{title} ".ljust(SCREEN_WIDTH - len(f" {page}"), ".") + f" {page}"
        for title, page in zip(titles, pages, strict=True)
    ]
    return [*before, *entries, *after]


def _pages_of_headings(paragraphs: list[str]) -> Iterator[int]:
    rows = [row for paragraph in paragraphs for row in _wrapped(paragraph)]
    page, rows_left = 1, _PAGE_ROWS
    for place, row in enumerate(rows):
        opens_block = place == 0 or not rows[place - 1]
        if not rows_left or (opens_block and not _fits(rows[place:], rows_left)):
            page, rows_left = page + 1, _PAGE_ROWS
            if not row:  # the turn of the page stands in for a gap
                continue
        if _is_heading(row):
            yield page
        rows_left -= 1


def _fits(rows: list[str], rows_left: int) -> bool:
    """Near the foot a block starts only if it also ends there. A heading goes with the next."""
    is_heading = _is_heading(rows[0])
    if rows_left >= _FOOT_ROWS + _HEADING_ROWS * is_heading:
        return True
    gaps = [place for place, row in enumerate([*rows, "", ""]) if not row]
    return gaps[is_heading] <= rows_left


def _wrapped(paragraph: str) -> list[str]:
    """Its rows, of which only the lengths and a heading's mark are to be trusted."""
    if len(paragraph) <= SCREEN_WIDTH:
        return [paragraph]
    shape = "".join(" " if character == " " else "x" for character in _plain(paragraph))
    return textwrap.wrap(shape, SCREEN_WIDTH)


def _is_heading(line: str) -> bool:
    return line.startswith(_HEADING_MARK)


def _plain(line: str) -> str:
    return "".join(chr(ord(character) & ~INVERSE) for character in line)
