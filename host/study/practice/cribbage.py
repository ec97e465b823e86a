"""Cribbage's drills. Their positions come from deals that the coach plays against itself."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from host.games.cards import PACK, Card, Cards, without
from host.games.cribbage import DEALT_CARDS, KEPT_CARDS
from host.games.table import Pair, Side
from host.study.pages.blocks import Block, Box, Button, Columns, Felt, Keypad, Text, Tone
from host.study.practice.drill import (
    GLANCE,
    LEVELS,
    AnswerLink,
    Drill,
    Marked,
    by_the_gap,
    is_right,
)
from host.study.record.cribbage import GAME_HOLE
from host.study.review.cribbage.miscount import ToCount, reckoning
from host.study.review.cribbage.positions import Discard, Peg
from host.study.review.cribbage.scoring import TOP_TOTAL, pegs, playable, points_of, running_total
from host.study.review.cribbage.words import named
from host.study.review.judgement import Ask
from host.study.review.position import Choice, Position

_LAST_HOLES = range(105, GAME_HOLE)
_EARLIER_HOLES = range(95)
_MOST_APART = 15
_CLAIMS = range(30)
_ROWS_OF_CLAIMS = 3
_COMBINATIONS_A_LEVEL = 2


def _discards(holes: range, dice: Random) -> tuple[list[Discard], Card]:
    """Each side's position, and the starter."""
    first = dice.choice(holes)
    scores = Pair(first, dice.choice([n for n in holes if abs(n - first) <= _MOST_APART]))
    starter, *cards = dice.sample(PACK, 1 + len(Side) * DEALT_CARDS)
    return [
        Discard(
            scores=Pair(scores[side], scores[side.other]),
            hand=tuple(sorted(cards[side :: len(Side)])),
            own_crib=side is Side.ME,
        )
        for side in Side
    ], starter


def _thrown(discard: Discard, ask: Ask) -> Cards:
    return discard.rate(ask, GLANCE, shortlist=True).choices[0].cards


def _hands_to_count(dice: Random, ask: Ask) -> list[ToCount]:
    discards, starter = _discards(_EARLIER_HOLES, dice)
    crib = tuple(sorted(card for each in discards for card in _thrown(each, ask)))
    held = [(without(each.hand, crib), False) for each in discards]
    return [
        ToCount(scores=discards[0].scores, hand=cards, starter=starter, is_crib=is_crib)
        for cards, is_crib in [*held, (crib, True)]
    ]


def _whole_deal(holes: range, dice: Random, ask: Ask) -> list[Position]:
    """Both discards, and every turn of the play until someone is out."""
    discards, starter = _discards(holes, dice)
    thrown = [_thrown(each, ask) for each in discards]
    seats = [
        Peg(
            scores=each.scores,
            hand=without(each.hand, cards),
            own_crib=each.own_crib,
            kept=without(each.hand, cards),
            laid_away=cards,
            starter=starter,
        )
        for each, cards in zip(discards, thrown, strict=True)
    ]
    met: list[Position] = [*discards]
    while len(seats[0].played) < len(Side) * KEPT_CARDS and max(seats[0].scores) < GAME_HOLE:
        mover, other = seats if seats[0].legal else seats[::-1]
        met.append(mover)
        cards = mover.choices(ask, GLANCE)[0].cards if mover.legal[1:] else mover.legal
        hand, pile = without(mover.hand, cards), mover.pile + cards
        goes_on = bool(playable(hand + other.hand, pile))
        points = points_of(pegs(pile)) + (not goes_on and running_total(pile) < TOP_TOTAL)
        you, me, played = mover.scores.you + points, mover.scores.me, mover.played + cards
        seats = [
            replace(other, scores=Pair(me, you), played=played, pile=pile * goes_on),
            replace(mover, scores=Pair(you, me), played=played, pile=pile * goes_on, hand=hand),
        ]
    return met


def _hardness(position: Position, choices: Sequence[Choice]) -> int:
    """It is harder if what counts most in the hand, or pegs most at once, is wrong."""
    tempting = max(choices, key=lambda each: next(iter(each.parts.values())))
    return by_the_gap(choices) + 2 * (not is_right(tempting))


def _is_late(position: Position) -> bool:
    return max(position.scores) >= _LAST_HOLES.start


@dataclass(frozen=True)
class Counting(Drill):
    """Its answer is a number."""

    def question(self, position: Position, begun: str, link: AnswerLink) -> Sequence[Block]:
        keys = [Button(str(claim), link(str(claim))) for claim in _CLAIMS]
        return [Felt(position.known), Keypad(keys, len(keys) // _ROWS_OF_CLAIMS)]

    def prepare(self, position: Position, ask: Ask) -> None:
        """The coach is not needed."""

    def mark(self, position: Position, answer: str, ask: Ask) -> Marked | None:
        assert isinstance(position, ToCount)
        if answer not in map(str, _CLAIMS):
            return None
        due, scored = points_of(position.scored), position.scored
        verdict = Text(f"Right: {due}", Tone.GOOD)
        if int(answer) != due:
            verdict = Text(f"It is {due}, not {answer}", Tone.BAD)
        words = Text(f"It scores for {named(scored)}." if scored else "Nothing in it scores.")
        lines = Box([words, reckoning(scored, due, int(answer))])
        return Marked(int(answer) == due, verdict, [Columns([[Felt(position.known)], [lines]])])

    def _fits(self, position: Position, levels: range, ask: Ask) -> bool:
        return self.hardness(position, ()) in levels


def _by_combinations(position: Position, choices: Sequence[Choice]) -> int:
    assert isinstance(position, ToCount)
    return min(max(-(-len(position.scored) // _COMBINATIONS_A_LEVEL), 1), LEVELS[-1])


DRILLS = (
    Drill(
        "discards",
        "Discards",
        (Discard,),
        lambda dice, ask: _discards(_EARLIER_HOLES, dice)[0],
        _hardness,
        lambda position: not _is_late(position),
    ),
    Counting("counting", "Counting", (ToCount,), _hands_to_count, _by_combinations, patience=120),
    Drill(
        "pegging",
        "Pegging",
        (Peg,),
        partial(_whole_deal, _EARLIER_HOLES),
        _hardness,
        lambda position: not _is_late(position),
        patience=48,
    ),
    Drill(
        "last-holes",
        "The last holes",
        (Discard, Peg),
        partial(_whole_deal, _LAST_HOLES),
        _hardness,
        _is_late,
    ),
)
