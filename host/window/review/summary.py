"""The page that the review opens on: the graph, and the three costliest decisions."""

from dataclasses import dataclass

import pygame

from host.games.record import Cards, TricksRecord
from host.review import words
from host.review.judgement import Decision, Discard, Miscount, Review
from host.window import prose
from host.window.painter import FELT, GOLD, GOOD, PANEL, QUIET, TEXT, Colour, Painter
from host.window.review import parts
from host.window.review.graph import Graph
from host.window.review.parts import BODY_TOP, MARGIN, RIGHT, ROOM, Area

TILES = 3

_GAP = 14
_TILE_WIDTH = (ROOM - (TILES - 1) * _GAP) / TILES
_TILES = Area(MARGIN, 304, ROOM, 348)


def featured(review: Review) -> list[Decision]:
    """The costliest. If there are too few, the last turn at which the coach wanted each card."""
    differences = {decision.best.cards: decision for decision in review.differences}
    latest = sorted(differences.values(), key=lambda decision: -decision.round)
    return [*review.mistakes, *latest][:TILES]


@dataclass(frozen=True)
class SummaryPage:
    review: Review
    buttons: tuple[str, ...]
    chosen: int
    """A tile or, after those, a button."""

    def draw(self, painter: Painter) -> list[pygame.Rect]:
        """Returns the tiles, the buttons, and the graph's slice for each decision."""
        review, decisions = self.review, featured(self.review)
        page = parts.begin_page(painter, words.result(review.record), words.setting(review.record))
        self._draw_totals(page)
        slices = Graph(review, Area(MARGIN, BODY_TOP, ROOM, 206)).draw(page, decisions)
        tiles = [self._draw_tile(page, place, each) for place, each in enumerate(decisions)]
        if len(decisions) < TILES:
            self._draw_praise(page, len(decisions))
        return [*tiles, *parts.button_row(page, self.buttons, self.chosen - len(tiles)), *slices]

    def _draw_totals(self, page: Painter) -> None:
        review, first, second = self.review, "", ""
        if review.cost:
            first = f"Your mistakes cost {words.amount(review.cost, review.unit)}"
        elif words.has_ending(review):
            first = "A perfect ending"
        if isinstance(review.record, TricksRecord):
            second = words.agreement(review)
        elif luck := sum(review.luck.values()):
            effect = "gave" if luck > 0 else "cost"
            second = f"Luck {effect} you {words.amount(abs(luck), 'points')}"
        page.text(first, RIGHT - 2, 34, 19, TEXT, "midright")
        page.text(second, RIGHT - 2, 63, 16, QUIET, "midright")

    def _draw_tile(self, page: Painter, place: int, decision: Decision) -> pygame.Rect:
        tile = _TILES._replace(x=MARGIN + place * (_TILE_WIDTH + _GAP), width=_TILE_WIDTH)
        if place == self.chosen:
            page.box(tile.inset(-3), GOLD, 17)
        covered = page.box(tile, PANEL, 14)
        page.box((tile.x + 14, tile.y + 19, 28, 28), GOLD, 14)
        page.text(str(place + 1), tile.x + 28, tile.y + 34, 18, PANEL, "center")
        judgement, colour = parts.verdict(decision, self.review.unit)
        page.text(judgement, tile.x + 52, tile.y + 24, 18, colour)
        prose.write(page, parts.heading(decision), tile.x + 52, tile.y + 46, 15, QUIET)

        felt = Area(tile.x + 10, tile.y + 66, tile.width - 20, 140)
        page.box(felt, FELT, 10)
        if isinstance(decision, Miscount):
            _draw_miscount(page, decision, felt)
        else:
            half = felt._replace(width=felt.width / 2)
            did = "You laid away" if isinstance(decision, Discard) else "You played"
            better = "The coach" if decision.cost is None else "Better"
            _draw_choice(page, did, decision.chosen.cards, half, colour)
            _draw_choice(page, better, decision.best.cards, half._replace(x=half.right), GOOD)
        reason = words.why(decision, prose.card_text)
        prose.paragraph(page, reason, (felt.x + 4, felt.bottom + 10, felt.width - 6, 126), 16, TEXT)
        return covered

    def _draw_praise(self, page: Painter, tiles: int) -> None:
        left = MARGIN + tiles * (_TILE_WIDTH + _GAP)
        area = _TILES._replace(x=left, width=RIGHT - left)
        page.box(area, PANEL, 14)
        title = "No other mistakes" if tiles else "No mistakes"
        page.text(title, area.middle, area.y + 156, 24, GOOD, "center")
        page.text("The coach finds nothing better", area.middle, area.y + 190, 15, QUIET, "center")


def _draw_choice(page: Painter, label: str, cards: Cards, area: Area, colour: Colour) -> None:
    page.text(label, area.middle, area.y + 18, 15, colour, "center")
    parts.row_of_cards(page, cards, Area(area.x + 10, area.y + 35, area.width - 20, 94))


def _draw_miscount(page: Painter, miscount: Miscount, felt: Area) -> None:
    cards = (*miscount.hand, miscount.starter) if miscount.starter else miscount.hand
    _draw_choice(page, words.place_of(miscount).capitalize(), cards, felt, TEXT)
