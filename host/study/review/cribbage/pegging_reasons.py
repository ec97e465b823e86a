"""Why one card of the pegging is better than another.

The difference is split into what is pegged now, my reply, your answer to that, the gos, and the
rest. The largest part is the reason. Those that a player can see at a glance count for more.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from math import fsum
from typing import TYPE_CHECKING, NamedTuple

from host.games.cards import PACK, Card, Cards, labels, without
from host.games.cribbage import KEPT_CARDS
from host.games.table import Pair, Side
from host.study.record.cribbage import GAME_HOLE
from host.study.review.cribbage.ratings import Figures, Rating
from host.study.review.cribbage.scoring import (
    TOP_TOTAL,
    Combination,
    Kind,
    pegs,
    playable,
    points_of,
    running_total,
)
from host.study.review.cribbage.words import (
    Reason,
    Theme,
    any_of,
    card_count,
    named,
    tenths,
    two_percents,
)
from host.study.words import percent

if TYPE_CHECKING:
    from host.study.review.cribbage.positions import Peg

_GO = 0
_OFFERED = {
    Kind.FIFTEEN: Theme.OFFERED_FIFTEEN,
    Kind.THIRTY_ONE: Theme.OFFERED_31,
    Kind.RUN: Theme.OFFERED_RUN,
    Kind.PAIR: Theme.OFFERED_PAIR,
    Kind.PAIR_ROYAL: Theme.RISKY_PAIR,
    Kind.DOUBLE_PAIR_ROYAL: Theme.RISKY_PAIR,
}
_TEN_SHORT = (5, 21)
_PLAINNESS = {"now": 1, "reply": 1, "answer": 0.5, "goes": 0.5, "rest": 0.4}
_WORTH_NAMING = 0.05
_OUT = 100
"""What going out is worth, beside points."""


class _Exchange(NamedTuple):
    """A reply of mine, and your richest answer to it."""

    rank: int
    chance: float
    scored: list[Combination]
    answer: Card | None
    answered: list[Combination]


@dataclass(frozen=True)
class _Line:
    """What follows one card."""

    position: "Peg"
    rating: Rating

    @property
    def card(self) -> Card:
        return self.rating.cards[0]

    @property
    def label(self) -> str:
        return self.card.label

    @property
    def pile(self) -> Cards:
        return (*self.position.pile, self.card)

    @property
    def left(self) -> Cards:
        return without(self.position.hand, [self.card])

    @cached_property
    def exchanges(self) -> list[_Exchange]:
        found = []
        for rank, chance in enumerate(self.rating.replies):
            if chance:
                pile = _going_on(self.pile) + ((Card(rank, "C"),) if rank != _GO else ())
                scored, pile = pegs(pile) if rank != _GO else [], _going_on(pile)
                answers = {card: pegs((*pile, card)) for card in playable(self.left, pile)}
                card = max(answers, key=lambda each: points_of(answers[each]), default=None)
                found.append(_Exchange(rank, chance, scored, card, answers[card] if card else []))
        return found

    def parts(self, weights: Figures) -> dict[str, float]:
        """The last two take each side's points alike, having no figures for them apart."""
        now = pegs(self.pile)
        reply = fsum(each.chance * points_of(each.scored) for each in self.exchanges)
        answer = fsum(each.chance * points_of(each.answered) for each in self.exchanges)
        goes = self.rating.goes - _for_31(now)
        goes -= fsum(e.chance * (_for_31(e.answered) - _for_31(e.scored)) for e in self.exchanges)
        yours, mine = self.rating.pegs.you - points_of(now) - answer, self.rating.pegs.me - reply
        goes *= sum(weights) / 2
        return {
            "now": weights.you * points_of(now),
            "reply": -weights.me * reply,
            "answer": weights.you * answer,
            "goes": goes,
            "rest": weights.you * yours - weights.me * mine - goes,
        }


def reason_for(
    position: "Peg", holds: Sequence[float], better: Rating, worse: Rating, weights: Figures
) -> Reason:
    """Who pegs out, if that is at stake. Otherwise the part in which the better gains most."""
    good, bad = _Line(position, better), _Line(position, worse)
    if reason := _pegging_out(good, bad):
        return reason
    gains, losses = good.parts(weights), bad.parts(weights)
    gaps = {each: _PLAINNESS[each] * (gains[each] - losses[each]) for each in gains}
    gaps["rest"] = max(gaps["rest"], _WORTH_NAMING)
    part = max(gaps, key=gaps.__getitem__)
    cards_left = KEPT_CARDS - len(without(position.played, position.kept))
    is_plain = part in ("now", "reply") and max(*better.goes_out, *worse.goes_out) < 1 / 2
    if cards_left <= 1 and not is_plain and (reason := _last_card(good, bad, holds, weights)):
        return reason
    explain = {"now": _now, "reply": _reply, "answer": _answer, "goes": _goes, "rest": _rest}
    theme, words = explain[part](good, bad)
    if (declined := worse.parts["now"] - better.parts["now"]) > 0 and better.total > worse.total:
        words += f" That outweighs the {declined:g} more that {bad.label} pegs now."
    return Reason(theme, words)


def _going_on(pile: Cards) -> Cards:
    return () if running_total(pile) == TOP_TOTAL else pile


def _for_31(scored: list[Combination]) -> int:
    return points_of(each for each in scored if each.kind is Kind.THIRTY_ONE)


def _unseen(position: "Peg", ranks: Sequence[int]) -> str:
    seen = (*position.kept, *position.laid_away, position.starter, *position.played)
    cards = sum(card.rank in ranks for card in without(PACK, seen))
    return f"{any_of(ranks)} ({card_count(cards)})"


def _pegging_out(good: _Line, bad: _Line) -> Reason | None:
    position = good.position
    you, me = (GAME_HOLE - score for score in position.scores)
    if good.rating.parts["now"] >= you:
        return Reason(Theme.NOT_OUT, f"{good.label} wins at once, with {named(pegs(good.pile))}.")
    few, many = ([e for e in each.exchanges if points_of(e.scored) >= me] for each in (good, bad))
    risk = fsum(each.chance for each in many) - fsum(each.chance for each in few)
    if risk <= 0 or risk < (bad.rating.chance_cost - good.rating.chance_cost) / 2:
        return None
    safer = f"only {_unseen(position, [each.rank for each in few])}" if few else "nothing"
    return Reason(
        Theme.LET_OUT,
        f"On {bad.label} I peg out at once with {_unseen(position, [e.rank for e in many])};"
        f" on {good.label}, with {safer}.",
    )


def _now(good: _Line, bad: _Line) -> Reason:
    scored, other = pegs(good.pile), points_of(pegs(bad.pile))
    words = (
        f"{good.label} pegs {points_of(scored)} at once, for {named(scored)};"
        f" {bad.label} pegs {other or 'nothing'}."
    )
    risk, safe = (fsum(e.chance * points_of(e.scored) for e in g.exchanges) for g in (good, bad))
    if 1 / 2 <= risk - safe < points_of(scored) - other:
        words += f" It is worth the risk: my reply averages only {tenths(risk - safe)} more."
    return Reason(Theme.PASSED_POINTS, words)


def _reply(good: _Line, bad: _Line) -> Reason:
    given = Counter[Kind]()
    for line, sign in ((bad, 1000), (good, -1000)):
        for exchange in line.exchanges:
            for each in exchange.scored:
                given[each.kind] += round(sign * exchange.chance * each.points)
    offered = {each.kind for exchange in bad.exchanges for each in exchange.scored}
    if not offered:
        return _rest(good, bad)
    kind = max(sorted(offered), key=given.__getitem__)
    threats = [e for e in bad.exchanges if any(each.kind is kind for each in e.scored)]
    total, theme = running_total(bad.pile), _OFFERED[kind]
    if kind is Kind.FIFTEEN and not bad.position.pile:
        theme = Theme.LED_INTO_FIFTEEN
    elif kind in (Kind.FIFTEEN, Kind.THIRTY_ONE) and total in _TEN_SHORT:
        theme = Theme.LEFT_5_OR_21
    is_sum = kind in (Kind.FIFTEEN, Kind.THIRTY_ONE)
    points = sorted({points_of(each.scored) for each in threats})
    makes = f"makes the count {total}, and " * (is_sum and bool(bad.position.pile))
    words = (
        f"{bad.label} {makes}lets me make {kind if is_sum else f'a {kind}'} with"
        f" {_unseen(bad.position, [each.rank for each in threats])},"
        f" for {points[0]}{' or more' * (len(points) > 1)}."
    )
    if not any(each.scored for each in good.exchanges):
        return Reason(theme, f"{words} Nothing that I can hold scores on {good.label}.")
    often, seldom = (fsum(e.chance for e in line.exchanges if e.scored) for line in (bad, good))
    if often > seldom + 0.05:
        first, second = two_percents(often, seldom)
        return Reason(
            theme, f"{words} In all I score on it {first} of the time; on {good.label}, {second}."
        )
    more, less = (fsum(e.chance * points_of(e.scored) for e in g.exchanges) for g in (bad, good))
    return Reason(
        theme, f"{words} My reply to it averages {tenths(more)}; to {good.label}, {tenths(less)}."
    )


def _answer(good: _Line, bad: _Line) -> Reason:
    traps: dict[tuple[Card, str, int, bool], list[_Exchange]] = defaultdict(list)
    for each in good.exchanges:
        if each.answer and (points := points_of(each.answered)):
            traps[each.answer, named(each.answered), points, each.rank == _GO].append(each)
    if not traps:
        return _rest(good, bad)
    trap = max(traps, key=lambda each: each[2] * fsum(reply.chance for reply in traps[each]))
    (card, kinds, points, is_go), ranks = trap, [each.rank for each in traps[trap]]
    reply = "say go" if is_go else f"play {any_of(ranks)}"
    more, less = (fsum(e.chance * points_of(e.answered) for e in g.exchanges) for g in (good, bad))
    return Reason(
        Theme.NO_TRAP,
        f"{good.label} sets up your next card: if I {reply}, {card.label} makes {kinds} for"
        f" {points}. Your next card averages {tenths(more)} after it, and {tenths(less)} after"
        f" {bad.label}.",
    )


def _goes(good: _Line, bad: _Line) -> Reason:
    gain = f"In gos and 31s it gains {tenths(good.rating.goes - bad.rating.goes)} on average."
    often, seldom = (line.rating.replies[_GO] for line in (good, bad))
    if often > seldom + 0.1:
        first, second = two_percents(often, seldom)
        words = (
            f"{good.label} takes the count to {running_total(good.pile)}, where I must say go"
            f" {first} of the time; on {running_total(bad.pile)}, after {bad.label}, {second}."
        )
    elif running_total([bad.card]) < running_total([good.card]):
        words = (
            f"Play {good.label} while it fits, and save {bad.label}: a lower card can still be"
            f" played near 31. {gain}"
        )
    else:
        stuck, more = (fsum(e.chance for e in g.exchanges if not e.answer) for g in (good, bad))
        first, second = two_percents(1 - stuck, 1 - more)
        room = (
            f"you can play again in this round {first} of the time, and after {bad.label} {second}"
        )
        if more <= stuck + 0.1:
            room = f"you keep {labels(good.left)}, and are likelier to play last"
        words = f"After {good.label} {room}. {gain}"
    return Reason(Theme.LOST_GO, words)


def _rest(good: _Line, bad: _Line) -> Reason:
    def merits(cards: Cards) -> list[str]:
        pairs = list(combinations(sorted(cards), 2))
        sums = {running_total(pair) for pair in pairs}
        gaps = {high.rank - low.rank for low, high in pairs}
        facts = [
            (0 in gaps, "a pair can score for itself, or make three of a kind"),
            (5 in sums, "with any 10 or court card of mine, they make fifteen"),
            (11 in sums, "a magic eleven, which makes 31 with two tens"),
            (15 in sums, "together they make fifteen"),
            (bool(gaps & {1, 2}), "close cards can make a run"),
            (all(card.rank != 5 for card in cards), "a 5 is awkward to have left"),
        ]
        return [words for holds, words in facts if holds]

    merit = next((f": {each}" for each in merits(good.left) if each not in merits(bad.left)), "")
    if not merit and running_total(good.left) < running_total(bad.left):
        merit = ": lower cards fit more counts"
    better, worse = good.rating.pegs, bad.rating.pegs
    return Reason(
        Theme.WRONG_ORDER,
        f"Play {good.label} now, and keep {labels(sorted(good.left))}{merit}. You then peg"
        f" {tenths(better.you)} to my {tenths(better.me)}; after {bad.label},"
        f" {tenths(worse.you)} to my {tenths(worse.me)}.",
    )


def _last_card(good: _Line, bad: _Line, holds: Sequence[float], weights: Figures) -> Reason | None:
    """With one card of mine to come, or none, each way can be played to its end."""
    needs = Pair(*(GAME_HOLE - score for score in good.position.scores))

    def worth(pegged: Pair) -> float:
        outs = (pegged.you >= needs.you) - (pegged.me >= needs.me)
        return _OUT * outs or weights.you * pegged.you - weights.me * pegged.me

    def after(card: Card, side: Side, pile: Cards, hands: list[Cards], pegged: Pair) -> Pair:
        pile, hands = (*pile, card), [without(hand, [card]) for hand in hands]
        able = [each for each in (side.other, side) if playable(hands[each], pile)]
        points = points_of(pegs(pile)) + (not able and running_total(pile) < TOP_TOTAL)
        pegged = Pair(*(pegged[each] + points * (each is side) for each in Side))
        if not able:
            pile, able = (), [each for each in (side.other, side) if hands[each]]
        if not able or pegged[side] >= needs[side]:
            return pegged
        cards = playable(hands[able[0]], pile)
        return max((after(each, able[0], pile, hands, pegged) for each in cards), key=worth)

    position = good.position
    endings: dict[tuple[Pair, ...], list[int]] = defaultdict(list)
    for rank in [rank for rank, chance in enumerate(holds) if chance] or [_GO]:
        hands = [position.hand, (Card(rank, "?"),) if rank != _GO else ()]
        both = [after(g.card, Side.YOU, position.pile, hands, Pair(0, 0)) for g in (good, bad)]
        endings[tuple(both)].append(rank)

    def gain(ends: tuple[Pair, ...]) -> float:
        return (worth(ends[0]) - worth(ends[1])) * (fsum(holds[r] for r in endings[ends]) or 1)

    def told(pegged: Pair) -> str:
        if pegged.you >= needs.you or pegged.me >= needs.me:
            return "you peg out" if pegged.you >= needs.you else "I peg out"
        return f"you peg {pegged.you or 'nothing'} and I peg {pegged.me or 'nothing'}"

    ends = max(endings, key=gain)
    if gain(ends) <= 0:
        return None
    case = "I have no card left:"
    if any(ranks := endings[ends]):
        likely = percent(min(fsum(holds[rank] for rank in ranks), 1))
        case = f"If my last card is {any_of(ranks)} ({likely} likely), then"
        if len(endings) > 1 and min(map(gain, endings)) >= 0:
            case = f"{good.label} does at least as well in the play, whatever I hold. {case}"
    swing = ends[0].you - ends[0].me - ends[1].you + ends[1].me
    return Reason(
        Theme.LOST_GO if swing <= 2 and good.rating.goes > bad.rating.goes else Theme.WRONG_ORDER,
        f"{case} after {good.label} {told(ends[0])}; after {bad.label} {told(ends[1])}.",
    )
