"""The title's tune, the celebrations, and what a television shows."""

import numpy as np
import pytest

from host.games.cribbage import Level, Phase
from host.games.table import Waiting
from tests.cribbage import picture

HANDS = {"you": "8C 4D 5S 6H QC KD", "me": "7C 2D 2S 3H AC AD"}


def pictures_until_the_prompt(game):
    pictures = set()
    while not game.at_prompt:
        game.atari.run()
        pictures.add(hash(game.atari.pixels.tobytes()))
    return len(pictures)


@pytest.fixture
def last_peg(cribbage):
    """The player has just pegged out."""

    def start(my_score, **machine):
        game = cribbage(dealer="you", starter="JH", scores=(119, my_score), **HANDS, **machine)
        game.discard("QC KD")
        game.choose(2)
        return game

    return start


def test_the_title_has_a_tune_that_the_trigger_stops(at_menu):
    game = at_menu(sound=True)
    game.atari.run(60)
    assert np.ptp(game.atari.samples.astype(int)) > 500
    game.answer_with(Level.NOVICE)
    game.atari.run(90)
    game.atari.run(30)
    assert np.ptp(game.atari.samples.astype(int)) < 50


def test_a_win_is_celebrated_and_a_skunk_for_longer(last_peg):
    win, skunk = (pictures_until_the_prompt(last_peg(score)) for score in (120, 60))
    assert 100 < win < skunk - 50


def test_the_trigger_cuts_a_celebration_short_and_chooses_nothing(last_peg):
    game = last_peg(60)
    game.atari.run(30)
    game.atari.fire()
    assert game.atari.run_until(lambda: game.at_prompt) < 60
    game.atari.run(30)
    assert (game.phase, game.waiting, game.games_won) == (Phase.RESULT, Waiting.MENU, (2, 0))


def test_a_win_and_a_loss_differ_in_colour(last_peg, cribbage):
    won = last_peg(120)
    won.go_on()
    lost = cribbage(starter="JH", scores=(120, 119), **HANDS)
    lost.discard("QC KD")
    assert "YOU WIN 121 TO 120" in won.atari.text()
    assert won.atari.pixels[-1, 0] != lost.atari.pixels[-1, 0]


def test_a_29_is_celebrated_once_it_is_pegged(cribbage):
    game = cribbage("expert", you="5H 5C 5S JD 3C 6C", me="3D 6D 9C 9D 9S 9H", starter="5D")
    game.play_to_count("3C 6C")
    assert "TWENTY-NINE" not in game.heard
    game.choose(29)
    game.atari.wait_for("TWENTY-NINE!")
    assert pictures_until_the_prompt(game) > 200
    assert "MY HAND" in game.message


@pytest.mark.parametrize("tv", ["ntsc", "pal"])
def test_every_screen_lies_within_scan_lines_24_to_231(at_menu, last_peg, cribbage, tv):
    lesson, result = at_menu(tv=tv), last_peg(60, tv=tv)
    lesson.choose(Level.BEGINNER)
    for game in at_menu(tv=tv), lesson, cribbage(tv=tv), result:
        game.run_to_prompt()
        game.atari.run(2)
        first, last = picture.scan_lines(game)
        assert first >= 24
        assert last <= 231
