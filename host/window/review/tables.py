"""The cards as they lay when a decision was made."""

from host.games.cards import Card
from host.games.cribbage_seat import running_total
from host.games.whist import Game
from host.review.judgement import Decision, Discard, Miscount, Peg, TrickCard
from host.window import prose
from host.window.painter import BAD, FELT, GOOD, PANEL, Colour, Painter
from host.window.review import parts
from host.window.review.parts import Area

_CAPTION = (190, 222, 198)


def draw_table(page: Painter, decision: Decision, felt: Area, trumps: str | None) -> None:
    page.box(felt, FELT, 14)
    if isinstance(decision, Discard):
        _discard(page, decision, felt)
    elif isinstance(decision, Peg):
        _peg(page, decision, felt)
    elif isinstance(decision, Miscount):
        _miscount(page, decision, felt)
    elif isinstance(decision, TrickCard):
        _trick(page, decision, felt, trumps)


def _row(felt: Area, top: float, height: float) -> Area:
    return Area(felt.x + 16, felt.y + top, felt.width - 32, height)


def _caption(page: Painter, words: str, felt: Area, y: float, colour: Colour = _CAPTION) -> None:
    prose.write(page, words, felt.middle, felt.y + y, 16, colour, align=0.5)


def _discard(page: Painter, decision: Discard, felt: Area) -> None:
    """The hand twice over, if there was better: what is kept, and apart from it what goes."""
    crib = "your crib" if decision.own_crib else "my crib"
    choices = [(decision.chosen, "You", BAD if decision.weight else GOOD)]
    choices += [(decision.best, "Better", GOOD)] if decision.weight else []
    height = 102
    for place, (option, label, colour) in enumerate(choices):
        top = 42 + 158 * place if decision.weight else 122
        kept = [card for card in decision.hand if card not in option.cards]
        hand = Area(felt.x + 16, felt.y + top, 256, height)
        away = Area(felt.right - 176, felt.y + top, 160, height)
        parts.row_of_cards(page, kept, hand)
        parts.row_of_cards(page, option.cards, away, dict.fromkeys(option.cards, colour))
        keeps = "You kept" if label == "You" else "Better to keep"
        page.text(keeps, hand.middle, hand.y - 20, 16, colour, "center")
        page.text(f"To {crib}", away.middle, away.y - 20, 16, colour, "center")


def _peg(page: Painter, decision: Peg, felt: Area) -> None:
    if decision.pile:
        _caption(page, f"On the table: {running_total(decision.pile)}", felt, 22)
        parts.row_of_cards(page, decision.pile, _row(felt, 40, 98))
    else:
        _caption(page, "You lead a new round", felt, 84)
    _hand(page, decision, _row(felt, 170, 118))


def _miscount(page: Painter, decision: Miscount, felt: Area) -> None:
    cards = (*decision.hand, decision.starter) if decision.starter else decision.hand
    if decision.starter:
        _caption(page, "The four cards, and the starter", felt, 80)
    elif decision.claim.played:
        _caption(page, f"On the table: {running_total(decision.hand)}", felt, 80)
    parts.row_of_cards(page, cards, _row(felt, 106, 112))


def _trick(page: Painter, decision: TrickCard, felt: Area, trumps: str | None) -> None:
    held = len(decision.hand) - bool(decision.led)
    mine: tuple[Card | None, ...] = decision.other_hand or (None,) * held
    parts.row_of_cards(page, mine, _row(felt, 14, 76))

    middle = Area(felt.middle - 50, felt.y + (104 if decision.exact else 122), 100, 84)
    beside = middle.y + middle.height / 2
    if decision.led:
        parts.row_of_cards(page, [decision.led], middle)
        page.text("I led", middle.x + 6, beside, 16, _CAPTION, "midright")
    else:
        page.text("Your lead", felt.middle, beside, 16, _CAPTION, "center")
    if decision.face_up:
        parts.row_of_cards(page, [decision.face_up], middle._replace(x=felt.x + 8))
        page.text("To be won", felt.x + 102, beside, 16, _CAPTION)
    rule = f"Trumps: {prose.SIGNS[trumps]}" if trumps else "Each ♥ costs 1, and Q♠ 5"
    prose.write(page, rule, felt.right - 24, beside, 16, _CAPTION, align=1)

    spots = _hand(page, decision, _row(felt, 208 if decision.exact else 240, 76))
    if decision.exact:
        totals = {option.cards[0]: option.total for option in decision.options}
        for card, spot in zip(decision.hand, spots, strict=True):
            if card in totals:
                ink = GOOD if totals[card] == decision.best.total else BAD
                page.text(str(totals[card]), spot.middle, spot.bottom + 44, 18, ink, "center")
        unit = "tricks" if decision.game is Game.WHIST else "penalty"
        words = f"Under each card: your {unit} at the end, if we both play perfectly"
        page.text(words, felt.middle, felt.bottom - 17, 14, _CAPTION, "center")


def _hand(page: Painter, decision: Decision, area: Area) -> list[Area]:
    """Cards that could not be played are dim, and those that matter have a tag."""
    legal = [option.cards[0] for option in decision.options]
    rings = parts.rings(decision)
    others = [card for card in decision.hand if card not in legal]
    spots = parts.row_of_cards(page, decision.hand, area, rings, others)
    for card, spot in zip(decision.hand, spots, strict=True):
        if card in rings:
            other = "Coach" if decision.cost is None else "Better"
            tag = "You" if card in decision.chosen.cards else other
            page.box((spot.middle - 29, spot.bottom + 8, 58, 21), rings[card], 10)
            page.text(tag, spot.middle, spot.bottom + 19, 14, PANEL, "center")
    return spots
