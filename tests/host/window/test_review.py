import shutil
import threading
import time
from random import Random

import pygame
import pytest

from host import UserError, cli
from host.games.cribbage import Cribbage, Level, Phase
from host.games.table import Side
from host.games.whist import Game, Whist
from host.review.judgement import Discard
from host.window.overlays import Menu
from host.window.review.decision import DecisionPage
from host.window.review.luck import LuckPage
from host.window.review.summary import SummaryPage, featured
from host.window.screens import review as screens
from tests.host.window.virtual_pad import HAT_DOWN, HAT_RIGHT, UNKNOWN, VirtualPad
from tests.released import RELEASED
from tools.bots import cribbage as cribbage_bot
from tools.bots import whist as whist_bot
from tools.recordings import RECORDINGS

AGAIN, ENDING = "Play this deal again", "Play the ending again"


def watch(desk, path, script):
    desk.run(script, lambda: cli.app(["review", str(path), "--watch"], standalone_mode=False))


def shown(desk, kind):
    """The judge's thread takes its own time, so this counts no frames."""
    while not isinstance(desk.panel, kind):
        assert desk.panel is None or type(desk.panel) in (Menu, SummaryPage, DecisionPage)
        time.sleep(0.002)
        yield


def press(desk, *keys):
    for key in keys:
        desk.tap(key)
        yield from desk.frames(2)


def pick(desk, label):
    """From a menu or a page, by the keys."""
    page = desk.panel
    labels = page.choices if isinstance(page, Menu) else page.buttons
    tiles = len(featured(page.review)) if isinstance(page, SummaryPage) else 0
    while desk.panel.chosen != tiles + labels.index(label):
        yield from press(desk, "right" if isinstance(page, SummaryPage) else "down")
    yield from press(desk, "space")


def click(desk, target):
    display = desk.front.display
    width, height = display.surface.size
    places = ((x, y) for y in range(0, height, 9) for x in range(0, width, 3))
    place = next(place for place in places if display.button_at(place) == target)
    desk.post(pygame.MOUSEBUTTONDOWN, pos=place, button=pygame.BUTTON_LEFT)
    yield from desk.frames(2)


def open_review(desk):
    yield from press(desk, "escape")
    yield from pick(desk, "Review this game")
    yield from shown(desk, SummaryPage)


def play_a_deal(game):
    """At full speed, as far as its last count."""
    chance = Random(1)
    while game.counting is None or game.counting.name != "CRIB":
        cribbage_bot.move(game, chance, slips=0)
        game.run_to_prompt()
    game.choose(game.due if game.dealer is Side.YOU else 0)


@pytest.mark.parametrize("name", ["cribbage", "whist", "maria"])
def test_every_decision_of_a_file_can_be_stepped_through(desk, home, name):
    (home / "settings.toml").write_text("scale = 1\n")

    def script(desk):
        yield from shown(desk, SummaryPage)
        review = desk.panel.review
        assert featured(review)[: len(review.mistakes)] == review.mistakes[:3]
        yield from pick(desk, "Every decision")
        pictures = set()
        for index in range(len(review.decisions)):
            assert (desk.panel.index, AGAIN in desk.panel.buttons) == (index, False)
            pictures.add(pygame.image.tobytes(desk.front.display.picture(), "RGB"))
            yield from press(desk, "right")
        assert len(pictures) == len(review.decisions) == desk.panel.index + 1
        desk.down("left")
        yield from desk.until(lambda: desk.panel.index == len(review.decisions) - 4)

    watch(desk, RELEASED / "recordings" / f"{name}.rec", script)


def test_the_mouse_alone_reaches_every_page(desk):
    def script(desk):
        yield from shown(desk, SummaryPage)
        last, buttons = desk.panel.review, desk.panel.buttons
        assert buttons == ("Every decision", "Luck and skill", "Earlier game", "Close")
        yield from click(desk, 1)
        assert last.decisions[desk.panel.index] is last.mistakes[1]
        before = desk.panel.index
        yield from click(desk, len(desk.panel.buttons))  # the arrow back
        assert desk.panel.index == before - 1
        yield from click(desk, 0)  # Next mistake
        assert desk.panel.index == before
        yield from click(desk, desk.panel.buttons.index("Summary"))
        yield from click(desk, 3 + len(buttons) + 5)  # the graph
        assert desk.panel.index == 5
        desk.post(pygame.MOUSEBUTTONDOWN, pos=(1, 1), button=pygame.BUTTON_RIGHT)
        yield from desk.frames(2)
        yield from click(desk, 3 + buttons.index("Luck and skill"))
        assert isinstance(desk.panel, LuckPage)
        yield from click(desk, 0)
        yield from click(desk, 3 + buttons.index("Earlier game"))
        assert desk.panel.review.record.identity != last.record.identity
        assert "Later game" in desk.panel.buttons

    watch(desk, RECORDINGS / "cribbage-second-game.rec", script)


def test_the_end_of_a_game_offers_its_review_to_a_plain_stick_and_the_mouse(desk):
    def push(desk, pad, direction):
        for position in (direction, 0):
            pad.hat(position)
            yield from desk.frames(4)

    def script(desk):
        yield from desk.frames(2)
        pad, game = VirtualPad(UNKNOWN), Whist(desk.atari)
        desk.front.notify = lambda _: None  # The news of the pad would hide the offer for a while.
        assert not any(hint.stands_out for hint in desk.strip.hints)
        whist_bot.start_game(game, Game.MARIA)
        whist_bot.play_game(game, Random(1))
        yield from desk.frames(4)
        assert desk.strip.hints[0].meaning == "Review this game"
        yield from push(desk, pad, HAT_RIGHT | HAT_DOWN)
        assert desk.panel is None
        yield from push(desk, pad, HAT_RIGHT)
        yield from shown(desk, SummaryPage)
        assert desk.panel.review.record.scores == game.scores
        yield from push(desk, pad, HAT_DOWN)
        yield from push(desk, pad, HAT_RIGHT)
        pad.tap(0)
        yield from desk.frames(8)
        assert (desk.panel, game.phase.name) == (None, "RESULT")
        display = desk.front.display
        places = ((x, display.surface.height - 15) for x in range(display.surface.width))
        desk.post(
            pygame.MOUSEBUTTONDOWN, pos=next(filter(display.is_on_strip_button, places)), button=1
        )
        yield from desk.frames(2)
        assert desk.panel is not None
        yield from shown(desk, SummaryPage)
        pad.unplug()

    desk.play(script, "whist", "--seed", 2)


def test_a_deal_is_played_again_and_the_game_is_as_it_was_left(desk):
    def script(desk):
        yield from desk.frames(2)
        real = Cribbage(desk.atari)
        yield from press(desk, "escape")
        assert "Review this game" not in desk.panel.choices
        yield from press(desk, "escape")
        real.choose(Level.NOVICE)
        yield from desk.until(lambda: real.at_prompt)
        real.choose()
        yield from desk.until(lambda: real.phase is Phase.DISCARD and real.at_prompt)
        first_hand = real.hand()
        play_a_deal(real)
        real.run_to_prompt()
        scores = real.scores
        for place in (0, 1):
            real.choose(place)
            real.run_to_prompt()

        yield from open_review(desk)
        left = desk.atari.frame, desk.atari.memory.tobytes()
        yield from pick(desk, "Every decision")
        yield from pick(desk, AGAIN)
        practice = Cribbage(desk.atari)
        assert desk.atari is not real.atari
        assert (practice.hand(), practice.scores) == (first_hand, (0, 0))
        play_a_deal(practice)
        yield from desk.until(lambda: desk.panel)
        points = f"you {scores.you}, me {scores.me}"
        assert (desk.panel.title, desk.panel.detail) == (
            f"This time: {points}",
            f"In the game: {points}",
        )
        yield from pick(desk, "Back to the review")
        assert desk.panel.index == 0

        while desk.panel.review.decisions[desk.panel.index].round == 1:
            yield from press(desk, "right")
        assert AGAIN not in desk.panel.buttons  # It would show cards that are still hidden.
        assert (desk.atari.frame, desk.atari.memory.tobytes()) == left

    desk.play(script, "cribbage", "--seed", 2)


def test_a_deal_from_before_a_released_save_is_found_and_played_again(desk, tmp_path):
    save = shutil.copy(RELEASED / "saves" / "cribbage.save", tmp_path)

    def script(desk):
        yield from desk.frames(2)
        yield from open_review(desk)
        yield from pick(desk, "Every decision")
        discard = desk.panel.review.decisions[0]
        assert isinstance(discard, Discard)
        yield from pick(desk, AGAIN)
        yield from desk.until(lambda: desk.panel is None)
        assert tuple(Cribbage(desk.atari).hand()) == discard.hand
        yield from press(desk, "escape")
        yield from pick(desk, "Back to the review")
        assert isinstance(desk.panel, DecisionPage)

    desk.play(script, save)


def test_the_window_lives_while_the_judge_works_and_outlives_its_failure(
    desk, monkeypatch, tmp_path
):
    may_finish = threading.Event()

    def slow_judge(record):
        may_finish.wait()
        raise UserError("the game's record is damaged")

    def script(desk):
        try:
            yield from desk.frames(2)
            yield from press(desk, "escape")
            yield from pick(desk, "Review this game")
            first = desk.panel
            yield from desk.until(lambda: desk.panel != first)
            assert desk.panel.title == "Going over the game"
        finally:
            may_finish.set()
        yield from shown(desk, type(None))
        assert desk.strip.notice == "The game cannot be reviewed: the game's record is damaged"

    monkeypatch.setattr(screens, "judge", slow_judge)
    desk.play(script, shutil.copy(RELEASED / "saves" / "whist.save", tmp_path))


def test_an_ending_is_played_again_from_where_the_stock_ran_out(desk):
    def script(desk):
        yield from desk.frames(2)
        real, chance = Whist(desk.atari), Random(1)
        whist_bot.start_game(real, Game.WHIST)
        real.run_to_prompt()
        while len(real.stock) > 2:
            whist_bot.move(real, chance)
            real.run_to_prompt()
        while real.stock:
            whist_bot.move(real, chance)
            yield from desk.until(lambda: real.at_prompt)
        hands = [real.hand(side) for side in Side]
        while real.phase.name != "RESULT":
            whist_bot.move(real, chance)
            real.run_to_prompt()

        yield from open_review(desk)
        yield from pick(desk, "Every decision")
        assert ENDING not in desk.panel.buttons
        while ENDING not in desk.panel.buttons:
            yield from press(desk, "right")
        yield from pick(desk, ENDING)
        assert desk.panel is None  # at once, with no replay to find it
        practice = Whist(desk.atari)
        assert [practice.hand(side) for side in Side] == hands
        while practice.phase.name != "RESULT":
            whist_bot.move(practice, chance)
            practice.run_to_prompt()
        yield from desk.until(lambda: desk.panel)
        assert desk.panel.title == "This time: you {}, me {}".format(*practice.scores)
        assert desk.panel.detail == "In the game: you {}, me {}".format(*real.scores)

    desk.play(script, "whist", "--seed", 2)
