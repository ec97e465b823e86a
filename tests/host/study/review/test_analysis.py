"""`analyse`, and the coach's answers where they can be proved."""

import json
from dataclasses import replace
from itertools import islice
from random import Random

import pytest
from click.testing import CliRunner

from host import UserError, cli
from host.coach import ask
from host.games.cribbage import Rules
from host.study.practice.puzzles import drills
from host.study.review.cribbage.analysis import position_of
from host.study.review.cribbage.discard_reasons import reason_for
from host.study.review.cribbage.ratings import Figures
from host.study.review.cribbage.words import Theme
from tools.judge.endings import endings

PLAY = "5h 6d 7c ks --dealer --laid-away 2c,3c --starter 9h --played"


def analyse(words):
    arguments = ["analyse", "cribbage", *words.split()]
    return CliRunner().invoke(cli.app, arguments, catch_exceptions=False).stdout


@pytest.mark.parametrize("hand", ["5h 10d jc 4s 6s kh", "5♥,T♦,J♣,4♠,6♠,K♥", "5H10DJC4S6SKH"])
def test_cards_are_read_as_people_type_them(hand):
    answer = json.loads(analyse(f"{hand} --dealer --json"))
    assert (answer["hand"], answer["best"]) == ("5H TD JC 4S 6S KH", "TD JC")
    assert (answer["cost"], answer["grade"], len(answer["choices"])) == (0, None, 15)
    assert all(0 < choice["chance"] < 1 for choice in answer["choices"])


def test_ranks_alone_are_given_suits_and_it_says_so():
    assert "Suits were not given" in analyse("5 5 10 j 4 6 --pone")


def test_no_reason_praises_a_hand_that_counts_less_or_cites_pegs_that_are_worse():
    why = json.loads(analyse("jc 3h 2s 7d 4h kd --pone --scores 120-116 --json"))["why"]
    assert "for the play" in why
    assert "the cut" not in why
    assert "It pegs" not in why


def test_a_hand_that_is_sure_to_count_out_is_kept_for_the_skunk():
    answer = json.loads(analyse("2 3 6 8 9 10 --pone --scores 117-81 --rules club --json"))
    assert [card[0] for card in answer["best"].split()] == ["2", "3"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("5h 5h jc 4s 6s kh --pone", "5H is there twice"),
        ("5 5 5 5 5 6 --pone", "more than four times"),
        ("5h 1x --pone", "'1x' is not a card"),
        ("5h 6h --pone", "six cards, not 2"),
        ("5 6 7 8 9 10", "whose crib"),
        ("5 6 7 8 9 10 --pone --scores 121-3", "past 120"),
        (f"{PLAY} 5h", "out of turn"),
        (f"{PLAY} qh,ks,6h,7c", "past 31"),
    ],
)
def test_an_impossible_position_is_refused_by_its_cause(words, cause):
    with pytest.raises(UserError, match=cause):
        analyse(words)


UNLIKELY = [
    (("6H 6D 9S JD", True, "117-56", "original", "TD JH", "QC", "TS 6D 5S 9S AS"), "JD"),
    (("QS 5C 9C TD", True, "114-112", "original", "9S 4C", "6C", "8H 9C 4H TD 5H"), "5C"),
]
"""These turn on a last card that breaks the flush which the other three promise."""


def test_the_coach_is_right_in_endings_that_can_be_proved():
    for question, right, *_ in [*islice(endings(seed=2), 60), *UNLIKELY]:
        assert str(position_of(*question)[0].choices(ask)[0].cards[0]) == str(right), question


def test_every_choice_has_a_reason_and_every_graded_one_a_theme():
    dice, themes = Random(1), set()
    for topic in ["pegging", "last-holes"] * 8:
        for met in drills()[topic].deal(dice, ask)[1:]:
            position = replace(met, rules=dice.choice([*Rules]))
            for choice in position.choices(ask, 0.01)[-4:]:
                decision = position.judge(choice.cards, ask, 0.01)
                assert decision.why.endswith(".")
                assert bool(decision.theme) == bool(decision.grade) == (decision.cost > 0)
                themes.add(decision.theme)
    assert themes - {None} <= set(Theme)
    assert len(themes) > 12


@pytest.mark.parametrize(("scores", "near_the_end"), [("0-0", False), ("112-119", True)])
def test_a_reason_speaks_of_the_end_only_near_it(scores, near_the_end):
    """Two discards are made equal on average, so that only the score can be the reason."""
    position, _ = position_of("AC 2D 7H 8S QS KD", True, scores, "original", "", "", "")
    best, other, *_ = position.choices(ask, 0.02)
    equal = replace(best, cards=other.cards)
    words = reason_for(position, best, equal, Figures(1, 1)).words
    assert ("near the end" in words, "from this score" in words) == (near_the_end, not near_the_end)
