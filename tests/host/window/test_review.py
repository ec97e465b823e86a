import shutil
import threading
import time
from random import Random

import pygame
import pytest

from host import UserError, cli
from host.coach import ask
from host.games.cards import parse_cards
from host.games.cribbage import Cribbage, Level, Phase
from host.games.table import Side
from host.games.whist import Game, Whist
from host.play.recorded_games import read_games
from host.recording import Recording
from host.study import site
from host.study.review.judgement import judge
from tests.host.window.studying import (
    click,
    from_the_pause_menu,
    labels,
    page,
    pick,
    press,
    settled,
)
from tests.host.window.virtual_pad import HAT_DOWN, HAT_RIGHT, UNKNOWN, VirtualPad
from tests.released import RELEASED
from tools.bots import cribbage as cribbage_bot
from tools.bots import whist as whist_bot
from tools.recordings import RECORDINGS

AGAIN, ENDING = "Play this deal again", "Play the ending again"


def watch(desk, path, script):
    desk.run(script, lambda: cli.app(["review", str(path), "--watch"], standalone_mode=False))


def open_review(desk):
    yield from from_the_pause_menu(desk, "Review this game")


def place(desk):
    """Of the decision on show, from 0."""
    return int(page(desk).detail.split()[1]) - 1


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
        yield from settled(desk)
        yield from pick(desk, "Every decision")
        pictures, count = set(), int(page(desk).detail.split()[3])
        for index in range(count):
            assert (place(desk), AGAIN in labels(desk)) == (index, False)
            pictures.add(pygame.image.tobytes(desk.window.display.picture(), "RGB"))
            yield from press(desk, "right")
        assert len(pictures) == count == place(desk) + 1 > 10
        desk.down("left")
        yield from desk.until(lambda: place(desk) == count - 4)

    watch(desk, RELEASED / "recordings" / f"{name}.rec", script)


def test_the_mouse_alone_reaches_every_page(desk):
    path = RECORDINGS / "cribbage-second-game.rec"
    review = judge(read_games(Recording.load(path))[1], ask)
    worst = review.decisions.index(review.mistakes[0])

    def script(desk):
        yield from settled(desk)
        offered = ["Every decision", "Luck and skill", "Challenge", "Earlier game", "Close"]
        assert labels(desk) == ["Learn from your mistakes", *offered]
        yield from click(desk, page(desk).blocks[1].columns[0][0].link, last=True)  # the first tile
        assert place(desk) == worst
        yield from click(desk, page(desk).steps[0])
        assert place(desk) == worst - 1
        yield from click(desk, "Next mistake")
        assert place(desk) == worst
        yield from click(desk, "Summary")
        yield from click(desk, "review?game=1&at=5")  # the graph
        assert place(desk) == 5
        desk.post(pygame.MOUSEBUTTONDOWN, pos=(1, 1), button=pygame.BUTTON_RIGHT)
        yield from desk.frames(2)
        yield from click(desk, "Luck and skill")
        assert page(desk).title == "Luck and skill"
        yield from click(desk, "Summary")
        yield from click(desk, "Earlier game")
        yield from settled(desk)
        assert (page(desk).address, "Later game" in labels(desk)) == ("review?game=0", True)

    watch(desk, path, script)


def test_the_end_of_a_game_offers_its_review_to_a_plain_stick_and_the_mouse(desk):
    def push(desk, pad, direction):
        for position in (direction, 0):
            pad.hat(position)
            yield from desk.frames(4)

    def script(desk):
        yield from desk.frames(2)
        pad, game = VirtualPad(UNKNOWN), Whist(desk.atari)
        desk.window.notify = lambda _: None  # The news of the pad would hide the offer for a while.
        assert "Review this game" not in [hint.meaning for hint in desk.strip.hints]
        whist_bot.start_game(game, Game.MARIA)
        whist_bot.play_game(game, Random(1))
        yield from desk.frames(4)
        assert desk.strip.hints[0].meaning == "Review this game"
        yield from push(desk, pad, HAT_RIGHT | HAT_DOWN)
        assert desk.panel is None
        yield from push(desk, pad, HAT_RIGHT)
        yield from settled(desk)
        assert f"{min(game.scores)} points to {max(game.scores)}" in page(desk).title
        yield from push(desk, pad, HAT_DOWN)
        for _ in labels(desk)[1:]:
            yield from push(desk, pad, HAT_RIGHT)
        pad.tap(0)
        yield from desk.frames(8)
        assert (desk.panel, game.phase.name) == (None, "RESULT")
        display = desk.window.display
        places = ((x, display.surface.height - 15) for x in range(display.surface.width))
        desk.post(
            pygame.MOUSEBUTTONDOWN, pos=next(filter(display.is_on_strip_button, places)), button=1
        )
        yield from desk.frames(2)
        assert desk.panel is not None
        yield from settled(desk)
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
        for card in (0, 1):
            real.choose(card)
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
        assert place(desk) == 0

        while page(desk).title.startswith("Deal 1:"):
            yield from press(desk, "right")
        assert AGAIN not in labels(desk)  # It would show cards that are still hidden.
        assert (desk.atari.frame, desk.atari.memory.tobytes()) == left

    desk.play(script, "cribbage", "--seed", 2)


def test_a_deal_from_before_a_released_save_is_found_and_played_again(desk, tmp_path):
    save = shutil.copy(RELEASED / "saves" / "cribbage.save", tmp_path)

    def script(desk):
        yield from desk.frames(2)
        yield from open_review(desk)
        yield from pick(desk, "Every decision")
        row = page(desk).blocks[0].columns[0][0].rows[0]
        dealt = parse_cards(" ".join(face.card for pile in row for face in pile.faces))
        yield from pick(desk, AGAIN)
        yield from desk.until(lambda: desk.panel is None)
        assert set(Cribbage(desk.atari).hand()) == set(dealt)
        yield from press(desk, "escape")
        yield from pick(desk, "Back to the review")
        assert place(desk) == 0

    desk.play(script, save)


def test_the_window_lives_while_the_judge_works_and_outlives_its_failure(
    desk, monkeypatch, tmp_path
):
    may_finish = threading.Event()

    def slow_judge(record, ask):
        may_finish.wait()
        raise UserError("the game's record is damaged")
        yield

    def script(desk):
        try:
            yield from desk.frames(2)
            yield from press(desk, "escape")
            yield from pick(desk, "Review this game")
            yield from desk.frames(10)
            assert page(desk).title == "Going over the game"
        finally:
            may_finish.set()
        yield from desk.until(lambda: time.sleep(0.002) or desk.panel is None)
        assert desk.strip.notice == "the game's record is damaged"

    monkeypatch.setattr(site, "judging", slow_judge)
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
        assert ENDING not in labels(desk)
        while ENDING not in labels(desk):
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
