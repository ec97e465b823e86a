"""PACE and RULES."""

import pytest

from host import Atari
from host.errors import UserError
from host.games.cribbage import MANUAL_ITEM, Cribbage, Level, Phase, Rules
from host.games.table import Pace
from tools.bench.waiting import cribbage_deal
from tools.paths import ROOT

RELEASED_DISK = ROOT / "tests" / "released" / "disks" / "cribbage.atr"


def settings(game):
    return [line.split()[-1] for line in game.lines[-2:]]


def test_configure_works_the_menu(at_menu):
    game = at_menu()
    assert settings(game) == ["relaxed", "original"]
    assert {"pace", "rules"}.isdisjoint(game.describe())
    game.configure(pace="brisk", rules="club")
    assert (game.pace, game.rules, game.phase) == (Pace.BRISK, Rules.CLUB, Phase.MENU)
    assert settings(game) == ["brisk", "91"]
    assert game.describe().items() >= {"pace": "brisk", "rules": "club"}.items()
    game.configure(rules=Rules.ORIGINAL)
    assert settings(game) == ["brisk", "original"]


def test_configure_names_a_wrong_value_and_changes_nothing(at_menu):
    game = at_menu()
    with pytest.raises(UserError, match="rules must be original or club, not 'pub'"):
        game.configure(pace="brisk", rules="pub")
    assert game.pace is Pace.RELAXED


def test_configure_needs_the_menu(cribbage):
    with pytest.raises(ValueError, match="only at the menu"):
        cribbage().configure(pace="brisk")


def test_a_released_disk_has_only_the_defaults():
    with Atari(RELEASED_DISK, seed=1) as atari:
        game = Cribbage(atari)
        game.configure(pace="relaxed", rules="original")
        with pytest.raises(UserError, match="too old to offer club"):
            game.configure(rules="club")


def test_the_options_last_through_reset_and_the_manual(at_menu):
    game = at_menu()
    game.configure(pace="brisk", rules="club")
    game.choose(MANUAL_ITEM)
    game.atari.wait_for("Back to the game")
    game.atari.run(30)
    game.atari.push("up")
    game.atari.run(30)
    game.atari.fire()
    game.run_to_prompt()
    assert settings(game) == ["brisk", "91"]
    game.answer_with(Level.NOVICE)
    game.atari.reset()
    game.atari.wait_for("RULES")
    game.go_on()
    assert settings(game) == ["brisk", "91"]


@pytest.mark.parametrize("rules", Rules)
def test_club_rules_put_the_skunk_line_on_the_board(cribbage, rules):
    assert ("SKUNK 91 ───" in cribbage(rules=rules).atari.text()) == (rules is Rules.CLUB)


def test_a_brisk_deal_at_expert_waits_ten_seconds_at_most_and_three_for_basic():
    waits = cribbage_deal(Pace.BRISK, seed=1)
    assert waits.seconds <= 10
    assert 0 < waits.in_basic <= 3
