"""What RUN makes of slips at the keyboard, of missing files and of small machines."""

from random import Random

import pytest

from host import Atari
from host.games.whist import MANUAL_ITEM, MENU_ITEM, QUIT_ITEM, Phase, Whist
from tests.whist.reader import FILES, command, enter, files_on, number, printed, run_and_play
from tools.build.system import boot_disk
from tools.paths import DISK_IMAGES

DATA = [line for _, line in printed("listing1") if line.split()[1] == "DATA"]
LOADER = [line for line in DATA if number(line) < 100]
CODE = DATA[len(LOADER) :]
FONT = [line for _, line in printed("listing2") if number(line) >= 29000]

LOMEM, BASIC_TOP, MEMLO = 128, 144, 743
BASIC_ROM, FLOATING_POINT_ROM = range(0xA000, 0xC000), range(0xD800, 0xE000)
ATARI_BASIC_SLOWNESS = 2.5


def changed(line, place):
    return line[:place] + ("B" if line[place] == "A" else "A") + line[place + 1 :]


def swapped(line, place):
    place = next(at for at in range(place, len(line)) if line[at] != line[at + 1])
    return line[:place] + line[place + 1] + line[place] + line[place + 2 :]


SLIPS = {
    "a wrong character": lambda line: changed(line, 40),
    "a wrong first character": lambda line: changed(line, line.index("DATA ") + 5),
    "a wrong last character": lambda line: changed(line, len(line) - 1),
    "a swapped pair": lambda line: swapped(line, 30),
    "a dropped character": lambda line: line[:50] + line[51:],
    "a doubled character": lambda line: line[:50] + line[49:],
    "small letters": lambda line: line[:20] + line[20:].lower(),
    "a line left out": lambda line: str(number(line)),
    "the wrong line's text": lambda line: f"{number(line)} {CODE[7].split(' ', 1)[1]}",
}


def assert_no_game_code_ran(atari):
    assert not Whist(atari).has_started


@pytest.mark.parametrize("slip", SLIPS)
@pytest.mark.parametrize("place", [0, 20, -1])
def test_a_mistyped_line_of_machine_code_is_named(ready, slip, place):
    enter(ready, SLIPS[slip](CODE[place]))
    assert f"LINE {number(CODE[place])} IS MISTYPED OR MISSING" in command(ready, "RUN")
    assert_no_game_code_ran(ready)


def test_the_loader_checks_every_line_of_machine_code(ready):
    rng, before = Random(5), ready.snapshot()
    program = ready.memory.tobytes()
    for line in CODE:
        ready.restore(before)
        text = line.split(" ", 2)[2].encode()
        ready.memory[program.index(text) + rng.randrange(len(text))] ^= 1 << rng.randrange(8)
        ready.type("RUN\n")
        ready.wait_for(f"LINE {number(line)} IS MISTYPED", limit=300)


@pytest.mark.parametrize("line", LOADER, ids=number)
@pytest.mark.parametrize("slip", ["wrong", "swapped", "too large", "not a number", "lost"])
def test_basic_checks_the_loader(ready, line, slip):
    head, first, second, *rest = line.replace("DATA ", "DATA ,").split(",")
    if first == second:
        first, second, *rest = first + "," + second, *rest
    items = {
        "wrong": [first, str(int(second) ^ 1)],
        "swapped": [second, first],
        "too large": [first, "300"],
        "not a number": [first, "1O"],
        "lost": [first],
    }[slip]
    enter(ready, (head + ",".join(items + rest))[:113])
    assert "CHECK LINES 40 TO 90" in command(ready, "RUN")


def test_a_mistyped_listing_2_is_named_and_writes_nothing(ready):
    disk = ready.disk()
    command(ready, 'LOAD "D:LISTING2.BAS"')
    enter(ready, changed(FONT[3], 60))
    assert f"LINE {number(FONT[3])} IS MISTYPED" in command(ready, "RUN")
    assert ready.disk() == disk


def test_listing_2_says_when_it_cannot_write(ready):
    ready.insert_disk(ready.disk(), write_protect=True)
    assert "CANNOT WRITE GMK15: ERROR 144" in command(ready, 'RUN "D:LISTING2.BAS"')


@pytest.fixture
def cassette():
    with Atari(DISK_IMAGES / "whist.cas") as atari:
        view = Whist(atari)
        view.run_to_prompt()
        view.choose(QUIT_ITEM)
        atari.wait_for("READY")
        yield atari


def test_a_mistyped_font_line_is_named_on_cassette(cassette):
    enter(cassette, changed(FONT[-1], 12))
    assert f"LINE {number(FONT[-1])} IS MISTYPED" in command(cassette, "RUN")


def test_a_forgotten_listing_3_is_named(cassette):
    for _, line in printed("listing3"):
        enter(cassette, str(number(line)))
    assert "LISTING 3 IS MISSING" in command(cassette, "RUN")


def test_a_slip_in_the_basic_is_reported_on_a_screen_that_can_be_read(ready):
    line = next(line for _, line in printed("listing1") if 'WALBURGE WHIST":POS' in line)
    enter(ready, f"{number(line)} PRINT 1/0")
    assert f"ERROR- 11 AT LINE {number(line)}" in command(ready, "RUN")


@pytest.mark.parametrize("size", [None, 0, 500, len(FILES["GMK15"]) - 1])
def test_a_missing_or_short_font_says_to_run_listing_2(ready, size):
    ready.insert_disk(boot_disk({} if size is None else {"GMK15": FILES["GMK15"][:size]}, None))
    screen = command(ready, "RUN")
    assert "GMK15 IS MISSING OR SHORT" in screen
    assert "RUN LISTING 2" in screen


def test_too_little_memory_is_said_plainly():
    with Atari(boot_disk({"GAME": FILES["WHIST.BAS"]}, None), model="800", ram=32) as atari:
        atari.wait_for("READY")
        assert "NOT ENOUGH MEMORY" in command(atari, 'RUN "D:GAME"')


def raise_memlo(atari, memlo):
    command(atari, f"POKE {MEMLO},{memlo & 0xFF}:POKE {MEMLO + 1},{memlo >> 8}:NEW")
    command(atari, 'LOAD "D:WHIST.BAS"')
    assert atari.memory[LOMEM + 1] == memlo >> 8


def test_it_plays_above_the_largest_dos(ready):
    raise_memlo(ready, 0x2000)
    assert sum(run_and_play(ready).scores) == 26


def leave_for_the_stack(atari, room):
    """Move the program up, until it ends this far below the game's state."""
    raise_memlo(atari, 0x2000)
    command(atari, "END")  # which takes as many bytes as RUN will
    top = int.from_bytes(atari.memory[BASIC_TOP : BASIC_TOP + 2], "little")
    raise_memlo(atari, 0x2000 + atari.address("state_signature") - room - top)


def test_it_plays_with_the_least_stack_that_it_accepts(ready):
    top = ready.address("state_signature")
    leave_for_the_stack(ready, 129)
    view = run_and_play(ready)
    assert sum(view.scores) == 26
    assert not any(ready.memory[top - 32 : top])


def test_a_program_that_could_be_overwritten_does_not_start(ready):
    leave_for_the_stack(ready, 128)
    assert "NOT ENOUGH MEMORY" in command(ready, "RUN")


def test_t1_it_runs_twice_and_is_whole_if_saved_after_a_run(ready):
    view = run_and_play(ready)
    view.choose(MENU_ITEM)
    view.run_to_prompt()
    view.choose(QUIT_ITEM)
    ready.wait_for("READY")
    command(ready, 'SAVE "D:AFTER"')
    saved = files_on(ready.disk())["AFTER"]

    with Atari(boot_disk({"X": saved, "GMK15": FILES["GMK15"]}, None), seed=6) as atari:
        atari.wait_for("READY")
        command(atari, 'LOAD "D:X"')
        command(atari, 'LIST "P:"')
        assert [line.rstrip() for line in atari.printed.splitlines()] == [
            line for _, line in printed("listing1")
        ]
        assert sum(run_and_play(atari).scores) == 26


def test_a_disk_with_no_manual_says_so_and_plays_on(menu):
    menu.atari.insert_disk(boot_disk({}, None))
    menu.choose(MANUAL_ITEM)
    menu.run_to_prompt()
    assert menu.phase is Phase.MENU
    assert "THE MANUAL IS NOT IN DRIVE 1" in menu.atari.text()
    menu.choose(0)
    menu.run_to_prompt()
    assert "YOUR" in menu.message


@pytest.mark.parametrize("tv", ["ntsc", "pal"])
def test_run_reaches_the_menu_within_5_seconds(tv):
    """With a real drive's timing, and allowing for Atari's own BASIC being slower than ours."""
    with Atari("whist", model="800", tv=tv, fast_disk=False) as atari:
        view = Whist(atari)
        view.run_to_prompt(limit=6000)
        view.choose(QUIT_ITEM)
        atari.wait_for("READY")
        atari.type("RUN")
        start, in_basic = atari.frame, 0
        atari.press("\n")
        while not view.at_prompt and atari.frame < start + 600:
            atari.run()
            counter = atari.program_counter
            in_basic += counter in BASIC_ROM or counter in FLOATING_POINT_ROM
        seconds = (atari.frame - start) / atari.frame_rate
        slower = seconds + (ATARI_BASIC_SLOWNESS - 1) * in_basic / atari.frame_rate
        print(f"RUN to the menu: {seconds:.1f} s, or {slower:.1f} s in a slower BASIC")
        assert seconds < slower < 5
