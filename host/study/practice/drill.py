"""A drill: one kind of position, with how it is found, put to the player and marked."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from host.errors import UserError
from host.games.cards import SUITS, Cards, card_names, without
from host.study.pages.blocks import Block, Face, Felt, Pile, Text, Tone
from host.study.review.judgement import LEAST_CHANCE_COSTS, Ask, Grade, grade_of
from host.study.review.pages import explanation
from host.study.review.position import Choice, Position

LEVELS = range(1, 6)
GLANCE = 0.03
"""The coach's effort while it plays for a position, as a share of a review's."""

_WRONG = LEAST_CHANCE_COSTS[Grade.DOUBTFUL]
_MATTERS = 0.015
_LEAST_MARGIN, _MARGIN_IN_ERRORS = 0.001, 1.5
_PLAINLY_WRONG = (0.04, 0.02)
_EFFORTS = (GLANCE, 0.2, 1)

AnswerLink = Callable[[str], str]
"""Gives the link for an answer, or for the start of one."""


class Marked(NamedTuple):
    is_right: bool
    verdict: Text
    blocks: Sequence[Block]


def by_the_gap(choices: Sequence[Choice]) -> int:
    """From 1 to 3: the nearer the best wrong choice comes to being right, the harder."""
    gap = min(each.chance_cost for each in choices if not is_right(each))
    return 1 + sum(gap < plain for plain in _PLAINLY_WRONG)


def is_right(choice: Choice) -> bool:
    return grade_of(choice.charge) is None


@dataclass(frozen=True)
class Drill:
    name: str
    """As `practise` takes it. Histories hold it, so it never changes."""
    title: str
    kinds: tuple[type[Position], ...]
    deal: Callable[[Random, Ask], Sequence[Position]]
    """Plays a little, and gives the positions that it met."""
    hardness: Callable[[Position, Sequence[Choice]], int]
    """One of LEVELS, for a position with a wrong choice in it."""
    applies: Callable[[Position], bool] = lambda position: True
    suits: str = SUITS
    """Those that the rules treat alike."""
    patience: int = 12
    """How many positions it rejects before it takes one of a neighbouring level."""

    def covers(self, position: Position) -> bool:
        return isinstance(position, self.kinds) and self.applies(position)

    def find(self, level: int, dice: Random, ask: Ask) -> Iterator[Position | None]:
        """None while it looks, and at last a position. The level gives way if few have it."""
        misses = 0
        while True:
            met = [*filter(self.covers, self.deal(dice, ask))]
            for position in dice.sample(met, len(met)):
                slack = misses // self.patience
                if self._fits(position, range(level - slack, level + slack + 1), ask):
                    yield position
                    return
                misses += 1
                yield None
            yield None

    def question(self, position: Position, begun: str, link: AnswerLink) -> Sequence[Block]:
        """The cards as they lay. Each that can be chosen is a link, which may take it back."""
        picked = _cards(position, begun)

        def face(place: int) -> Face:
            card = position.hand[place]
            if card not in position.legal:
                return Face(str(card), Tone.QUIET)
            answer = without(picked, [card]) if card in picked else (*picked, card)
            tone = Tone.NOTABLE if card in picked else Tone.PLAIN
            return Face(str(card), tone, link=link(card_names(answer)))

        hand = Pile(position.task, [*map(face, range(len(position.hand)))], Tone.NOTABLE)
        return [Felt([*position.known, [hand]])]

    def prepare(self, position: Position, ask: Ask) -> None:
        """Ask now what marking will ask, so that a remembered answer makes that quick."""
        position.choices(ask)

    def mark(self, position: Position, answer: str, ask: Ask) -> Marked | None:
        """None if the answer is not yet whole."""
        if len(cards := _cards(position, answer)) != position.PICKS:
            return None
        decision = position.judge(cards, ask)
        if decision.grade:
            cost = f"{decision.chosen.chance_cost:.0%} of the game"
            verdict = Text(f"Not the best: it gives up {cost}", Tone.BAD)
        else:
            is_best = decision.chosen is decision.best
            verdict = Text("Right" if is_best else "Right: it is close enough", Tone.GOOD)
        return Marked(not decision.grade, verdict, [explanation(replace(decision, theme=None))])

    def _fits(self, position: Position, levels: range, ask: Ask) -> bool:
        """A glance rules out most. No choice may lie so near the line that noise would mark it."""
        if len(position.legal) <= position.PICKS:
            return False
        for effort in _EFFORTS:
            choices = position.choices(ask, effort)
            if all(is_right(each) or each.chance_cost < _MATTERS for each in choices):
                return False
            if self.hardness(position, choices) not in levels or any(
                _is_on_the_line(each, effort) for each in choices
            ):
                return False
        return True


def _is_on_the_line(choice: Choice, effort: float) -> bool:
    """The margin is by the error that a whole review would have."""
    margin = _LEAST_MARGIN + _MARGIN_IN_ERRORS * choice.error * math.sqrt(effort)
    return abs(choice.chance_cost - max(_WRONG, choice.doubt)) < margin


def _cards(position: Position, names: str) -> Cards:
    legal = {str(card): card for card in position.legal}
    if not set(names.split()) <= set(legal):
        raise UserError("those cards cannot be chosen here")
    return tuple(legal[name] for name in dict.fromkeys(names.split()))
