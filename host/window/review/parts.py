"""What the review's pages share: the heading, buttons, verdicts and rows of cards."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import pygame

from host.games.cards import Card
from host.games.cribbage_seat import running_total
from host.review import words
from host.review.judgement import Decision, Discard, Peg, TrickCard, to_tenths
from host.window import prose
from host.window.overlays import PICTURE_HEIGHT, WIDTH
from host.window.painter import (
    BACKDROP,
    BAD,
    GOLD,
    GOOD,
    PANEL,
    QUIET,
    RAISED,
    TEXT,
    Colour,
    Painter,
)
from host.window.playing_cards import CORNER, SHAPE, draw_card

MARGIN = 20
ROOM = WIDTH - 2 * MARGIN
RIGHT = WIDTH - MARGIN
BODY_TOP = 84

_RING = 4


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def middle(self) -> float:
        return self.x + self.width / 2

    def inset(self, by: float) -> "Area":
        return Area(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)


def begin_page(painter: Painter, title: str, detail: str) -> Painter:
    """Clear the picture and draw a heading. Returns a painter that measures from the top left."""
    painter.cover(BACKDROP)
    page = painter.moved(-WIDTH / 2, -PICTURE_HEIGHT / 2)
    prose.write(page, title, MARGIN + 2, 32, 27, TEXT)
    page.text(detail, MARGIN + 2, 63, 16, QUIET)
    return page


def button(page: Painter, label: str, area: Area, *, chosen: bool) -> pygame.Rect:
    face, ink = (GOLD, PANEL) if chosen else (RAISED, TEXT)
    covered = page.box(area, face, 10)
    page.text(label, area.middle, area.y + area.height / 2 + 1, 17, ink, "center")
    return covered


def button_row(page: Painter, labels: Sequence[str], chosen: int) -> list[pygame.Rect]:
    """Along the foot of the page."""
    gap = 12
    width = min(220, (ROOM + gap) / len(labels) - gap)
    left = (WIDTH - len(labels) * (width + gap) + gap) / 2
    return [
        button(page, label, Area(left + n * (width + gap), 666, width, 42), chosen=n == chosen)
        for n, label in enumerate(labels)
    ]


def signed(number: float) -> str:
    tenths = to_tenths(number)
    return f"{tenths:+.1f}".replace("-", "\N{MINUS SIGN}") if tenths else "0.0"


def heading(decision: Decision) -> str:
    if isinstance(decision, TrickCard):
        deed = f"reply to {prose.card_text(decision.led)}" if decision.led else "lead"
        return f"Trick {decision.round}: your {deed}"
    if isinstance(decision, Peg):
        deed = f"play on {running_total(decision.pile)}" if decision.pile else "lead"
    else:
        deed = "discard" if isinstance(decision, Discard) else "claim"
    return f"Deal {decision.round}: your {deed}"


def verdict(decision: Decision, unit: str) -> tuple[str, Colour]:
    if decision.cost is None:
        return "The coach differs", GOLD
    if not decision.weight:
        return "Best" if decision.chosen is decision.best else "As good as the best", GOOD
    if decision.weight > decision.cost and (chance := decision.chosen.chance_cost or 0) >= 0.005:
        return f"Cost {chance:.0%} of the game", BAD
    return (f"Cost {words.amount(decision.cost, unit)}" if decision.cost else "A shade worse"), BAD


def rings(decision: Decision) -> dict[Card, Colour]:
    """The colour round each card that was chosen, or should have been."""
    yours = GOLD if decision.cost is None else BAD if decision.weight else GOOD
    better = decision.best.cards if decision.cost is None or decision.weight else ()
    return dict.fromkeys(decision.chosen.cards, yours) | dict.fromkeys(better, GOOD)


def row_of_cards(
    page: Painter,
    cards: Sequence[Card | None],
    area: Area,
    ringed: Mapping[Card, Colour] | None = None,
    dimmed: Sequence[Card] = (),
) -> list[Area]:
    """Centred, as high as the area, and overlapping if they must. Returns what shows of each."""
    width = area.height / SHAPE
    step = min(width + 11, (area.width - width) / max(len(cards) - 1, 1))
    left = area.middle - (width + step * (len(cards) - 1)) / 2
    places = []
    for place, card in enumerate(cards):
        spot = Area(left + place * step, area.y, width, area.height)
        if card and ringed and card in ringed:
            page.box(spot.inset(-_RING), ringed[card], CORNER * width + _RING)
        draw_card(page, card, spot.x, spot.y, width, dim=card in dimmed)
        places.append(spot if place == len(cards) - 1 else spot._replace(width=min(step, width)))
    return places
