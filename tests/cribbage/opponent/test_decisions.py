"""What the opponent chooses, and what it says a discard costs."""

from itertools import combinations, islice, pairwise
from random import Random

import pytest

from host.games.cards import PACK
from host.games.cribbage import Rules
from tests.cribbage.opponent.seats import (
    ask,
    chosen,
    decision,
    seats_from_games,
    to_discard,
    to_play,
)
from tools.arena.cribbage.machine import AtariPlayer
from tools.arena.cribbage.model import ModelPlayer
from tools.arena.cribbage.seat import Seat
from tools.judge.endings import endings, opponents_marks
from tools.referee.cribbage_points import hand_points

STRENGTHS = range(4)
NO_PLAY = 0xFF


@pytest.mark.parametrize("rules", Rules)
def test_the_model_that_trains_it_makes_the_same_decisions(engine, rules):
    atari, model = AtariPlayer(engine, 3), ModelPlayer(engine)
    ends = [ending.seat for ending in islice(endings(seed=rules), 12)]
    for seat in seats_from_games(14, seed=rules) + ends:
        seat.rules, choose = rules, "play" if seat.starter else "discard"
        assert getattr(model, choose)(seat) == getattr(atari, choose)(seat), seat


def test_it_finds_the_card_that_can_be_proved_right(engine):
    at_finish, at_skunk_line = opponents_marks(AtariPlayer(engine, 3), 40, seed=2)
    assert at_finish == at_skunk_line == 1


@pytest.mark.parametrize("strength", STRENGTHS)
def test_it_says_go_only_when_it_must(engine, strength):
    stuck = to_play("TH 9H 8H 7H", "KS TH 5S", deals=True)
    assert decision(engine, stuck, strength) == (NO_PLAY,)
    assert chosen(engine, to_play("TH 9H 6H 7H", "KS TH 5S", deals=True), strength) == "6H"


def test_gaps_in_the_hand_keep_their_places(engine):
    seat = to_play("2C 5H 9S KH", "TS", deals=True)
    engine.ask("choose_play", seat, 3)
    two, five, nine, king = (card.to_byte() for card in seat.hand)
    engine.write("seat_hand", [0, king, nine, 0, two, five])
    assert engine.atari.call("choose_play").a == 5


@pytest.mark.parametrize("strength", STRENGTHS)
@pytest.mark.parametrize(
    ("kept", "played", "card"),
    [
        ("2C 5H 9S KH", "TS", "5H"),
        ("4C 6H 2S KH", "5S 4C 3D", "6H"),
        ("8C 7H 2S KH", "8S 8C 8D", "7H"),
    ],
)
def test_every_strength_takes_plain_points(engine, strength, kept, played, card):
    assert chosen(engine, to_play(kept, played, deals=True), strength) == card


@pytest.mark.parametrize("strength", [2, 3])
def test_the_better_strengths_do_not_lead_a_five(engine, strength):
    seat = to_play("2C 3H 4S 5H", deals=False)
    assert chosen(engine, seat, 1) == "5H"
    assert chosen(engine, seat, strength) != "5H"


@pytest.mark.parametrize("strength", [1, 2, 3])
def test_it_minds_whose_crib_it_is(engine, strength):
    cards = "5H 5C 7S 8D 8H 9C"
    assert chosen(engine, to_discard(cards, deals=True), strength) == "5H 5C"
    cards = "2C 3H 4S 5H 5C KD"
    assert "5" not in chosen(engine, to_discard(cards, deals=False), strength)


def test_sure_of_counting_out_it_gives_up_points_to_stop_the_dealer(engine):
    def second_card(scores):
        return chosen(
            engine, to_play("4H 6C TH JS", "4H 6S", deals=False, scores=scores, starter="5D")
        )

    assert second_card((30, 30)) == "6C"
    assert second_card((115, 115)) != "6C"


def test_by_club_rules_it_keeps_the_hand_that_is_sure_to_skunk(engine):
    seat = to_discard("2C 3H 6S 8D 9C TH", deals=False, scores=(117, 81))
    assert chosen(engine, seat) != "2C 3H"
    seat.rules = Rules.CLUB
    assert chosen(engine, seat) == "2C 3H"


def test_it_saves_two_aces_to_pair_after_a_go(engine):
    assert chosen(engine, to_play("4H AC AS KH", "4S 4H JC", deals=True)) == "KH"


def test_a_dealer_who_must_peg_out_keeps_low_cards(engine):
    cards = "AC 3H 4S JD JH QH"
    assert set(chosen(engine, to_discard(cards, deals=True)).split()) & {"AC", "3H", "4S"}
    desperate = to_discard(cards, deals=True, scores=(118, 117))
    assert not set(chosen(engine, desperate).split()) & {"AC", "3H", "4S"}


def cost(engine, seat, discard, strength=3):
    answer = engine.ask("discard_cost", seat, strength, *discard)
    return answer.a / 8, (answer.x, answer.y)


def expected_points(engine, seat, discard):
    """From the rules and the tables, with none of the 6502's arithmetic."""

    def entry(table, index):
        return int(engine.atari.memory[engine.atari.address(table) + index])

    def pair(low, high):
        return high * (high - 1) // 2 + low - 1

    def pegging(side):
        ranks = sorted(card.rank for card in kept)
        values = [min(rank, 10) for rank in ranks]
        gaps = [min(high - low, 3) for low, high in pairwise(ranks)]
        pairs = [
            pair(values[low], values[high]) + 55 * (high == low + 1)
            for low, high in combinations(range(4), 2)
        ]
        triples = [sum(three) - 3 for three in combinations(values, 3)]
        triples += [28 + 4 * lower + upper for lower, upper in pairwise(gaps)]
        terms = [("pair", each) for each in pairs] + [("triple", each) for each in triples]
        total = sum(entry(f"keep_{name}_{side}", 2 * at + seat.deals) for name, at in terms) % 256
        return total if total < 14 * 16 else 0

    kept = [card for index, card in enumerate(seat.hand) if index not in discard]
    hand = sum(hand_points(kept, starter) for starter in PACK if starter not in seat.hand) / 46
    laid = pair(*sorted(seat.hand[index].rank for index in discard))
    crib = entry("crib_value", 91 * seat.deals + laid) * (1 if seat.deals else -1)
    return hand + (crib + pegging("mine") - pegging("his")) / 16


def test_a_discards_cost_is_the_points_that_it_loses(engine):
    chance = Random(2)
    seats = [
        to_discard("5H 5C 5S 5D JD 9C", deals=False),
        to_discard("2H 4H 8H JH KH AS", deals=True),
    ]
    seats += [Seat(chance.sample(PACK, 6), deals=bool(deal % 2)) for deal in range(10)]
    for seat in seats:
        points = {pair: expected_points(engine, seat, pair) for pair in combinations(range(6), 2)}
        for pair in chance.sample(list(points), 4):
            lost, better = cost(engine, seat, chance.sample(pair, 2), strength=0)
            assert points[better] == pytest.approx(max(points.values()))
            assert -1e-9 <= points[better] - points[pair] - lost < 1 / 8


def test_no_discard_costs_less_than_nothing_in_the_endgame(engine):
    seat = to_discard("AC 3H 4S JD JH QH", deals=True, scores=(118, 117))
    advised = decision(engine, seat, 3)
    richer = max(combinations(range(6), 2), key=lambda pair: expected_points(engine, seat, pair))
    assert richer != advised
    assert cost(engine, seat, richer) == cost(engine, seat, advised) == (0, advised)


def test_the_weakest_errs_often_but_never_by_three_points(engine):
    engine.restart()
    chance = Random(3)
    seats = [Seat(chance.sample(PACK, 6), deals=bool(deal % 2)) for deal in range(400)]
    costs = [cost(engine, seat, decision(engine, seat, 0))[0] for seat in seats]
    assert len(costs) / 4 < sum(lost > 0.5 for lost in costs) < len(costs) / 2
    assert max(costs) < 3


@pytest.mark.parametrize("deals", [False, True])
@pytest.mark.parametrize("scores", [(0, 0), (90, 95), (110, 110), (114, 111)])
def test_the_widest_searches_take_under_nine_tenths_of_a_second(engine, deals, scores):
    for kept in ("AC 2H 4S 6H", "AC 3H 7S 9H", "2C 4H 6S 8H"):
        seat = to_play(kept, "3S" if deals else "", deals=deals, scores=scores)
        assert ask(engine, seat, 3).seconds < 0.9
    seat = to_discard("3H 4H 5H 6H 7H JH", deals=deals, scores=scores)
    assert engine.ask("discard_cost", seat, 3, 0, 1).seconds < 0.9
