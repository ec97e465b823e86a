"""The cost of a player's mistakes, game by game."""

from collections.abc import Sequence
from statistics import fmean

from host.history import words
from host.history.figures import Group, Point, top_of_scale
from host.window.painter import GOLD, PANEL, QUIET, RULE, TEXT, Colour, Painter
from host.window.review.parts import Area
from host.window.sketch import Sketch

INKS: dict[bool, Colour] = {False: GOLD, True: (124, 168, 214)}
"""By whether the games are marked."""

COLUMNS = 100
LEAST_FOR_A_TREND = 5

_TREND_REACH = 0.15  # Of the plot's width, each way.
_FAINT = {False: (140, 120, 68), True: (78, 106, 130)}
_INSET = 10


def draw_plot(page: Painter, area: Area, group: Group, chosen: int | None) -> None:
    """`chosen` is the place of a game to point out."""
    page.box(area, PANEL, 14)
    inside, plot = page.moved(area.x, area.y), Area(50, 42, area.width - 70, area.height - 70)
    series = {marked: group.costs(COLUMNS, marked=marked) for marked in (True, False)}
    top = top_of_scale([point for points in series.values() for point in points])
    games = len(group.entries)
    columns = min(COLUMNS, games)

    def place(column: int, cost: float) -> tuple[float, float]:
        share = column / (columns - 1) if columns > 1 else 0.5
        across = _INSET + share * (plot.width - 2 * _INSET)
        return plot.x + across, plot.bottom - plot.height * cost / top

    for cost in (0, top // 2, top):
        inside.box((plot.x, place(0, cost)[1] - 0.6, plot.width, 1.2), RULE, 0)
        inside.text(str(cost), plot.x - 10, place(0, cost)[1], 13, QUIET, "midright")
    sketch = Sketch(area.width, area.height, page.unit, PANEL)
    if chosen is not None:
        column = chosen * columns // games
        sketch.line([place(column, 0), place(column, top)], 1.5, TEXT)
    for marked, points in series.items():
        has_trend = len(points) >= LEAST_FOR_A_TREND
        for point in points:
            sketch.circle(
                place(*point), 3.2 if has_trend else 5, (_FAINT if has_trend else INKS)[marked]
            )
        if has_trend:
            sketch.line([place(*point) for point in _trend(points, columns)], 3, INKS[marked])
    inside.picture(sketch.finish(), 0, 0)

    inside.text(words.plot_title(group), 18, 21, 15, TEXT)
    dot = "a game" if games == columns else f"about {max(2, round(games / columns)):,} games"
    inside.text(f"Each dot is {dot}", plot.right, 21, 13, QUIET, "midright")
    inside.text(words.day(group.entries[0]), plot.x, plot.bottom + 15, 13, QUIET)
    inside.text(words.day(group.entries[-1]), plot.right, plot.bottom + 15, 13, QUIET, "midright")


def _trend(points: Sequence[Point], columns: int) -> list[Point]:
    """At each dot, an average in which the nearer dots count for more."""
    reach = max(LEAST_FOR_A_TREND, columns * _TREND_REACH)
    costs = [point.cost for point in points]
    return [
        Point(column, fmean(costs, [max(0, reach - abs(column - other)) for other, _ in points]))
        for column, _ in points
    ]
