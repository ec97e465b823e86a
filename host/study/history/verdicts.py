"""Having the history's games judged, so that it can say what mistakes cost."""

from collections.abc import Iterator
from math import fsum

from host.errors import UserError, error_message
from host.games.cards import card_names
from host.study.history.entry import Mistake, Verdict
from host.study.history.rating import errors_in
from host.study.history.store import History
from host.study.practice.puzzles import Puzzle
from host.study.review.judgement import Ask, Review, judging

_DIGITS = 4


def judge_unjudged(history: History, ask: Ask) -> Iterator[None]:
    """Give each game that lacks one its verdict, the last kept first. It yields between steps."""
    unjudged = [entry.number for entry in history.entries() if not entry.is_judged]
    for number in sorted(unjudged, reverse=True):
        try:
            record = history.record(number)
            for review in judging(record, ask):
                latest = review
                yield
        except UserError as error:
            history.report(f"Game {number} of the history cannot be judged: {error_message(error)}")
        else:
            history.set_verdict(number, record, verdict_of(latest), mistakes_of(latest))


def verdict_of(review: Review) -> Verdict:
    best = max(review.hands, key=lambda count: count.points, default=None)
    unaided = [each for each in review.decisions if not each.hinted]
    return Verdict(
        cost=float(review.cost),
        hands=len(review.hands),
        hand_points=sum(count.points for count in review.hands),
        cribs=len(review.cribs),
        crib_points=sum(count.points for count in review.cribs),
        best_hand=best.points if best else 0,
        best_cards=card_names(best.cards) if best else "",
        chance_cost=round(fsum(each.chosen.charge for each in unaided), _DIGITS),
        errors=round(errors_in(unaided), _DIGITS),
        decisions=sum(bool(each.choices) for each in unaided),
    )


def mistakes_of(review: Review) -> list[Mistake]:
    """In the order of the game."""
    found = []
    for place, each in enumerate(review.decisions):
        if each.grade and each.theme:
            cost = round(float(each.chosen.chance_cost), _DIGITS)
            puzzle = Puzzle.of(review.record.game, each.position)
            kept = (puzzle.drill.name, puzzle.pack()) if puzzle else ("", "")
            found.append(Mistake(place, each.theme, cost, review.heading(each), *kept))
    return found
