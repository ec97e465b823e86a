"""Why one card was better than another. Each game has its own reasons, early and late."""

from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from host.games.cards import SIGNS, Cards
from host.games.whist import Game
from host.study.review.judgement import grade_of
from host.study.review.tricks import maria, whist
from host.study.review.tricks.choices import CardChoice
from host.study.review.tricks.comparison import Comparison, Reason, height
from host.study.words import amount

if TYPE_CHECKING:
    from host.study.review.tricks.positions import TrickCard

THEMES = (*whist.Theme, *maria.Theme)

_GAMES = {Game.WHIST: (whist, "tricks"), Game.MARIA: (maria, "points")}
_RESULTS = {1: "win", 0.5: "draw", 0: "lose"}


def gone(cards: Cards) -> str:
    """Like "Gone: ♣ 2 9 K  ♥ 10", from cards that are in order."""
    suits = (
        "\N{NO-BREAK SPACE}".join([SIGNS[suit], *(card.label[:-1] for card in run)])
        for suit, run in groupby(cards, lambda card: card.suit)
    )
    return f"Gone: {'  '.join(suits)}"


def explain(
    position: "TrickCard", choices: Sequence[CardChoice], chosen: CardChoice, best: CardChoice
) -> Reason:
    """Why `best` beats the card chosen, or if that was as good, the most tempting that is worse."""
    if _is_worse(position, chosen, best):
        return _compare(Comparison(position, best, chosen))
    close = (
        "" if chosen is best else f"{chosen.card.label} is too close to {best.card.label} to call."
    )
    worse = [choice for choice in choices if _is_worse(position, choice, best)]
    if not worse:
        every = "Every card comes to the same" if position.exact else "Every card is about as good"
        return Reason("", f"{every} here.")
    tempting = min(worse, key=lambda choice: _temptation(choice, best))
    return Reason("", close or _compare(Comparison(position, best, tempting)).words)


def _is_worse(position: "TrickCard", choice: CardChoice, best: CardChoice) -> bool:
    if position.exact:
        return choice.total != best.total
    return grade_of(choice.charge) is not None


def _temptation(choice: CardChoice, best: CardChoice) -> tuple[float, int]:
    """The least bad comes first, and of equals the lowest."""
    return choice.chance_cost + abs(choice.total - best.total) / 100, height(choice.card)


def _compare(both: Comparison) -> Reason:
    game, unit = _GAMES[both.position.variant]
    if not both.position.exact:
        reason: Reason = game.in_the_stock(both)
        return reason
    theme, idea = game.in_the_ending(both)
    (good, bad), better, worse = both.labels, both.better, both.worse
    result, other, score = (
        _RESULTS[better.chance],
        _RESULTS[worse.chance],
        amount(better.total, unit),
    )
    outcome = f"{result} with {score} after {good}, but {other} with {worse.total:g} after {bad}"
    if result == other:
        outcome = f"{result} either way, with {score} after {good} and {worse.total:g} after {bad}"
    return Reason(theme, f"{idea} With best play you {outcome}.")
