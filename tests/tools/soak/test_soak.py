"""Each part of the soak passes on a short run, and fails when the game is sabotaged."""

import re
from collections import Counter
from random import Random

import pytest
from click.testing import CliRunner

from host import Atari
from host.errors import UserError
from host.formats.basic.tokens import Keyword
from host.games.cribbage import MANUAL_ITEM, Cribbage, Level
from host.games.whist import QUIT_ITEM
from host.machine.basic import LAST_ERROR
from host.machine.controls import CHARACTER_KEYS, CONTROL
from tools.cli import app
from tools.parallel import map_on_cores
from tools.soak import games, hands, monkey, sessions, shuffle

RTS, STA, JSR, LDA = 0x60, 0x8D, 0x20, 0xA9


def soak(*arguments):
    return CliRunner().invoke(app, ["soak", "--jobs", "1", *arguments])


def word(address):
    return list(address.to_bytes(2, "little"))


@pytest.fixture
def sabotage(monkeypatch):
    """Have `change(atari)` done to Cribbage in each session, once it is at its menu."""

    def install(change):
        class Sabotaged(Cribbage):
            def run_to_prompt(self):
                super().run_to_prompt()
                change(self.atari)

        monkeypatch.setitem(sessions._VIEWS, "cribbage", Sabotaged)

    return install


def patch(symbol, *code):
    def change(atari):
        atari.memory[atari.address(symbol) :][: len(code)] = code

    return change


def test_a_short_soak_finds_nothing():
    parts = ["cribbage", "whist", "maria", "monkey", "shuffle"]
    result = soak(*parts, "--games", "1", "--hours", "0.05", "--deals", "500")
    assert result.exit_code == 0, result.stderr
    lines = result.stdout.splitlines()
    assert [line.split(":")[0] for line in lines] == parts
    assert all(line.endswith("faults: 0") for line in lines)
    assert all("1 games" in line for line in lines[:3])
    assert "3 minutes" in lines[3]
    assert "500 deals" in lines[4]


def test_the_monkey_on_cribbage():
    findings = monkey.mash("cribbage", seed=3, minutes=3)
    assert findings.faults == []
    assert findings.totals["prompts"] > 10


def test_a_fault_names_its_session_and_fails_the_command(sabotage):
    sabotage(patch("score_hand", LDA, 0, RTS))
    result = soak("cribbage", "--games", "1", "--seed", "5")
    assert isinstance(result.exception, UserError)
    assert "cribbage, seed 5, 64K xl PAL, frame" in result.stderr
    assert "the rules give" in result.stderr


@pytest.mark.parametrize("address", [0x0601, 0x1500, 0x2001, 0x6000, 0x8800])
def test_a_stray_write_is_caught(sabotage, address):
    """In page 6, in free memory, in the engine or in the BASIC program, even one of no effect."""
    sabotage(patch("continue_sound", 0xAD, *word(address), STA, *word(address), RTS))
    (fault,) = monkey.mash("cribbage", seed=2, minutes=1).faults
    assert f"outside the memory map, at ${address:04X}" in fault


def test_opening_the_manual_is_no_stray_write():
    findings = sessions.Findings()
    with sessions.session("cribbage", 2, findings) as watchman:
        watchman.view.choose(MANUAL_ITEM)
        watchman.atari.run_until(lambda: watchman.check() or "Printer" in watchman.atari.text())
    assert findings.faults == []


def test_a_hang_is_caught(sabotage, monkeypatch):
    monkeypatch.setattr(monkey, "HANG_SECONDS", 10)
    sabotage(patch("read_stick", RTS))
    (fault,) = monkey.mash("cribbage", seed=2, minutes=1).faults
    assert "nothing has happened" in fault


def test_a_basic_error_is_caught_with_its_source_line(sabotage):
    def spoil_every_line(atari):
        line, end = (int.from_bytes(atari.memory[at : at + 2], "little") for at in (0x88, 0x8C))
        while line < end:
            atari.memory[line + 4] = Keyword.SYNTAX_ERROR.code
            line += int(atari.memory[line + 2])

    sabotage(spoil_every_line)
    (fault,) = monkey.mash("cribbage", seed=2, minutes=1).faults
    assert re.search(r"BASIC error 17 at line \d+ \(atari/cribbage/.*bas:\d+\)", fault)


def test_growth_of_the_6502s_stack_is_caught(sabotage):
    def recurse(atari):
        start = atari.address("shuffle")
        patch("shuffle", JSR, *word(start))(atari)

    sabotage(recurse)
    (fault,) = monkey.mash("cribbage", seed=2, minutes=3).faults
    assert "the 6502's stack has grown" in fault


def test_growth_of_basics_stack_is_caught():
    findings = sessions.Findings()
    with sessions.session("cribbage", 2, findings) as watchman:
        watchman.check()
        top = watchman.atari.memory[0x90:0x92]
        top[:] = word(int.from_bytes(top.tobytes(), "little") + 4)
        watchman.check()
    assert "BASIC's stack has grown from 0 to 4 bytes" in findings.faults[0]


def test_a_crash_ends_only_its_session(sabotage):
    sabotage(patch("shuffle", 0x02))
    assert "crashed" in games.play_cribbage(seed=1, games=1).faults[0]


def test_scoring_a_batch_of_hands():
    """The first hands are four aces, and three aces with each other card."""
    totals = hands.score_hands(first=0, count=1).totals
    assert totals == {"hand 12": 48, "crib 12": 48}
    assert hands.score_hands(first=hands.HANDS - 70, count=99).totals.total() == 70 * 48 * 2


def test_a_wrong_scorer_is_caught_by_the_referee(sabotage):
    sabotage(patch("score_hand", LDA, 2, RTS))
    assert "the rules give [12, 12], the Atari [2, 2]" in hands.score_hands(0, 1).faults[0]


def test_the_known_distribution_is_whole_and_any_departure_is_named():
    totals = Counter()
    for score, (as_hand, as_crib) in hands.DISTRIBUTION.items():
        totals.update({f"hand {score}": as_hand, f"crib {score}": as_crib})
    assert totals.total() == 2 * 48 * hands.HANDS == 2 * 12_994_800
    assert hands.differences(totals) == []
    totals.update({"crib 19": 1, "crib 29": -1})
    assert hands.differences(totals) == [
        "crib 29 occurs 3 times, and should 4",
        "crib 19 occurs 1 times, and should 0",
    ]


def swap_with_any(chance, pack):
    for place in range(len(pack)):
        other = chance.randrange(len(pack))
        pack[place], pack[other] = pack[other], pack[place]


@pytest.mark.parametrize(("method", "fair"), [(Random.shuffle, True), (swap_with_any, False)])
def test_chi_square_tells_a_fair_shuffle_from_the_classic_mistake(method, fair):
    chance, totals = Random(1), Counter()
    for _ in range(3000):
        pack = list(range(52))
        method(chance, pack)
        totals.update(enumerate(pack))
    assert shuffle.is_fair(shuffle.chi_square(totals)[1]) == fair


def test_a_shuffle_that_does_nothing_is_unfair(sabotage):
    def rig(atari):
        patch("shuffle_pack", RTS)(atari)
        patch("pack", *(suit * 16 + rank for suit in range(4) for rank in range(1, 14)))(atari)

    sabotage(rig)
    assert "not fair" in soak("shuffle", "--deals", "250").stderr


def test_two_cold_boots_with_no_seed_deal_differently():
    """The game seeds itself, and the player's timing is the same to the frame."""
    packs = set()
    for _ in range(2):
        with Atari("cribbage", give_seed=False) as atari:
            game = Cribbage(atari)
            game.run_to_prompt()
            game.choose(Level.NOVICE)
            game.run_to_prompt()
            packs.add(game.bytes_at("pack", 52))
    assert len(packs) == 2


def test_work_on_several_cores_comes_back_in_order():
    assert list(map_on_cores(abs, [-3, 2, -1], jobs=2)) == [3, 2, 1]


def test_an_error_at_ready_after_quitting_is_not_the_games():
    findings = sessions.Findings()
    with sessions.session("whist", 1, findings) as watchman:
        atari = watchman.atari
        watchman.view.choose(QUIT_ITEM)
        atari.wait_for("READY")
        atari.press(CHARACTER_KEYS["3"] | CONTROL)  # end of file, which Altirra BASIC cannot bear
        atari.run(5)
        assert atari.memory[LAST_ERROR]
        watchman.check()
    assert findings.faults == []


def test_two_quick_resets_boot_the_game_afresh_without_a_fault():
    findings = sessions.Findings()
    with sessions.session("cribbage", 5, findings) as watchman:
        atari = watchman.atari
        atari.memory[0x6FF] = 1
        atari.reset()
        atari.run_until(lambda: atari.memory[106] == 0, 20)  # RAMTOP, while the OS sizes memory
        atari.reset()
        for _ in range(400):
            atari.run()
            watchman.check()
        assert (atari.memory[0x6FF], watchman.is_playing) == (0, True)
    assert findings.faults == []
