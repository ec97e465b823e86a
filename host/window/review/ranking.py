"""A Cribbage decision's figures: each choice in order, or what a count was made of."""

from host.review import words
from host.review.judgement import Decision, Discard, Miscount, Option, to_tenths
from host.window import prose
from host.window.painter import BAD, GOOD, PANEL, QUIET, RAISED, RULE, TEXT, Colour, Painter
from host.window.review import parts
from host.window.review.parts import Area

_DISCARD_NOTE = "Points to expect, less mine."
_PEG_NOTE = (
    "Now is what the card pegs at once. Later is what you can expect to peg in the rest of the"
    " deal, less what I can."
)
_CHANCE_NOTE = " So near the end, the chance of winning decides."


def draw_ranking(page: Painter, decision: Decision, area: Area) -> None:
    page.box(area, PANEL, 14)
    if isinstance(decision, Miscount):
        _draw_count(page, decision, area)
        return
    is_discard, by_chance = isinstance(decision, Discard), decision.chosen.chance_cost is not None
    names = ["Hand", "Crib", "Peg"] if is_discard else ["Now", "Later"]
    names += ["Total", "Win"] if by_chance else ["Total"]
    pitch = 25 if is_discard else 74
    _draw_row(page, area, area.y + 22, "Lay away" if is_discard else "Play", names, 14, QUIET)
    page.box((area.x + 12, area.y + 36, area.width - 24, 1.2), RULE, 0)
    y = area.y + 40
    for option in decision.options:
        ink = GOOD if option is decision.best else TEXT
        if option is decision.chosen:
            page.box((area.x + 6, y + 1, area.width - 12, pitch - 2), RAISED, 7)
            ink = BAD if decision.weight else GOOD
        cards = " ".join(map(prose.card_text, option.cards))
        size = 15 if is_discard else 17
        _draw_row(
            page, area, y + min(pitch / 2 + 1, 19), cards, _figures(option, is_discard), size, ink
        )
        if not is_discard:
            risk = f"I could peg {words.threats(option)}" if option.replies else "No reply scores"
            prose.paragraph(page, risk, (area.x + 14, y + 31, area.width - 28, 40), 14, QUIET)
        y += pitch
    top = y + 6 if is_discard else area.bottom - 94 - 20 * by_chance
    note = (_DISCARD_NOTE if is_discard else _PEG_NOTE) + _CHANCE_NOTE * by_chance
    prose.paragraph(
        page, note, (area.x + 14, top, area.width - 28, area.bottom - top - 6), 14, QUIET
    )


def _figures(option: Option, is_discard: bool) -> list[str]:
    first, *others = option.parts.values()
    figures = [f"{to_tenths(first):.1f}" if is_discard else str(first), *map(parts.signed, others)]
    figures.append(parts.signed(option.total or 0).removeprefix("+" if is_discard else ""))
    if option.chance_cost is None:
        return figures
    lost = round(100 * option.chance_cost)
    return [*figures, f"\N{MINUS SIGN}{lost}%" if lost else "0%"]


def _draw_row(
    page: Painter,
    area: Area,
    y: float,
    label: str,
    figures: list[str],
    size: float,
    ink: Colour,
) -> None:
    prose.write(page, label, area.x + 14, y, size, ink)
    pitch = min(76, (area.width - 98) / len(figures))
    for place, figure in enumerate(reversed(figures)):
        page.text(figure, area.right - 14 - place * pitch, y, size, ink, "midright")


def _draw_count(page: Painter, miscount: Miscount, area: Area) -> None:
    y = area.y + 30
    for kind, points in miscount.best.parts.items():
        _draw_row(page, area, y, kind.capitalize(), [str(points)], 17, TEXT)
        y += 34
    _draw_row(page, area, y + 8, "Due", [str(miscount.claim.due)], 19, GOOD)
    _draw_row(page, area, y + 44, "You claimed", [str(miscount.claim.claimed)], 19, BAD)
