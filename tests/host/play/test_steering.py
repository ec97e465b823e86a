from random import Random

import pytest

from host.games.cribbage import Level
from host.games.table import ANSWER_DOWN, ANSWER_UP, Waiting
from host.games.whist import Game
from host.machine.controls import Stick
from host.play.steering import NUMBER_FRAMES
from tests.host.play.mouse import mouse_at_menu, mouse_at_peg, on_each_version
from tools.bots import cribbage as cribbage_bot
from tools.referee.whist import legal_cards


@on_each_version
def test_a_game_of_cribbage_is_played_by_clicks(version):
    with mouse_at_menu("cribbage", version) as mouse:
        game, rng = mouse.game, Random(1)
        mouse.choose(Level.INTERMEDIATE)
        game.choose = mouse.choose
        game.run_to_prompt()
        while game.winner is None:
            cribbage_bot.move(game, rng, slips=0)
            game.run_to_prompt()
        mouse.choose(1)


@on_each_version
def test_a_game_of_whist_is_played_by_clicks(version):
    with mouse_at_menu("whist", version) as mouse:
        game, rng = mouse.game, Random(1)
        mouse.choose(Game.WHIST)
        game.run_to_prompt()
        while game.waiting is not Waiting.MENU:
            hand = game.hand()
            mouse.choose(hand.index(rng.choice(legal_cards(hand, game.led))))
            game.run_to_prompt()
        assert sum(game.scores) == 26


@on_each_version
@pytest.mark.parametrize("score", [0, 25, 55, 85, 110])
def test_the_peg_goes_to_any_hole_from_any_other_round_the_corners(version, score):
    with mouse_at_peg(version, score) as mouse:
        holes = range(len(mouse.choices.boxes))
        for points in [8, 7, 3, 6, 5, 11, 10, holes[-1], *Random(score).sample(holes, 8), 1, 0]:
            if points != mouse.game.cursor:
                mouse.click(points)
            assert (mouse.game.waiting, mouse.game.cursor) == (Waiting.PEG, points)


@on_each_version
@pytest.mark.parametrize("points", [1, 9])
def test_a_click_takes_over_from_a_player_who_has_tapped_round_a_corner(version, points):
    with mouse_at_peg(version, 28) as mouse:
        for _ in range(5):
            mouse.atari.push("right")
        mouse.click(points)
        assert (mouse.game.waiting, mouse.game.cursor) == (Waiting.PEG, points)


@pytest.mark.parametrize("place", ["peg", "message"])
def test_a_second_click_confirms_the_peg_even_before_it_arrives(place):
    with mouse_at_peg() as mouse:
        choices = mouse.choices
        mouse.steerer.click(*choices.boxes[9].centre)
        mouse.run(3)
        mouse.steerer.click(*(choices.boxes[9] if place == "peg" else choices.message).centre)
        mouse.settle()
        assert (mouse.choices, mouse.game.answer) == (None, 9)


def test_a_click_on_nothing_does_nothing():
    with mouse_at_peg() as mouse:
        assert mouse.steerer.aim(168, 30) is None
        mouse.steerer.click(168, 30)
        assert not mouse.steerer.busy


def test_typing_12_moves_the_peg_12_and_the_trigger_waits_for_it():
    with mouse_at_peg() as mouse:
        mouse.type("12")
        assert mouse.game.cursor < 12
        mouse.run(2, trigger=True)
        mouse.settle()
        assert (mouse.choices, mouse.game.answer) == (None, 12)


@pytest.mark.parametrize(("first", "wait", "then", "points"), [
    ("1", NUMBER_FRAMES, "2", 2), ("8", 0, "6", 6), ("12", 0, "0", 0), ("0", 0, "7", 7),
])  # fmt: skip
def test_a_late_digit_or_one_too_many_starts_a_new_number(first, wait, then, points):
    with mouse_at_peg() as mouse:
        mouse.type(first)
        mouse.run(wait)
        mouse.type(then)
        mouse.settle()
        assert (mouse.game.waiting, mouse.game.cursor) == (Waiting.PEG, points)


def test_digits_point_at_a_card_counting_from_1():
    with mouse_at_menu("whist") as mouse:
        mouse.go_to(Waiting.CARD)
        mouse.type("13")
        mouse.settle()
        assert (mouse.game.waiting, mouse.game.cursor) == (Waiting.CARD, 12)


def test_the_players_own_stick_takes_over():
    with mouse_at_peg() as mouse:
        mouse.type("29")
        mouse.run(stick=Stick.RIGHT)
        mouse.run(80)
        assert 0 < mouse.game.cursor < 10


def test_rewinding_forgets_a_click():
    with mouse_at_peg() as mouse:
        earlier = mouse.atari.snapshot()
        mouse.type("29")
        mouse.atari.restore(earlier)
        mouse.run(20)
        assert mouse.game.cursor == 0


@pytest.mark.parametrize(("push", "answer"), [(Stick.UP, ANSWER_UP), (Stick.DOWN, ANSWER_DOWN)])
def test_a_push_asks_for_a_hint_or_the_last_trick(push, answer):
    with mouse_at_menu("whist") as mouse:
        mouse.go_to(Waiting.CARD)
        mouse.steerer.push(push)
        mouse.settle()
        assert mouse.game.answer == answer


def test_a_wheel_moves_the_peg_a_hole_a_notch():
    with mouse_at_peg(score=28) as mouse:
        for push in [*5 * [Stick.UP], Stick.DOWN]:
            mouse.steerer.push(push)
        mouse.settle()
        assert mouse.game.cursor == 4
