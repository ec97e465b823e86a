"""Every disk that starts a program, on every machine, as far as its first prompt.

`pytest tests/dos/test_boot_matrix.py -k serial -s` prints the loading times.
"""

from itertools import groupby

import pytest

from host import Atari
from host.games.cribbage import MANUAL_ITEM, Cribbage
from host.machine.controls import Console
from tests.dos.large_dos import under_large_dos
from tools.paths import DISK_IMAGES

FIRST_PROMPT = {"cribbage": "BEGINNER", "manual": "PRINTER", "whist": "QUIT"}
NEEDS_48K = {"whist"}
MENU_SECONDS = {"cribbage": 30, "manual": 15, "whist": 30}
MACHINES = {
    "800-32K": {"model": "800", "ram": 32},
    "800-48K": {"model": "800", "ram": 48},
    "xl": {"model": "xl"},
    "xl-basic-off": {"model": "xl", "basic": False},
    "xe": {"model": "xe"},
    "xe-basic-off": {"model": "xe", "basic": False},
}
DAUX1, DCOMND, READ_SECTOR = 0x030A, 0x0302, ord("R")
VDSLST, COUNTER = 0x0200, 0x0600
TRACK_LINE = 157  # a line of the picture that crosses the pegs

each_disk = pytest.mark.parametrize("name", FIRST_PROMPT)
each_tv = pytest.mark.parametrize("tv", ["ntsc", "pal"])


@each_disk
@each_tv
@pytest.mark.parametrize("machine", MACHINES)
def test_it_boots_and_comes_back_from_reset(name, tv, machine):
    too_small = name in NEEDS_48K and machine == "800-32K"
    expected = "needs 48K" if too_small else FIRST_PROMPT[name]
    with Atari(name, tv=tv, seed=1, **MACHINES[machine]) as atari:
        atari.wait_for(expected)
        atari.reset()
        atari.run_until(lambda: expected.upper() not in atari.text().upper())
        assert atari.wait_for(expected) < 6 * atari.frame_rate


def test_the_manual_needs_only_16k():
    with Atari("manual", model="800", ram=16) as atari:
        assert atari.wait_for(FIRST_PROMPT["manual"]) > 0


@each_disk
def test_it_boots_under_a_dos_as_large_as_ataris(name, tmp_path):
    disk = under_large_dos((DISK_IMAGES / f"{name}.atr").read_bytes(), 0x1CFC, tmp_path)
    with Atari(disk, model="800", seed=1) as atari:
        assert atari.wait_for(FIRST_PROMPT[name])


@pytest.mark.parametrize("machine", ["800-32K", "xl-basic-off"])
def test_reset_in_the_manual_reloads_cribbage(machine):
    with Atari("cribbage", seed=1, **MACHINES[machine]) as atari:
        game = Cribbage(atari)
        game.run_to_prompt()
        game.choose(MANUAL_ITEM)
        atari.wait_for(FIRST_PROMPT["manual"])
        atari.reset()
        assert atari.wait_for(FIRST_PROMPT["cribbage"]) > 0


@each_disk
def test_the_loading_screen_has_no_display_list_interrupt(name):
    """A fast drive sends a byte every 134 cycles, and one that an interrupt delays is lost."""
    with Atari(name, seed=1, fast_disk=False) as atari:
        atari.wait_for("LOADING...")
        atari.memory[COUNTER : COUNTER + 4] = [0xEE, 0x10, 0x06, 0x40]  # inc $0610; rti
        atari.memory[VDSLST : VDSLST + 2] = [COUNTER & 0xFF, COUNTER >> 8]
        atari.run(60)
        assert "LOADING..." in atari.text()
        assert atari.memory[0x610] == 0


@each_disk
def test_break_is_ignored_and_select_gives_basic(name):
    with Atari(name, seed=1) as atari:
        while FIRST_PROMPT[name] not in atari.text().upper() and atari.frame < 1000:
            atari.press("break", 1)
        assert FIRST_PROMPT[name] in atari.text().upper()
    with Atari(name, seed=1) as atari:
        atari.hold(console=Console.SELECT)
        atari.wait_for("READY")
        atari.type("? 6*7\n")
        assert atari.wait_for("42") < 10


def pegs_shown(atari):
    white = atari.screen()[TRACK_LINE].min(axis=1) > 180
    return sum(is_white for is_white, _ in groupby(white.tolist()))


@each_disk
@each_tv
@pytest.mark.parametrize("model", ["800", "xl"])
def test_serial_timing(name, tv, model):
    with Atari(name, model=model, tv=tv, fast_disk=False, seed=1) as atari:
        memory = atari.memory
        atari.run_until(lambda: (memory[DCOMND], memory[DAUX1]) == (READ_SECTOR, 1))
        start = atari.frame
        picture = atari.wait_for("LOADING...") / atari.frame_rate
        pegs = []
        while "LOADING..." in atari.text() and len(pegs) < 500:
            pegs.append(pegs_shown(atari))
            atari.run(5)
        atari.wait_for(FIRST_PROMPT[name])
        prompt = (atari.frame - start) / atari.frame_rate

    print(f"\n{name} {model} {tv}: picture {picture:.1f} s, first prompt {prompt:.1f} s")
    assert picture <= 6
    assert prompt <= MENU_SECONDS[name]
    steady = pegs[:-1]  # the last look may catch the program clearing the screen
    assert steady == sorted(steady)
    assert steady[0] == 0
    assert steady[-1] >= 31
    assert len(set(steady)) >= 20
