"""A program written against the release keeps working."""

import json
import re
import subprocess
import sys
from random import Random

import pytest

from host import Atari
from host.games import cribbage, whist
from host.games.cards import card_names
from host.games.table import Side
from tests.released import RELEASED
from tests.released.interface import broken_commands, broken_promises, describe_commands
from tools.bots.cribbage import move
from tools.paths import ROOT

STRENGTHS = "GENTLE|STEADY|SHARP|MASTER|STRONG"
NAMES, COMMANDS, DEALS = (
    json.loads((RELEASED / f"{name}.json").read_text()) for name in ("names", "commands", "deals")
)


def todays_commands():
    return describe_commands("host.cli") | describe_commands("tools.cli")


def test_every_name_argument_and_constant_stands():
    assert [fault for each in NAMES.items() for fault in broken_promises(*each)] == []


def test_every_command_and_flag_stands():
    assert list(broken_commands(COMMANDS, todays_commands())) == []


@pytest.mark.parametrize(
    ("target", "value", "fault"),
    [
        ("host.games.whist.QUIT_ITEM", 5, "QUIT_ITEM was 4, and is 5"),
        ("host.games.cards.parse_cards", lambda text: [], "has lost its argument names"),
        ("host.games.cards.card_names", lambda cards, gap: "", "card_names requires gap"),
        ("host.Atari.fire", lambda self, frames=3: None, "changed the default of frames"),
        ("host.Atari.push", lambda self, frames=2, direction=0: None, "moved its argument"),
        ("host.Crashed", int, "Crashed is no longer a Exception"),
        ("host.games.cribbage.Cribbage.pile", None, "Cribbage.pile is gone"),
    ],
)
def test_a_broken_name_is_noticed(monkeypatch, target, value, fault):
    monkeypatch.delattr(target) if value is None else monkeypatch.setattr(target, value)
    assert any(fault in found for each in NAMES.items() for found in broken_promises(*each))


def test_a_lost_command_or_flag_is_noticed():
    today = todays_commands()
    del today["tools.cli disk rm"]
    today["host.cli play"] = [each for each in today["host.cli play"] if each[0] != ["--new"]]
    assert list(broken_commands(COMMANDS, today)) == [
        "host.cli play --new: was False, and is gone",
        "tools.cli disk rm is gone",
    ]


def test_the_released_examples_pass(tmp_path):
    code = (RELEASED / "testing-examples.txt").read_text()
    (examples := tmp_path / "test_examples.py").write_text(code)
    command = [sys.executable, "-m", "pytest", "-q", "--basetemp", tmp_path / "run", examples]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert f"{code.count('def test_')} passed" in result.stdout, result.stdout


def first_cribbage_deals(atari, count):
    game, deals, chance = cribbage.Cribbage(atari), {}, Random(1)
    game.run_to_prompt()
    game.choose(cribbage.Level.NOVICE)
    while len(deals) < count:
        game.run_to_prompt()
        if game.phase is cribbage.Phase.PLAY:
            hands = " / ".join(card_names(sorted(game.dealt(side))) for side in Side)
            deals[f"{game.dealer.name} deals: {hands} / {game.starter}"] = None
        move(game, chance, slips=0)
    return list(deals)


@pytest.mark.parametrize("case", DEALS)
def test_each_seed_deals_the_same_cards(case):
    name, seed = case.split()
    with Atari("cribbage" if name == "cribbage" else "whist", seed=int(seed)) as atari:
        if name == "cribbage":
            assert first_cribbage_deals(atari, len(DEALS[case])) == DEALS[case]
        else:
            game = after_choosing(whist.Whist(atari), whist.Game[name.upper()])
            assert [f"{game.leader.name} leads: {card_names(game.pack)}"] == DEALS[case]


def after_choosing(game, item):
    game.run_to_prompt()
    game.choose(item)
    game.run_to_prompt()
    return game


@pytest.mark.parametrize("level", cribbage.Level)
def test_cribbages_first_items_are_the_levels(level):
    with Atari("cribbage") as atari:
        game = after_choosing(cribbage.Cribbage(atari), level)
        assert (game.level, game.phase) == (level, cribbage.Phase.CUT)


@pytest.mark.parametrize(
    ("disk", "view", "items"),
    [("cribbage", cribbage.Cribbage, cribbage), ("whist", whist.Whist, whist)],
)
def test_the_opponent_and_the_manual_keep_their_items(disk, view, items):
    with Atari(disk) as atari:
        game = after_choosing(view(atari), items.OPPONENT_ITEM)
        strengths = set(re.findall(STRENGTHS, atari.text().upper()))
        after_choosing(game, items.OPPONENT_ITEM)
        assert set(re.findall(STRENGTHS, atari.text().upper())) != strengths
        game.choose(items.MANUAL_ITEM)
        atari.wait_for("PRINTER")


def test_quit_keeps_its_item():
    with Atari("whist") as atari:
        game = whist.Whist(atari)
        game.run_to_prompt()
        game.choose(whist.QUIT_ITEM)
        atari.wait_for("READY")
