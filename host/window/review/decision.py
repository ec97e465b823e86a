"""The page for one decision."""

from dataclasses import dataclass

import pygame

from host.games.record import TricksRecord
from host.review import words
from host.review.judgement import Review
from host.window import prose
from host.window.painter import PANEL, RAISED, RULE, TEXT, Painter
from host.window.review import parts
from host.window.review.graph import Graph
from host.window.review.parts import BODY_TOP, MARGIN, RIGHT, ROOM, Area
from host.window.review.ranking import draw_ranking
from host.window.review.tables import draw_table
from host.window.sketch import Sketch

_GAP = 14
_SIDE = 330
_FOOT = Area(MARGIN, 566, ROOM, 144)
_ARROW = 44
_BUTTON = 236
_ROOMY = 3  # More buttons than this are squeezed.


@dataclass(frozen=True)
class DecisionPage:
    review: Review
    index: int
    buttons: tuple[str, ...]
    chosen: int

    def draw(self, painter: Painter) -> list[pygame.Rect]:
        """Returns the buttons, the arrows back and on, and the graph's slice for each decision."""
        review, decision = self.review, self.review.decisions[self.index]
        place = f"Decision {self.index + 1} of {len(review.decisions)}"
        scores = f"You {decision.scores.you}, me {decision.scores.me}"
        facts = [place, scores, *(["You took a hint"] if decision.hinted else [])]
        page = parts.begin_page(painter, parts.heading(decision), "   ·   ".join(facts))
        judgement, colour = parts.verdict(decision, review.unit)
        page.text(judgement, RIGHT - 2 * _ARROW - 28, 44, 21, colour, "midright")
        arrows = [
            _arrow(page, RIGHT - 2 * _ARROW - 8, -1, self.index > 0),
            _arrow(page, RIGHT - _ARROW, 1, self.index < len(review.decisions) - 1),
        ]

        if isinstance(review.record, TricksRecord):
            felt = Area(MARGIN, BODY_TOP, ROOM, 376)
            draw_table(page, decision, felt, review.record.trumps)
        else:
            felt = Area(MARGIN, BODY_TOP, ROOM - _SIDE - _GAP, 334)
            draw_table(page, decision, felt, None)
            side = Area(RIGHT - _SIDE, BODY_TOP, _SIDE, _FOOT.y - _GAP - BODY_TOP)
            draw_ranking(page, decision, side)
        reason = felt._replace(y=felt.bottom + 10, height=_FOOT.y - _GAP - felt.bottom - 10)
        page.box(reason, PANEL, 14)
        prose.paragraph(page, words.why(decision, prose.card_text), reason.inset(14), 18, TEXT)

        graph = Graph(review, _FOOT._replace(width=ROOM - _BUTTON - _GAP))
        slices = graph.draw(page, current=self.index)
        return [*self._draw_buttons(page), *arrows, *slices]

    def _draw_buttons(self, page: Painter) -> list[pygame.Rect]:
        gap = 9 if len(self.buttons) <= _ROOMY else 5
        pitch = (_FOOT.height + gap) / max(len(self.buttons), _ROOMY)
        last = Area(RIGHT - _BUTTON, _FOOT.bottom + gap - pitch, _BUTTON, pitch - gap)
        areas = [last._replace(y=last.y - n * pitch) for n in reversed(range(len(self.buttons)))]
        return [
            parts.button(page, label, area, chosen=n == self.chosen)
            for n, (label, area) in enumerate(zip(self.buttons, areas, strict=True))
        ]


def _arrow(page: Painter, x: float, direction: int, leads_on: bool) -> pygame.Rect:
    covered = page.box((x, 22, _ARROW, _ARROW), RAISED, 10)
    sketch, middle = Sketch(_ARROW, _ARROW, page.unit, RAISED), _ARROW / 2
    back, tip = middle - 4 * direction, middle + 5 * direction
    sketch.line([(back, 13), (tip, middle), (back, 31)], 3.5, TEXT if leads_on else RULE)
    page.picture(sketch.finish(), x, 22)
    return covered
