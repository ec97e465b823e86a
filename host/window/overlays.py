"""What the host shows beside and over the Atari's picture.

Each overlay is a frozen value, so the display redraws one only when it compares unequal. Panels
are drawn around (0, 0), the middle of the picture, and the strip from its own middle.
"""

import textwrap
from dataclasses import dataclass
from typing import Protocol

import pygame

from host.window.painter import GOLD, PANEL, QUIET, RAISED, RULE, TEXT, Painter

# The design's size. The picture is PICTURE_HEIGHT units high, and at least WIDTH wide.
WIDTH = 864
PICTURE_HEIGHT = 720
STRIP_HEIGHT = 36

_NOTICE_COLUMNS, _NOTICE_ROWS, _NOTICE_SPACING = 104, 4, 20


class Panel(Protocol):
    def draw(self, painter: Painter) -> list[pygame.Rect]:
        """Returns where each thing that can be clicked is."""


@dataclass(frozen=True)
class Hint:
    keys: tuple[str, ...]
    meaning: str
    stands_out: bool = False
    """Whether it is drawn as a button, with or without keys."""


@dataclass(frozen=True)
class Strip:
    """The line under the picture: a notice when there is one, and otherwise the main keys."""

    hints: tuple[Hint, ...]
    notice: str = ""
    """A line for each message. Those that do not fit rise over the foot of the picture."""

    @property
    def rows(self) -> list[str]:
        wrapper = textwrap.TextWrapper(
            _NOTICE_COLUMNS, max_lines=_NOTICE_ROWS, break_on_hyphens=False
        )
        return [row for message in self.notice.split("\n") for row in wrapper.wrap(message)]

    @property
    def overlap(self) -> int:
        """How much of the picture it hides."""
        return _NOTICE_SPACING * len(self.rows[1:])

    def draw(self, painter: Painter) -> pygame.Rect:
        """Returns where the hint that stands out is, if one does."""
        button = pygame.Rect()
        if self.notice:
            for number, row in enumerate(reversed(self.rows)):
                y = -number * _NOTICE_SPACING
                painter.text(painter.fitted(row, 15, WIDTH - 24), 0, y, 15, GOLD, "center")
            return button
        hints = [hint for hint in self.hints if hint.keys or hint.stands_out]
        widths = [_width(painter, hint) for hint in hints]
        gap = min(26, (WIDTH - sum(widths)) / (len(hints) + 1))
        x = -(sum(widths) + gap * (len(hints) - 1)) / 2
        for hint, width in zip(hints, widths, strict=True):
            if hint.stands_out:
                button = painter.box((x, -15, width, 30), GOLD, 9)
                painter.caps(hint.keys, x + 6, 0)
                painter.text(hint.meaning, x + width - 14, 1, 17, PANEL, "midright")
            else:
                painter.caps(hint.keys, x, 0)
                painter.text(hint.meaning, x + width, 0, 14, QUIET, "midright")
            x += width + gap
        return button


def _width(painter: Painter, hint: Hint) -> float:
    size, padding = (17, 24) if hint.stands_out else (14, 0)
    return painter.caps_width(hint.keys) + 8 + painter.width(hint.meaning, size) + padding


def _frame(painter: Painter, title: str, detail: str, width: float, body: float) -> float:
    """Draw a panel with a heading and room for a body, and return where the body starts."""
    heading = 108 if detail else 82
    height = heading + body
    top = -height / 2
    painter.box((-width / 2 - 2, top - 2, width + 4, height + 4), RULE, 18)
    painter.box((-width / 2, top, width, height), PANEL, 16)
    painter.text(painter.fitted(title, 28, width - 48), 0, top + 44, 28, TEXT, "center")
    painter.text(painter.fitted(detail, 15, width - 48), 0, top + 78, 15, QUIET, "center")
    return top + heading


@dataclass(frozen=True)
class Menu:
    title: str
    detail: str = ""
    choices: tuple[str, ...] = ()
    chosen: int = 0

    def draw(self, painter: Painter) -> list[pygame.Rect]:
        """Returns where each choice is, for the mouse."""
        body = len(self.choices) * 54 + 22 if self.choices else 0
        button = max([340, *(painter.width(choice, 19) + 40 for choice in self.choices)])
        width = min(WIDTH - 64, max(button + 80, painter.width(self.detail, 15) + 72))
        y = _frame(painter, self.title, self.detail, width, body)
        buttons = []
        for index, choice in enumerate(self.choices):
            face, ink = (GOLD, PANEL) if index == self.chosen else (RAISED, TEXT)
            buttons.append(painter.box((-button / 2, y, button, 44), face, 10))
            painter.text(choice, 0, y + 23, 19, ink, "center")
            y += 54
        return buttons


@dataclass(frozen=True)
class Progress:
    title: str
    percent: int

    def draw(self, painter: Painter) -> list[pygame.Rect]:
        y = _frame(painter, self.title, f"{self.percent}%", 460, 44)
        painter.box((-190, y, 380, 14), RAISED, 7)
        painter.box((-190, y, 14 + 366 * self.percent / 100, 14), GOLD, 7)
        return []


@dataclass(frozen=True)
class Section:
    heading: str
    hints: tuple[Hint, ...]


@dataclass(frozen=True)
class Help:
    columns: tuple[tuple[Section, ...], ...]
    footnote: str

    def draw(self, painter: Painter) -> list[pygame.Rect]:
        row, heading, column_width = 29, 44, 372
        body = max(sum(heading + row * len(s.hints) for s in column) for column in self.columns)
        width = column_width * len(self.columns) + 44
        top = _frame(painter, "Controls", "", width, body + 40)
        for index, column in enumerate(self.columns):
            x, y = -width / 2 + 40 + index * column_width, top
            right = x + column_width - 36
            for section in column:
                painter.text(section.heading.upper(), x, y + 4, 13, GOLD)
                painter.box((x, y + 16, right - x, 1.2), RULE, 0)
                for place, hint in enumerate(section.hints):
                    middle = y + 37 + place * row
                    painter.text(hint.meaning, x, middle, 15, TEXT if hint.keys else RULE)
                    painter.caps(hint.keys, right - painter.caps_width(hint.keys), middle)
                y += heading + row * len(section.hints)
        footnote = painter.fitted(self.footnote, 13, width - 48)
        painter.text(footnote, 0, top + body + 12, 13, QUIET, "center")
        return []
