"""The study in the page. Python takes seconds to start, so each test goes a long way."""

import json
import sqlite3
from random import Random

import pytest

from host import Atari, folders
from host.coach import ask
from host.games import cribbage, whist
from host.games.table import ANSWER_DOWN, Waiting
from host.study.history.store import History
from host.study.site import Study
from tests.host.study.test_challenges import DAILY_HANDS
from tests.host.study.visiting import whole
from tests.released import SECOND
from tests.web.twin import Twin, by_thumb, short_name
from tests.web.visitor import PHONE
from tools.bots import cribbage as cribbage_bot
from tools.bots import whist as whist_bot
from tools.referee.whist import legal_cards

UNTIL_ANSWERED = "for (let n = 0; n < 100 && tray.ariaBusy === 'false'; n++) refresh(1, 50)"


def play_a_game(visitor, name):
    twin, rng = Twin(visitor, name, by_thumb), Random(1)

    def choose_if_offered(answer):
        """A thumb cannot make the bot's slip of taking back a card in the play."""
        if answer == ANSWER_DOWN and twin.game.phase.name == "PLAY":
            assert not visitor.page.is_visible("#take-back")
        else:
            twin.choose(answer)

    if name == "cribbage":
        twin.game.choose = choose_if_offered
        twin.choose(cribbage.Level.EXPERT)
    else:
        twin.choose(whist.Game[name.upper()])
    while twin.game.phase.name != "RESULT":
        if name != "cribbage":
            whist_bot.move(twin.game, rng)
        elif twin.game.waiting is Waiting.PEG and twin.game.scores.you > 15:
            twin.choose(0)  # Expert steals the points, which makes a short game.
        else:
            cribbage_bot.move(twin.game, rng, slips=0.2)
    return twin


@pytest.mark.parametrize("name", ["cribbage", "whist", "maria"])
def test_a_game_by_touch_has_the_review_that_the_host_gives_its_download(visit, host, name):
    visitor = visit(PHONE)
    visitor.page.evaluate("import('#web/settings.js').then((s) => s.change({muted: true}))")
    play_a_game(visitor, name).assert_same_game()
    assert visitor.page.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]
    visitor.run(1)  # The result is seen anew after the pause, before a touch can be meant for it.
    visitor.touch("#review")
    visitor.settle("review?number=1")
    visitor.check_access()

    recording = visitor.download("Download")
    assert visitor.ask("review", 1) + "\n" == host("review", "--json", recording)
    host("history", "--add", recording)
    study = Study(ask, Atari, History(folders.history(), print))
    expected = json.loads(whole(study, "review?number=1&at=2").to_json())
    assert visitor.ask("page", "review?number=1&at=2", []) == expected

    visitor.follow("Every decision")
    visitor.check_access()
    visitor.button("Play this deal again").click()
    assert len(visitor.wait_for_game()) == (6 if name == "cribbage" else 13)
    visitor.button("Pause").click()
    visitor.button("Back to the review").click()
    visitor.settle("review?number=1&at=0")
    assert visitor.notices == ""


def rows(path):
    tables = ("games", "records", "verdicts", "mistakes", "attempts")
    with sqlite3.connect(path) as database:
        return [database.execute(f"SELECT * FROM {table}").fetchall() for table in tables]


def test_a_history_goes_to_the_desktop_and_back_and_two_tabs_share_it(visit, host, tmp_path):
    first = visit()
    first.study("history")
    assert "Added 5 games" in first.take(SECOND / "history.sqlite")
    second = visit(beside=first)
    for visitor in (second, first, second):
        visitor.study("practice?topic=counting")
        visitor.follow("19")  # No hand counts that.
        visitor.follow("Next")
    first.study("history")
    exported = first.download("Export")
    assert [len(table) for table in rows(exported)] == [5, 5, 5, 5, 3]

    host("history", "--add", exported)
    assert "Added 0 games" in second.take(folders.history())
    for link in ("Delete all", "Delete for good"):
        first.follow(link)
    assert "No game has been finished" in first.sheet
    assert "Added 5 games" in first.take(folders.history())
    assert rows(first.download("Export")) == rows(exported)

    good = exported.read_bytes()
    newer = good[:60] + (9).to_bytes(4, "big") + good[64:]
    bad = {"<b>.txt": (b"hello", "is no history"), "history": (good[:-5000], "is damaged")}
    for name, (data, cause) in (bad | {"new.db": (newer, "has the newer format 9")}).items():
        (tmp_path / name).write_bytes(data)
        said = first.take(tmp_path / name)
        assert f"{name.replace('<b>', '_b_')} {cause}".lower() in said.lower()
    assert rows(first.download("Export")) == rows(exported)


def test_a_hand_is_picked_and_analysed_at_an_address_which_is_only_text(visit):
    visitor = visit(PHONE)
    visitor.study("analyse")
    for card in ("5♥", "5♣", "J♦", "4♠", "6♠", "K♥"):
        visitor.follow(f"{card}\ufe0e")
    visitor.check_access()
    for link in ("My crib", "Analyse"):
        visitor.follow(link)
    assert "#analyse?hand=5H+5C+JD+4S+6S+KH&crib=mine" in visitor.page.url
    assert "Best to keep" in visitor.sheet
    visitor.study("analyse?hand=<img+src=x>")
    assert "'<img' is not a card" in visitor.sheet
    visitor.study("!export")
    assert "There is no page called '!export'" in visitor.sheet
    for address in ("practice", "leaks", "daily", "challenge", "practice?topic=whist-endings"):
        visitor.study(address)
        visitor.check_access()


def test_the_daily_deal_has_the_hosts_cards_is_saved_apart_and_makes_a_challenge(visit, host):
    visitor = visit({**PHONE, "timezone_id": "Pacific/Kiritimati"})
    visitor.study("daily?game=whist&date=2027-01-01")
    visitor.button("Play").click()
    hand = visitor.wait_for_game()
    assert " ".join(map(short_name, hand)) == DAILY_HANDS["whist"]
    visitor.page.reload()
    visitor.settle("daily?game=whist&date=2027-01-01")
    visitor.button("Play").click()
    assert visitor.wait_for_game() == hand
    visitor.play_any_cards()
    visitor.touch("#review")
    visitor.settle("daily?game=whist&date=2027-01-01")
    assert visitor.stored("save/") == []

    visitor.follow("Review")
    host("history", "--add", visitor.download("Download"))
    study = Study(ask, Atari, History(folders.history(), print))
    expected = json.loads(whole(study, "daily?game=whist&date=2027-01-01").to_json())
    assert visitor.ask("page", expected["address"], [])["blocks"] == expected["blocks"]


def test_the_tutor_gives_a_lesson_and_takes_a_blunder_back(visit):
    def heard_out():
        visitor.ask("identities")  # The tutor's own requests are answered first.
        visitor.page.evaluate("new Promise(setTimeout)")
        return visitor.page.is_visible("#tutor")

    visitor = visit(PHONE)
    twin = Twin(visitor, "whist", by_thumb)
    visitor.button("Tutor me").click()
    visitor.page.evaluate("closings = 0; void tutor.addEventListener('close', () => closings++)")
    twin.choose(whist.Game.WHIST)
    visitor.page.get_by_role("heading", name="How to play Whist").wait_for()
    visitor.check_access()
    while True:
        if heard_out():
            visitor.button("Carry on").click()
            visitor.page.wait_for_function("closings === 1", polling=20)
            visitor.page.evaluate("closings = 0")
            visitor.run(1)
        hand, led = twin.game.hand(), twin.game.led
        place = hand.index(legal_cards(hand, led)[-1])
        visitor.touch_choice(place)
        visitor.page.evaluate(UNTIL_ANSWERED)
        if heard_out() and visitor.button("Take it back").is_visible():
            break
        twin.follow(place)
    visitor.check_access()
    visitor.button("Take it back").click()
    visitor.page.locator("#tutor").wait_for(state="hidden")
    visitor.run(1)
    twin.assert_same_game()
    visitor.page.evaluate("import('#web/settings.js').then((s) => s.change({tutor: false}))")
    visitor.play_any_cards()
    visitor.study("history")
    assert "tutor" in visitor.page.locator("td").all_text_contents()


def test_if_python_cannot_start_it_says_so_and_the_game_waits_for_it(visit):
    visitor = visit(PHONE, script="if (name !== 'mended') globalThis.Worker = undefined")
    visitor.open("maria")
    visitor.play_any_cards()
    visitor.page.get_by_text("The coach could not start").wait_for()
    visitor.play_any_cards(moves=2)
    visitor.stored()
    visitor.page.evaluate("window.name = 'mended'")
    visitor.page.reload()
    visitor.study("history")
    assert len(visitor.ask("identities")) == 1


def test_the_games_of_a_released_save_reach_the_history(visit, host):
    save = (SECOND / "page" / "whist.save").read_text("utf-8")
    keep = f"localStorage['atari-cards/whist'] = {json.dumps(save)}"
    visitor = visit(PHONE, script=f"sessionStorage.moved ||= ({keep}).length")
    visitor.open("whist")
    visitor.play_any_cards()
    visitor.study("history")
    finished = json.loads(host("review", "--json", SECOND / "page" / "whist.rec"))["games"]
    assert sorted(visitor.ask("identities")) == sorted(game["identity"] for game in finished)
