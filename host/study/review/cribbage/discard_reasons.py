"""Why one discard is better than another: the hand, the crib or the pegging."""

from collections import Counter
from typing import TYPE_CHECKING

from host.games.cards import PACK, Card, Cards, labels, without
from host.study.record.cribbage import GAME_HOLE
from host.study.review.cribbage.ratings import Figures, Rating
from host.study.review.cribbage.scoring import JACK, Kind, count, points_of, running_total
from host.study.review.cribbage.words import Reason, Theme, any_of, card_count, named, tenths

if TYPE_CHECKING:
    from host.study.review.cribbage.positions import Discard

_BROKEN = {
    Kind.RUN: Theme.BROKE_RUN,
    Kind.FLUSH: Theme.BROKE_FLUSH,
    Kind.PAIR: Theme.BROKE_PAIR,
    Kind.FIFTEEN: Theme.BROKE_FIFTEENS,
}
_PLACES = {"hand": "in the hand", "crib": "in the crib", "pegging": "in the pegging"}
_WORTH_SAYING = 0.5
_FIVE, _LOW = 5, 4
_USUAL_PEGS, _USUAL_DEAL = 2, 16


def reason_for(position: "Discard", better: Rating, worse: Rating, weights: Figures) -> Reason:
    """The part in which the better gains most, and any in which it pays for that."""
    if reason := _counting_out(position, better, worse):
        return reason
    gains = {part: better.parts[part] - worse.parts[part] for part in better.parts}
    # A dealer whom the other side may well count out never sees the hand or the crib.
    # Nor do more points help a hand that is enough as it is.
    counted = (1 - worse.goes_out.me * position.own_crib) * (not _is_enough(position, worse))
    crib_weight = (
        weights.you * counted if position.own_crib else weights.me * (1 - worse.goes_out.you)
    )
    is_racing = max(position.scores) + _USUAL_PEGS >= GAME_HOLE
    pegging = weights.you * (better.pegs.you - worse.pegs.you)
    pegging += weights.me * (worse.pegs.me - better.pegs.me)
    in_the_count = {
        _hand: weights.you * counted * gains["hand"],
        _crib: crib_weight * gains["crib"],
    }
    weighed = {each: gain for each, gain in in_the_count.items() if gain > 0} | {_pegging: pegging}
    part = _pegging if is_racing and position.own_crib else max(weighed, key=weighed.__getitem__)
    theme, words = part(position, better, worse)
    paid = min(gains, key=gains.__getitem__)
    if -gains[paid] >= _WORTH_SAYING and max(worse.goes_out) < 1 / 2 and better.total > worse.total:
        words += f" It is worth giving up {tenths(-gains[paid])} {_PLACES[paid]} for that."
    return Reason(theme, words)


def _kept(position: "Discard", choice: Rating) -> Cards:
    return tuple(sorted(without(position.hand, choice.cards)))


def _counts(position: "Discard", choice: Rating) -> dict[Card, int]:
    """What the four that are kept count, by the starter."""
    kept = _kept(position, choice)
    return {starter: points_of(count(kept, starter)) for starter in without(PACK, position.hand)}


def _is_enough(position: "Discard", choice: Rating) -> bool:
    return min(_counts(position, choice).values()) >= GAME_HOLE - position.scores.you


def _counting_out(position: "Discard", better: Rating, worse: Rating) -> Reason | None:
    """With the first count, what matters is how many starters make the hand big enough."""
    need = GAME_HOLE - position.scores.you
    if position.own_crib or better.goes_out.you <= worse.goes_out.you:
        return None
    good, bad = (list(_counts(position, each).values()) for each in (better, worse))

    def reaching(counts: list[int], target: int) -> int:
        return sum(points >= target for points in counts)

    targets = range(need, max(need - _USUAL_PEGS - 2, 0), -1)
    target = max(targets, key=lambda each: reaching(good, each) - reaching(bad, each))
    more = reaching(good, target) - reaching(bad, target)
    if more <= 0 or more / len(good) < (better.goes_out.you - worse.goes_out.you) / 2:
        return None
    if better.goes_out.you - worse.goes_out.you < worse.chance_cost / 2:
        return None
    keep, other = (labels(_kept(position, each)) for each in (better, worse))
    rest = f", which leaves at most {need - target} to peg," if target < need else ""
    starters = (
        "every starter" if min(good) >= target else f"{reaching(good, target)} starters of 46"
    )
    return Reason(
        Theme.NOT_OUT,
        f"{keep} counts {target} or more{rest} with {starters};"
        f" {other} with {reaching(bad, target) or 'none'}.",
    )


def _hand(position: "Discard", better: Rating, worse: Rating) -> Reason:
    keep, other = (_kept(position, each) for each in (better, worse))
    good, bad = count(keep, None), count(other, None)
    average, lesser = (tenths(each.parts["hand"]) for each in (better, worse))
    if points_of(good) > points_of(bad):
        lost = Counter[Kind]()
        for scored, sign in ((good, 1), (bad, -1)):
            for each in scored:
                lost[each.kind] += sign * each.points
        return Reason(
            _BROKEN[max(_BROKEN, key=lost.__getitem__)],
            f"Keep {labels(keep)}: it holds {points_of(good)} before the cut ({named(good)}), and"
            f" averages {average} after it. {labels(other)} holds {points_of(bad) or 'nothing'},"
            f" and averages {lesser}.",
        )
    counts, others = _counts(position, better), _counts(position, worse)
    by_rank: dict[int, list[int]] = {}
    for starter, points in counts.items():
        by_rank.setdefault(starter.rank, []).append(points - others[starter])
    sure = {rank: min(gains) for rank, gains in by_rank.items()}
    least = max(
        range(1, max(*sure.values(), 1) + 1),
        key=lambda gain: gain * gain * sum(len(by_rank[r]) for r in sure if sure[r] >= gain),
    )
    ranks = [rank for rank in sure if sure[rank] >= least]
    helped = "The starter's suit may add a point"
    if ranks:
        cards = card_count(sum(len(by_rank[rank]) for rank in ranks))
        helped = f"Cutting {any_of(ranks)} ({cards}) puts it at least {least} ahead"
    return Reason(
        Theme.FEW_STARTERS,
        f"Keep {labels(keep)}: the cut does more for it than for {labels(other)}. {helped}, and"
        f" it averages {average} to {lesser}.",
    )


def _crib(position: "Discard", better: Rating, worse: Rating) -> Reason:
    good, bad = (tenths(abs(each.parts["crib"])) for each in (better, worse))
    throw, other = labels(better.cards), labels(worse.cards)
    if position.own_crib:
        _, merit = _merit(better.cards, worse.cards)
        words = f"Feed your own crib. With {throw} in it{merit}, it averages {good}"
        return Reason(Theme.STARVED_CRIB, f"{words}; with {other}, only {bad}.")
    theme, merit = _merit(worse.cards, better.cards)
    words = f"It is my crib. With {other} in it{merit}, it averages {bad}"
    return Reason(theme, f"{words}; {throw} holds it to {good}.")


def _merit(rich: Cards, poor: Cards) -> tuple[Theme, str]:
    """What makes two cards good for a crib, and is not so of the other two."""

    def merits(cards: Cards) -> list[tuple[Theme, str]]:
        low, high = sorted(card.rank for card in cards)
        facts = [
            (_FIVE in (low, high), Theme.GAVE_FIVE, "a 5 makes fifteen with any 10 or court card"),
            (low == high, Theme.GAVE_PAIR, "a pair already"),
            (running_total(cards) == 15, Theme.GAVE_FIFTEEN, "fifteen already"),
            (running_total(cards) == _FIVE, Theme.GAVE_FIVE, "they add up to 5"),
            (high - low == 1, Theme.GAVE_NEIGHBOURS, "they touch, for runs"),
            (high - low == 2, Theme.GAVE_NEIGHBOURS, "one card between them makes a run"),
            (JACK in (low, high), Theme.NO_BALK, "a jack may be his nobs"),
        ]
        return [(theme, f" ({words})") for holds, theme, words in facts if holds]

    return next((each for each in merits(rich) if each not in merits(poor)), (Theme.NO_BALK, ""))


def _pegging(position: "Discard", better: Rating, worse: Rating) -> Reason:
    keep, other = (_kept(position, each) for each in (better, worse))

    def merits(cards: Cards) -> list[tuple[int, str]]:
        ranks = {card.rank for card in cards}
        return [
            (
                sum(card.rank <= _LOW for card in cards),
                "low cards lead safely, and win gos and 31s",
            ),
            (
                -sum(card.rank == _FIVE for card in cards) * (not position.own_crib),
                "a 5 is easily trapped",
            ),
            (
                len({running_total([card]) for card in cards}),
                "a spread of cards answers more of mine",
            ),
            (len(cards) - len(ranks), "a pair sets a trap"),
            (-running_total(cards), "lower cards fit under 31 more often"),
        ]

    pairs = zip(merits(keep), merits(other), strict=True)
    merit = next((f": {words}" for (good, words), (bad, _) in pairs if good > bad), "")
    if better.pegs.you <= worse.pegs.you and better.pegs.me >= worse.pegs.me:
        race = "It pegs no more on average, but does better from this score."
        if max(position.scores) + _USUAL_DEAL >= GAME_HOLE:
            race = "So near the end, the chance of a big peg matters more than the average."
        return Reason(Theme.POOR_PEGGERS, f"Keep {labels(keep)} for the play{merit}. {race}")
    return Reason(
        Theme.POOR_PEGGERS,
        f"Keep {labels(keep)} for the play{merit}. It pegs {tenths(better.pegs.you)} to my"
        f" {tenths(better.pegs.me)}, where {labels(other)} pegs {tenths(worse.pegs.you)} to my"
        f" {tenths(worse.pegs.me)}.",
    )
