"""The graph of a game, with the player's decisions marked on it."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise

import numpy as np
import pygame

from host.games.record import CribbageRecord
from host.review.judgement import Decision, Review
from host.review.tricks import STOCK_TRICKS
from host.window.painter import BAD, GOLD, PANEL, QUIET, RAISED, RULE, TEXT, Painter
from host.window.review.parts import Area
from host.window.sketch import Point, Sketch

_AHEAD, _BEHIND = (38, 104, 66), (118, 56, 48)
_BAND = (28, 38, 34)
_LEAST_RANGE = 4
_LABEL_ROOM = 18


class Graph:
    """Time runs across, with an equal step for each of the review's moments."""

    def __init__(self, review: Review, area: Area) -> None:
        self._review = review
        self._area = area
        self._plot = Area(56, 34, area.width - 74, area.height - 60)
        self._is_chance = isinstance(review.record, CribbageRecord)
        values = [moment.value for moment in review.moments]
        self._reach = max(_LEAST_RANGE, 2 + 2 * (max(map(abs, values)) // 2))
        heights = [2 * value - 1 if self._is_chance else value / self._reach for value in values]
        self._times = _times(review.decisions) if self._is_chance else _at_moments(review.decisions)
        self._span = max(len(values) - 1, *self._times, 1)
        self._line = [(self._x(time), self._y(height)) for time, height in enumerate(heights)]

    def draw(
        self, page: Painter, numbered: Sequence[Decision] = (), current: int | None = None
    ) -> list[pygame.Rect]:
        """Returns the slice of it that stands for each decision."""
        page.box(self._area, PANEL, 14)
        inside = page.moved(self._area.x, self._area.y)
        self._draw_bands(inside)
        sketch = Sketch(self._area.width, self._area.height, page.unit, PANEL)
        self._draw_line(sketch)
        self._draw_marks(sketch, numbered, current)
        inside.picture(sketch.finish(), 0, 0)
        self._draw_labels(inside)
        middles = [self._x((one + other) / 2) for one, other in pairwise(self._times)]
        edges = pairwise([0, *middles, self._area.width] if self._times else [])
        return [inside.pixels((left, 0, right - left, self._area.height)) for left, right in edges]

    def _x(self, time: float) -> float:
        return self._plot.x + self._plot.width * time / self._span

    def _y(self, height: float) -> float:
        return self._plot.y + self._plot.height * (1 - height) / 2

    def _bands(self) -> list[tuple[str, float]]:
        """The name of each part of the game, and the time at which it ends."""
        moments = self._review.moments
        if self._is_chance:
            runs = groupby(enumerate(moments), lambda timed: timed[1].round)
            return [(f"Deal {number}", [*run][-1][0]) for number, run in runs]
        bands = [("So far, while the stock lasts", min(STOCK_TRICKS - 0.5, self._span))]
        ending = ("At the end, with perfect play", self._span)
        return [*bands, ending] if len(moments) > STOCK_TRICKS else bands

    def _draw_bands(self, page: Painter) -> None:
        plot, left = self._plot, self._plot.x
        bands = self._bands()
        spans = pairwise([left, *(self._x(end) for _, end in bands)])
        is_roomy = plot.width / len(bands) > 2 * page.width("Deal 10", 13)
        for number, ((name, _), (left, right)) in enumerate(zip(bands, spans, strict=True)):
            if number % 2 == 0:
                page.box((left, plot.y, right - left, plot.height), _BAND, 0)
            fits = page.width(name, 13) < right - left
            label = name if fits and (is_roomy or not number) else name.removeprefix("Deal ")
            if page.width(label, 13) < right - left:
                page.text(label, (left + right) / 2, plot.bottom + 14, 13, QUIET, "center")

    def _draw_line(self, sketch: Sketch) -> None:
        level = self._y(0)
        for (x0, y0), (x1, y1) in pairwise(self._line):
            pieces = [((x0, y0), (x1, y1))]
            if (y0 - level) * (y1 - level) < 0:
                crossing = x0 + (x1 - x0) * (level - y0) / (y1 - y0), level
                pieces = [((x0, y0), crossing), (crossing, (x1, y1))]
            for start, end in pieces:
                colour = _AHEAD if start[1] + end[1] < 2 * level else _BEHIND
                sketch.polygon([start, end, (end[0], level), (start[0], level)], colour)
        sketch.line([(self._plot.x, level), (self._plot.right, level)], 1, RULE)
        sketch.line(self._line, 2.2, TEXT)

    def _draw_marks(
        self, sketch: Sketch, numbered: Sequence[Decision], current: int | None
    ) -> None:
        decisions = self._review.decisions
        if current is not None:
            x = self._place(current)[0]
            sketch.line([(x, self._plot.y), (x, self._plot.bottom)], 2, GOLD)
        taken: list[Point] = []
        for decision in numbered:
            x, y = self._place(decisions.index(decision))
            away = 24 if y < self._y(0.2) else -24
            spot = x, y + away
            while any(abs(x - each[0]) < 22 and abs(spot[1] - each[1]) < 22 for each in taken):
                spot = x, spot[1] + away
            taken.append(spot)
            sketch.line([(x, y), spot], 1.4, GOLD)
        for index, decision in enumerate(decisions):
            if decision.weight:
                radius = min(2.5 + decision.weight, 6)
                sketch.circle(self._place(index), radius + 1.2, PANEL)
                sketch.circle(self._place(index), radius, BAD)
        for number, spot in enumerate(taken, 1):
            sketch.circle(spot, 12, RAISED)
            sketch.circle(spot, 11, GOLD)
            sketch.text(str(number), (spot[0], spot[1] + 1), 15, PANEL, _LABEL_ROOM)

    def _place(self, index: int) -> Point:
        x = self._x(self._times[index])
        across, down = zip(*self._line, strict=True)
        return x, float(np.interp(x, across, down))

    def _draw_labels(self, page: Painter) -> None:
        if self._is_chance:
            title, levels = "Your chance of winning", ("100%", "50%", "0%")
        else:
            title = f"Your lead in {self._review.unit}"
            levels = f"+{self._reach:g}", "level", f"\N{MINUS SIGN}{self._reach:g}"
        page.text(title, self._plot.x, 18, 15, TEXT)
        for label, height in zip(levels, (0.95, 0, -0.95), strict=True):
            page.text(label, self._plot.x - 8, self._y(height) + 1, 13, QUIET, "midright")


def _at_moments(decisions: Sequence[Decision]) -> list[float]:
    return [decision.moment for decision in decisions]


def _times(decisions: Sequence[Decision]) -> list[float]:
    """Those that come between the same two moments are spread between them."""
    sharing, passed = Counter(each.moment for each in decisions), Counter[int]()
    times = []
    for decision in decisions:
        passed[decision.moment] += 1
        times.append(decision.moment + passed[decision.moment] / (sharing[decision.moment] + 1))
    return times
