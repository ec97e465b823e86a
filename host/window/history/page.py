"""The history of one game at one level: the plot, the figures, the best hand and the games."""

from dataclasses import dataclass

import pygame

from host.catalogue import TITLES
from host.games.cards import parse_cards
from host.history import words
from host.history.entry import LOST, WON, Entry
from host.history.figures import Group, Totals
from host.window.history.plot import INKS, draw_plot
from host.window.painter import BAD, GOLD, GOOD, PANEL, QUIET, RAISED, RULE, TEXT, Painter
from host.window.review.parts import MARGIN, RIGHT, ROOM, Area, begin_page, button, row_of_cards

BACK, NEWER, OLDER = range(3)
"""The first targets of a page. Then come the tabs, and the rows of the list."""

_PLOT = Area(MARGIN, 126, ROOM, 200)
_FIGURES = Area(MARGIN, 338, 372, 370)
_BEST_HAND = Area(404, 338, RIGHT - 404, 108)
_ROW = 30
_LIST_HEADING = 46
_RESULT_INKS = {WON: GOOD, LOST: BAD}


def rows_shown(group: Group) -> int:
    return int((_list_area(group).height - _LIST_HEADING - 6) // _ROW)


def _list_area(group: Group) -> Area:
    top = _BEST_HAND.bottom + 12 if group.game == "cribbage" else _FIGURES.y
    return _BEST_HAND._replace(y=top, height=_FIGURES.bottom - top)


@dataclass(frozen=True)
class HistoryPage:
    player: str | None
    group: Group
    games: tuple[str, ...]
    levels: tuple[str, ...]
    """The tabs: the games that have been played, and this one's levels."""
    first_row: int
    chosen_row: int | None
    """Rows count from the latest game. With none chosen, the way back is."""

    def draw(self, painter: Painter) -> list[pygame.Rect]:
        group, row = self.group, self.chosen_row
        page = begin_page(painter, "History", painter.fitted(self.player or "", 16, 280))
        back = button(page, "Back", Area(MARGIN, 76, 120, 38), chosen=row is None)
        titles = [TITLES[game] for game in self.games]
        tabs = _tabs(page, titles, TITLES[group.game], 28, 160)
        levels = [level.capitalize() for level in self.levels]
        tabs += _tabs(page, levels, group.level.capitalize(), 76, 140)
        draw_plot(page, _PLOT, group, None if row is None else len(group.entries) - 1 - row)
        totals = {marked: group.totals(marked=marked) for marked in words.KINDS}
        _draw_figures(page, group, totals)
        if group.game == "cribbage":
            _draw_best_hand(page, totals)
        newer, older, *rows = self._draw_list(page, _list_area(group))
        return [back, newer, older, *tabs, *rows]

    def _draw_list(self, page: Painter, area: Area) -> list[pygame.Rect]:
        entries = self.group.entries[::-1]
        rows = range(len(entries))[self.first_row : self.first_row + rows_shown(self.group)]
        page.box(area, PANEL, 14)
        page.text("Choose a game to review", area.x + 18, area.y + 24, 15, TEXT)
        targets = []
        for label, left, is_live in (
            ("Newer", 156, rows.start),
            ("Older", 82, rows.stop < len(entries)),
        ):
            spot = Area(area.right - left, area.y + 10, 68, 27)
            targets.append(page.box(spot, RAISED if is_live else PANEL, 8))
            page.text(label, spot.middle, spot.y + 14, 13, TEXT if is_live else RULE, "center")
        for place, row in enumerate(rows):
            spot = Area(area.x + 8, area.y + _LIST_HEADING + place * _ROW, area.width - 16, _ROW)
            targets.append(_draw_row(page, spot, entries[row], chosen=row == self.chosen_row))
        return targets


def _tabs(
    page: Painter, labels: list[str], current: str, top: float, width: float
) -> list[pygame.Rect]:
    """A row of them, which ends at the right margin."""
    targets, left = [], RIGHT + 10 - len(labels) * (width + 10)
    for place, label in enumerate(labels):
        area, is_current = Area(left + place * (width + 10), top, width, 38), label == current
        targets.append(page.box(area, RAISED if is_current else PANEL, 10))
        page.text(label, area.middle, area.y + 19, 17, TEXT if is_current else QUIET, "center")
        if is_current:
            page.box((area.x + 14, area.bottom - 4, width - 28, 3), GOLD, 1.5)
    return targets


def _draw_figures(page: Painter, group: Group, totals: dict[bool, Totals | None]) -> None:
    area = _FIGURES
    page.box(area, PANEL, 14)
    page.box((area.x + 18, area.y + 42, area.width - 36, 1.2), RULE, 0)
    columns = {
        marked: words.figures(group, each) if each else {} for marked, each in totals.items()
    }
    rights = {False: area.right - 122, True: area.right - 18}
    for marked, right in rights.items():
        page.text(words.KINDS[marked], right, area.y + 24, 15, INKS[marked], "midright")
    for row, label in enumerate(columns[False] or columns[True]):
        y = area.y + 62 + row * _ROW
        page.text(label, area.x + 18, y, 14, QUIET)
        for marked, right in rights.items():
            page.text(columns[marked].get(label, "-"), right, y, 15, TEXT, "midright")
    note = "Marked games had hints, rewinds or a given seed."
    page.text(note, area.x + 18, area.bottom - 22, 13, QUIET)


def _draw_best_hand(page: Painter, totals: dict[bool, Totals | None]) -> None:
    """The best of the unaided games, or of the marked ones if there are none."""
    area = _BEST_HAND
    page.box(area, PANEL, 14)
    page.text("Best hand", area.x + 18, area.y + 24, 15, TEXT)
    for marked, each in totals.items():
        if each and each.best_cards:
            page.text(str(each.best_hand), area.x + 18, area.y + 68, 44, INKS[marked])
            *hand, starter = parse_cards(each.best_cards)
            row_of_cards(page, sorted(hand), Area(area.x + 112, area.y + 12, 230, 84))
            row_of_cards(page, [starter], Area(area.right - 78, area.y + 12, 60, 84))
            return
    page.text("Not counted yet", area.x + 18, area.y + 62, 15, QUIET)


def _draw_row(page: Painter, area: Area, entry: Entry, *, chosen: bool) -> pygame.Rect:
    covered, y = page.box(area, GOLD if chosen else PANEL, 8), area.y + _ROW / 2 + 1
    cost = f"cost {entry.verdict.cost:.1f}" if entry.verdict else ""
    result, marks = words.result(entry), ", ".join(entry.marks)
    if page.width(result, 14) + page.width(marks, 12) > area.width - 190:
        marks = "marked"
    for text, x, size, ink, anchor in (
        (words.day(entry), 10, 13, QUIET, "midleft"),
        (result, 100, 14, _RESULT_INKS.get(entry.result, TEXT), "midleft"),
        (marks, area.width - 80, 12, INKS[True], "midright"),
        (cost, area.width - 10, 13, TEXT, "midright"),
    ):
        page.text(text, area.x + x, y, size, PANEL if chosen else ink, anchor)
    return covered
