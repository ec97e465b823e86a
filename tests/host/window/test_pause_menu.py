"""A new game, the other games, the rules, and RESET."""

import pygame
import pytest

from host.games.cribbage import Cribbage, Phase
from host.games.whist import Whist
from host.recording import Recording, replay


def begin_a_game(desk):
    game = Cribbage(desk.atari)
    desk.tap("down", "space")
    yield from desk.until(lambda: game.phase is Phase.CUT and game.at_prompt)
    return game


def pause(desk, *items):
    desk.tap("escape")
    for item in items:
        yield from desk.choose(item)


def test_reset_asks_first_only_in_a_game(desk):
    def script(desk):
        game = yield from begin_a_game(desk)
        desk.tap("f5")
        yield from desk.choose("Keep playing")
        assert (desk.atari.resets, game.phase) == (0, Phase.CUT)
        desk.tap("f5")
        yield from desk.choose("RESET")
        yield from desk.until(lambda: game.at_prompt and game.phase is Phase.MENU)
        desk.tap("f5")
        yield from desk.frames(2)
        assert (desk.atari.resets, desk.panel) == (2, None)

    desk.play(script, "cribbage")


def test_a_new_game_is_at_the_menu_at_once_and_the_recording_holds(desk, tmp_path):
    def script(desk):
        game = yield from begin_a_game(desk)
        yield from pause(desk, "New game", "New game")
        assert (game.phase, game.at_prompt) == (Phase.MENU, True)

    desk.play(script, "cribbage", "--record", tmp_path / "game.rec")
    replay(Recording.load(tmp_path / "game.rec"))


def test_another_game_opens_in_the_same_window_and_the_first_waits(desk):
    def script(desk):
        yield from begin_a_game(desk)
        yield from pause(desk, "Other games", "Walburge Whist and Black Maria")
        assert Whist(desk.atari).at_prompt
        yield from pause(desk, "Other games", "Cribbage", "Resume")
        assert Cribbage(desk.atari).phase is Phase.CUT

    desk.play(script, "cribbage", "--player", "Ann")


def test_a_game_that_cannot_be_saved_is_not_left_for_another(desk, home):
    def script(desk):
        game = yield from begin_a_game(desk)
        (home / "saves").touch()
        yield from pause(desk, "Other games", "Atari BASIC")
        assert desk.atari is game.atari
        assert "the game was not saved" in desk.strip.notice
        (home / "saves").unlink()

    desk.play(script, "cribbage")


def click_close(desk):
    desk.post(pygame.WINDOWCLOSE)
    desk.post(pygame.QUIT)
    yield from desk.frames(2)


@pytest.mark.parametrize("leave", [lambda desk: pause(desk, "Save and quit"), click_close])
def test_the_window_does_not_close_unsaved(desk, home, leave):
    def script(desk):
        yield from begin_a_game(desk)
        (home / "saves").touch()
        yield from leave(desk)
        assert desk.panel.title == "Not saved"
        assert f"the game was not saved: {home / 'saves'}" in desk.strip.notice
        (home / "saves").unlink()
        yield from desk.choose("Try again")

    desk.play(script, "cribbage")
    assert (home / "saves" / "cribbage.save").exists()


@pytest.mark.parametrize(("name", "title"), [("cribbage", "CRIBBAGE"), ("whist", "WHIST")])
def test_the_rules_are_read_while_the_game_stands_still(desk, name, title):
    def script(desk):
        playing = desk.atari
        yield from pause(desk, "Rules")
        frame, page = playing.frame, desk.atari.text()
        assert title in page.upper()
        assert "PAGE" in page.upper()
        desk.tap("down")
        yield from desk.until(lambda: desk.atari.text() != page)
        desk.tap("escape")
        yield
        assert (desk.atari, playing.frame) == (playing, frame)

    desk.play(script, name)


def test_a_changed_file_offers_the_game_that_was_saved_before(desk, stick_program):
    def play(desk):
        desk.tap("space")
        yield from desk.frames(5)

    def resume(desk):
        assert desk.panel.title == "Your file has changed"
        yield from desk.choose(desk.panel.choices[1])
        assert "STICK GAME" in desk.atari.text()

    desk.play(play, stick_program)
    stick_program.write_text('10 PRINT "ANOTHER"\n')
    desk.play(resume, stick_program)
