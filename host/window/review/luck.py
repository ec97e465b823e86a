"""The page that shares out a game of Cribbage between luck and skill."""

from dataclasses import dataclass

import pygame

from host.review import words
from host.review.judgement import Review, to_tenths
from host.window.painter import BAD, GOOD, PANEL, QUIET, RULE, TEXT, Painter
from host.window.review import parts
from host.window.review.parts import BODY_TOP, MARGIN, RIGHT, ROOM, Area

_PITCH = 40
_HEAD = 62
_LEVEL = 560
_LONGEST_BAR = 205
_LEAST_RANGE = 10


@dataclass(frozen=True)
class LuckPage:
    review: Review
    buttons: tuple[str, ...]

    def draw(self, painter: Painter) -> list[pygame.Rect]:
        review = self.review
        detail = f"{words.result(review.record)}. {words.luck_or_skill(review)}"
        page = parts.begin_page(painter, "Luck and skill", detail)
        most = max(_LEAST_RANGE, *map(abs, [*review.luck.values(), *review.skill.values()]))
        top = BODY_TOP
        for title, causes in (("Luck", review.luck), ("Skill", review.skill)):
            area = Area(MARGIN, top, ROOM, _HEAD + _PITCH * len(causes) + 14)
            _draw_causes(page, title, causes, area, _LONGEST_BAR / most)
            top += _HEAD + _PITCH * len(causes) + 28
        return parts.button_row(page, self.buttons, 0)


def _draw_causes(
    page: Painter, title: str, causes: dict[str, float], area: Area, scale: float
) -> None:
    page.box(area, PANEL, 14)
    total = sum(causes.values())
    page.text(title, area.x + 20, area.y + 32, 22, TEXT)
    page.text(parts.signed(total), area.x + 90, area.y + 32, 22, GOOD if total >= 0 else BAD)
    page.text("Points to me", _LEVEL - 12, area.y + 36, 14, QUIET, "midright")
    page.text("Points to you", _LEVEL + 12, area.y + 36, 14, QUIET)
    page.box((area.x + 16, area.y + 54, RIGHT - area.x - 32, 1.2), RULE, 0)
    page.box((_LEVEL - 0.6, area.y + 26, 1.2, area.height - 38), RULE, 0)
    for place, (cause, points) in enumerate(causes.items()):
        y, length = area.y + _HEAD + _PITCH * (place + 0.5), to_tenths(points) * scale
        page.text(cause.capitalize(), area.x + 20, y + 1, 17, TEXT if length else QUIET)
        if length:
            colour, anchor = (GOOD, "midleft") if length > 0 else (BAD, "midright")
            page.box((_LEVEL + min(length, 0), y - 11, abs(length), 22), colour, 3)
            beyond = _LEVEL + length + (8 if length > 0 else -8)
            page.text(parts.signed(points), beyond, y + 1, 16, colour, anchor)
