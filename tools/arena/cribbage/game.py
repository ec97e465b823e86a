"""Deals and scores a game between two players, showing each only its own seat."""

import random
from collections.abc import Iterator, Sequence

from host.games.cards import PACK
from host.games.cribbage import DEALT_CARDS, Rules
from tools.arena.cribbage.seat import Player, Seat
from tools.referee.cribbage_points import (
    GAME_POINTS,
    JACK,
    TOP_TOTAL,
    hand_points,
    play_points,
    total_of,
)

_Scoring = Iterator[tuple[int, int]]
"""Who scores, and how much, in order. A game may end at any of them."""


def play_game(
    players: Sequence[Player], chance: random.Random, rules: Rules = Rules.ORIGINAL
) -> list[int]:
    """Play to 121 and return the scores. The first player deals first."""
    scores, dealer = [0, 0], 0
    while True:
        cards = chance.sample(PACK, 2 * DEALT_CARDS + 1)
        starter = cards.pop()
        seats = [
            Seat(cards[side::2], side == dealer, *_facing(scores, side), rules=rules)
            for side in (0, 1)
        ]
        for player, seat in zip(players, seats, strict=True):
            seat.lay_away(player.discard(seat))
            seat.starter = starter
        for scorer, points in _play_and_count(players, seats, dealer):
            scores[scorer] += points
            if scores[scorer] >= GAME_POINTS:
                return scores
            seats[scorer].score = seats[1 - scorer].other_score = scores[scorer]
        dealer = 1 - dealer


def _facing(scores: list[int], side: int) -> tuple[int, int]:
    return scores[side], scores[1 - side]


def _play_and_count(players: Sequence[Player], seats: list[Seat], dealer: int) -> _Scoring:
    starter, kept = seats[0].starter, [list(seat.hand) for seat in seats]
    if starter and starter.rank == JACK:
        yield dealer, 2
    yield from _play(players, seats, leader=1 - dealer)
    for side in (1 - dealer, dealer):
        yield side, hand_points(kept[side], starter)
    yield dealer, hand_points(seats[0].discards + seats[1].discards, starter, crib=True)


def _play(players: Sequence[Player], seats: list[Seat], leader: int) -> _Scoring:
    side = leader
    while any(seat.hand for seat in seats):
        if playable := seats[side].playable:
            card = players[side].play(seats[side]) if len(playable) > 1 else playable[0]
            if card not in playable:
                raise ValueError(f"{card} cannot be played on {seats[side].pile}")
            for seat in seats:
                seat.see_played(card)
            yield side, play_points(seats[side].pile)
            if not any(seat.playable for seat in seats):
                yield side, int(total_of(seats[side].pile) < TOP_TOTAL)
                for seat in seats:
                    seat.pile = []
        side = 1 - side
