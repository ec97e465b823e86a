"""Whole games on each machine, and the things that an owner does to a running Atari."""

from itertools import groupby
from random import Random

import numpy as np
import pytest

from host import Atari
from host.games.cribbage import MANUAL_ITEM, Cribbage, Level, Phase
from host.games.table import Waiting
from tests.dos.large_dos import under_large_dos
from tools.bots.cribbage import play_games
from tools.paths import DISK_IMAGES

ATTRACT = 77


@pytest.mark.parametrize("tv", ["ntsc", "pal"])
@pytest.mark.parametrize(("model", "ram"), [("800", 32), ("xl", 64)])
def test_a_bot_finishes_every_level_and_the_referee_agrees(model, ram, tv):
    seed = ram + len(tv)
    with Atari("cribbage", model=model, ram=ram, tv=tv, seed=seed) as atari:
        game = Cribbage(atari)
        game.run_to_prompt()
        thinking = []
        atari.observers.append(lambda: thinking.append(game.is_thinking))
        winners = list(play_games(game, [*Level, Level.EXPERT], Random(seed), vary_options=True))
        assert len(winners) == 5
        longest = max(len(list(frames)) for busy, frames in groupby(thinking) if busy)
        assert longest + 1 <= atari.frame_rate


def test_one_seed_gives_one_game_on_any_machine():
    def result(**machine):
        with Atari("cribbage", seed=9, **machine) as atari:
            game = Cribbage(atari)
            list(play_games(game, [Level.BEGINNER], Random(9)))
            return game.describe()

    assert result(model="800", ram=32, tv="ntsc") == result(model="xe", tv="pal")


@pytest.mark.parametrize("machine", [{}, {"model": "xl", "ram": 64}])
def test_break_is_ignored(cribbage, machine):
    game = cribbage(**machine)
    game.choose(0)
    for _ in range(10):
        game.atari.press("break")
    game.play_until(lambda: game.phase is Phase.COUNT)
    assert game.atari.basic_error() is None


@pytest.mark.parametrize("machine", [{}, {"model": "xl", "ram": 64}])
def test_reset_returns_to_the_menu_and_keeps_the_tallies(cribbage, machine):
    game = cribbage(you="2C 3D 7S 8H 9C KD", starter="JH", scores=(100, 119), **machine)
    game.discard("9C KD")
    game.answer_with()
    game.atari.insert_disk(None)
    game.atari.reset()
    game.atari.run_until(lambda: game.phase is Phase.MENU and game.waiting is Waiting.MENU, 300)
    assert "INTERMEDIATE" in game.atari.text()
    game.answer_with(Level.NOVICE)
    assert (game.phase, game.games_won) == (Phase.CUT, (0, 1))


def test_the_manual_says_when_its_disk_is_missing(at_menu):
    game = at_menu()
    game.atari.insert_disk(None)
    game.answer_with(MANUAL_ITEM)
    assert "needs the disk" in game.atari.text()
    game.answer_with(Level.NOVICE)
    assert game.phase is Phase.CUT


def test_the_stick_holds_off_the_screen_saver(cribbage):
    game = cribbage()
    game.atari.run(2)
    bright = game.atari.screen().mean()
    game.poke(ATTRACT, [0x80])
    game.atari.run(3)
    assert game.atari.screen().mean() < 0.8 * bright
    game.atari.push("right")
    assert game.atari.screen().mean() == pytest.approx(bright, rel=0.02)


def test_cards_fly_across_the_table(cribbage):
    game = cribbage()
    game.choose(0)
    pictures = set()
    while not game.at_prompt:
        game.atari.run()
        pictures.add(game.atari.pixels.tobytes())
    assert len(pictures) > 6


def test_events_make_sounds_and_the_wait_is_silent(cribbage):
    game = cribbage(you="2C 3D 7S 8H 9C KD", sound=True)

    def loudness(frames):
        game.atari.run(frames)
        return np.ptp(game.atari.samples.astype(int))

    game.atari.run(60)
    assert loudness(30) < 50
    game.atari.hold(stick="right")
    assert loudness(6) > 500
    game.choose(0)
    assert loudness(30) > 500


def test_the_table_looks_the_same_under_a_large_dos_even_after_the_manual(tmp_path):
    def title(disk):
        with Atari(disk, model="800", seed=1) as atari:
            game = Cribbage(atari)
            game.run_to_prompt()
            game.choose(MANUAL_ITEM)
            atari.wait_for("PRINTER")
            atari.press("s")
            atari.wait_for("PAGE 1")
            atari.reset()
            atari.wait_for("INTERMEDIATE")
            atari.run(60)
            return atari.pixels.copy()

    disk = (DISK_IMAGES / "cribbage.atr").read_bytes()
    assert np.array_equal(title(under_large_dos(disk, 0x1CFC, tmp_path)), title(disk))
