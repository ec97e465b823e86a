"""Text with the suits' signs in it, which the font lacks, and paragraphs."""

import re
from collections.abc import Iterator

from host.games.cards import Card
from host.window.painter import BAD, TEXT, Colour, Painter
from host.window.playing_cards import draw_suit, is_red, rank_name

SIGNS = {"C": "♣", "D": "♦", "S": "♠", "H": "♥"}
LINE_SPACING = 1.38

_SUITS = {sign: suit for suit, sign in SIGNS.items()}
_SIGN_SIZE, _SIGN_ROOM = 0.8, 0.9


def card_text(card: Card) -> str:
    return rank_name(card) + SIGNS[card.suit]


def width(painter: Painter, words: str, size: float) -> float:
    return sum(_advance(painter, piece, size) for piece in _pieces(words))


def write(
    painter: Painter, words: str, x: float, y: float, size: float, colour: Colour, align: float = 0
) -> None:
    """One line. `align` is 0 to start at x, 0.5 to centre on it and 1 to end there."""
    x -= align * width(painter, words, size)
    for piece in _pieces(words):
        if suit := _SUITS.get(piece):
            ink = BAD if is_red(suit) else TEXT
            draw_suit(painter, suit, x + 0.07 * size, y - 0.08 * size, _SIGN_SIZE * size, ink)
        else:
            painter.text(piece, x, y, size, colour)
        x += _advance(painter, piece, size)


def paragraph(
    painter: Painter, words: str, area: tuple[float, float, float, float], size: float, ink: Colour
) -> None:
    """Wrapped to the area, and made smaller if that is too short."""
    x, y, room, height = area
    while len(lines := list(_lines(painter, words, size, room))) * size * LINE_SPACING > height:
        size *= 0.95
    for number, line in enumerate(lines):
        write(painter, line, x, y + (number + 0.5) * size * LINE_SPACING, size, ink)


def _lines(painter: Painter, words: str, size: float, room: float) -> Iterator[str]:
    line, *others = words.split(" ")
    for word in others:
        if width(painter, f"{line} {word}", size) > room:
            yield line
            line = word
        else:
            line += f" {word}"
    yield line


def _pieces(words: str) -> list[str]:
    return [piece for piece in re.split(f"([{''.join(_SUITS)}])", words) if piece]


def _advance(painter: Painter, piece: str, size: float) -> float:
    return _SIGN_ROOM * size if piece in _SUITS else painter.width(piece, size)
