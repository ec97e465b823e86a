"""Endings of Cribbage whose answer can be proved, by a referee that shares nothing with the coach.

The player has two cards and the other side one, so all is forced after the choice. One card is
right if it does at least as well whatever that last card is, and sometimes better.
"""

from collections.abc import Iterator
from itertools import count, islice
from random import Random
from statistics import fmean
from typing import NamedTuple

from host.games.cards import PACK, Card, card_names
from host.games.cribbage import Rules
from tools.arena.cribbage.seat import Played, Player, Seat
from tools.referee.cribbage_points import (
    GAME_POINTS,
    TOP_TOTAL,
    hand_points,
    play_points,
    total_of,
)

_YOU, _OTHER = 0, 1
_SKUNK_LINES = {"original": (61,), "club": (61, 91)}


class Ending(NamedTuple):
    question: tuple[str, bool, str, str, str, str, str]
    """As `analyse` takes it: hand, dealer, scores, rules, laid away, starter, played."""
    right: Card
    seat: Seat


class _Table(NamedTuple):
    hands: tuple[list[Card], ...]
    pile: list[Card]
    turn: int

    def fitting(self, side: int) -> list[Card]:
        return [card for card in self.hands[side] if total_of([*self.pile, card]) <= TOP_TOTAL]

    def after(self, card: Card) -> "tuple[_Table, int]":
        """With the points that the card pegs, its go included."""
        hands = tuple([each for each in hand if each != card] for hand in self.hands)
        table = _Table(hands, [*self.pile, card], 1 - self.turn)
        points = play_points(table.pile)
        if not (table.fitting(_YOU) or table.fitting(_OTHER)):
            points += total_of(table.pile) < TOP_TOTAL
            table = table._replace(pile=[])
        return table if table.fitting(table.turn) else table._replace(turn=self.turn), points


def endings(seed: int) -> Iterator[Ending]:
    """Without end. Every second one is about a skunk."""
    chance = Random(f"endings {seed}")
    for number in count():
        while not (ending := _try_a_deal(chance, at_skunk_line=number % 2 == 1)):
            pass
        yield ending


def opponents_marks(player: Player, how_many: int, seed: int) -> tuple[float, float]:
    """The share that a player gets right, of those about the game and of those about a skunk."""
    marks = [player.play(each.seat) == each.right for each in islice(endings(seed), how_many)]
    return fmean(marks[::2]), fmean(marks[1::2])


def _try_a_deal(chance: Random, at_skunk_line: bool) -> Ending | None:
    cards, dealer = chance.sample(PACK, 11), chance.choice([_YOU, _OTHER])
    kept, laid_away, starter = (cards[:4], cards[4:8]), cards[8:10], cards[10]
    table, played = _Table(kept, [], 1 - dealer), []
    while len(table.hands[_OTHER]) > 1 or (table.turn == _OTHER and table.hands[_YOU]):
        played.append(chance.choice(table.fitting(table.turn)))
        table, _ = table.after(played[-1])
    choices = table.fitting(_YOU)
    if len(choices) != 2 or [len(hand) for hand in table.hands] != [2, 1]:
        return None
    rules = chance.choice(list(_SKUNK_LINES))
    scores = [GAME_POINTS - chance.randint(1, 12) for _ in kept]
    if at_skunk_line:
        scores[chance.randrange(2)] = chance.choice(_SKUNK_LINES[rules]) - chance.randint(1, 8)

    gains = set()
    shown = [card for card in played if card in kept[_OTHER]]
    for last in (card for card in PACK if card not in [*kept[_YOU], *laid_away, starter, *shown]):
        hands = kept[_YOU], [*shown, last]
        if now := _replayed(_Table(hands, [], 1 - dealer), played, table):
            counts = [(side, hand_points(hands[side], starter)) for side in (1 - dealer, dealer)]
            first, second = (_end(now, card, scores, counts) for card in choices)
            gains.add(_gain(first, second, rules))
    wanted = 1 if at_skunk_line else 2
    for right, sign in zip(choices, (1, -1), strict=True):
        if all(sign * gain >= 0 for gain in gains) and sign * wanted in gains:
            setting = card_names(kept[_YOU]), dealer == _YOU, "{}-{}".format(*scores), rules
            question = (*setting, card_names(laid_away), str(starter), card_names(played))
            plays = [Played(card, by_other=card in shown) for card in played]
            seat = Seat(
                table.hands[_YOU],
                dealer == _YOU,
                scores[_YOU],
                scores[_OTHER],
                laid_away,
                starter,
                plays,
            )
            seat.pile, seat.rules = table.pile, Rules[rules.upper()]
            return Ending(question, right, seat)
    return None


def _replayed(table: _Table, played: list[Card], seen: _Table) -> _Table | None:
    """None if the play could not have gone so, with these hands."""
    for card in played:
        if card not in table.fitting(table.turn):
            return None
        table, _ = table.after(card)
    return table if (table.pile, table.turn) == (seen.pile, seen.turn) else None


def _end(table: _Table, card: Card, scores: list[int], counts: list[tuple[int, int]]) -> list[int]:
    """The scores when the game is over, or else when only the crib is left to count."""
    scoring, cards = [], [card]
    while cards:
        side, (table, points) = table.turn, table.after(cards[0])
        scoring.append((side, points))
        cards = table.fitting(table.turn)
    scores = scores.copy()
    for side, points in [*scoring, *counts]:
        if max(scores) < GAME_POINTS:
            scores[side] += points
    return scores


def _gain(first: list[int], second: list[int], rules: str) -> float:
    """The games that the first end gains. It is a half if it is only surely no worse, and not a
    number if nothing can be proved."""
    worths = [_worth(scores, rules) for scores in (first, second)]
    if all(worths):
        return worths[0] - worths[1]
    if first == second:
        return 0
    for sign, (one, other) in ((1, (first, second)), (-1, (second, first))):
        is_ahead = one[_YOU] >= other[_YOU] and one[_OTHER] <= other[_OTHER]
        no_skunk = min(*one, *other) >= max(_SKUNK_LINES[rules])
        is_settled = one[_YOU] >= GAME_POINTS or other[_OTHER] >= GAME_POINTS
        if (is_ahead and not any(worths)) or (no_skunk and is_settled):
            return sign / 2
    return float("nan")


def _worth(scores: list[int], rules: str) -> int:
    """0 if the game goes on."""
    if max(scores) < GAME_POINTS:
        return 0
    games = 1 + sum(min(scores) < line for line in _SKUNK_LINES[rules])
    return games if scores[_YOU] >= GAME_POINTS else -games
