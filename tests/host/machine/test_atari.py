import gc
import pickle
import string

import numpy as np
import pytest

from host import Atari, Crashed, TimedOut, UserError
from host.machine.emulator import EXECUTED, READ, WRITTEN
from host.symbols import Symbols
from tests.host.machine.programs import FLAG, JAM, PAGE_6, executable, poke
from tests.systems import open_files

RAMTOP, CLOCK, STICK, TRIGGER = 106, 20, 632, 644


def run_line(atari, line):
    atari.type(line + "\n")
    atari.run(20)
    return atari.text()


@pytest.mark.parametrize(
    ("model", "ram", "top"),
    [("800", 32, 128), ("800", None, 160), ("xl", 16, 64), ("xe", 128, 160)],
)
def test_each_model_has_its_memory(ready, model, ram, top):
    assert ready(model=model, ram=ram).memory[RAMTOP] == top


@pytest.mark.parametrize(("tv", "register", "rate"), [("pal", 1, 49.86), ("ntsc", 15, 59.92)])
def test_tv_systems(ready, tv, register, rate):
    atari = ready(tv=tv)
    assert f"TV{register}\n" in run_line(atari, '?"TV";PEEK(53268)')
    assert atari.frame_rate == pytest.approx(rate, abs=0.01)


def test_basic_can_be_left_off():
    with Atari(basic=False) as atari:
        atari.run(120)
        assert atari.memory[RAMTOP] == 192


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"model": "5200"}, "model must be 800 or xl or xe"),
        ({"model": "xl", "ram": 32}, "ram of the xl must be 16 or 64"),
        ({"tv": "secam"}, "tv must be ntsc or pal"),
        ({"seed": -1}, "seed must be a whole number"),
        ({"seed": 2**32}, "seed must be a whole number"),
        ({"basic": "yes"}, "basic cannot be 'yes'"),
    ],
)
def test_impossible_machines_are_refused(options, cause):
    with pytest.raises(UserError, match=cause):
        Atari(**options)


def test_chance_follows_the_seed_and_not_the_clock(ready):
    def draw(**options):
        return run_line(ready(**options), "?RND(0)")

    assert draw() == draw()
    assert draw(seed=7) == draw(seed=7) != draw(seed=8)


def test_machines_are_independent(ready):
    first, second = ready(model="800", tv="pal"), ready()
    frame = second.frame
    assert "ONE" in run_line(first, "REM ONE")
    assert "ONE" not in second.text()
    assert second.frame == frame


def test_every_character_is_typed_and_none_is_lost(atari):
    text = string.digits + string.ascii_letters + " LLL ll !#$%&'()*+,-./:;<=>?@[\\]^_|"
    run_line(atari, f'LPRINT "{text}"')
    assert atari.printed == text + "\n"
    assert text[:25] in atari.text()


def test_text_that_cannot_be_typed_is_refused_before_any_key(atari):
    frame = atari.frame
    with pytest.raises(UserError, match="no key for 'é'"):
        atari.type("café")
    assert atari.frame == frame


def test_stick_trigger_and_console_reach_the_atari(atari):
    run_line(atari, "FOR I=0 TO 1 STEP 0:POKE 1664,PEEK(53279):NEXT I")
    atari.hold("up-left", trigger=True, console=1)
    atari.run(3)
    assert [atari.memory[place] for place in (STICK, TRIGGER, FLAG)] == [10, 0, 6]
    atari.push("down")
    assert [atari.memory[place] for place in (STICK, TRIGGER, FLAG)] == [15, 1, 7]


@pytest.mark.parametrize("model", ["800", "xl"])
def test_break_and_reset_stop_a_program(ready, model):
    atari = ready(model=model)
    run_line(atari, "10 GOTO 10\nRUN")
    assert atari.basic_line == 10
    atari.press("break")
    atari.wait_for("stopped", 30)
    run_line(atari, "RUN")
    atari.reset()
    atari.run(60)
    assert atari.text().split() == ["Ready"]


def test_text_follows_the_display_list(atari):
    text = run_line(atari, 'GR.2:?#6;"BIG words":?"small"')
    assert text.splitlines()[0] == "BIG WORDS"
    assert text.splitlines()[10] == "  small"
    run_line(atari, "POKE 559,0")
    assert atari.text() == ""


def test_screen_is_rgb(atari):
    run_line(atari, "SETCOLOR 2,12,4")
    picture = atari.screen()
    red, green, blue = picture[200, 168]
    assert picture.shape == (240, 336, 3)
    assert green > max(red, blue)
    assert picture[0].max() < 16


@pytest.mark.parametrize("tv", ["pal", "ntsc"])
def test_sound_has_the_right_length_and_pitch(ready, tv):
    atari = ready(tv=tv, sound=True)
    run_line(atari, "SOUND 0,72,10,8")
    atari.run(240)
    seconds = len(atari.samples) / atari.sample_rate
    assert seconds == pytest.approx(240 / atari.frame_rate, abs=1 / atari.sample_rate)
    spectrum = np.abs(np.fft.rfft(atari.samples - atari.samples.mean()))
    clock = {"ntsc": 1_789_773, "pal": 1_773_447}[tv]
    assert spectrum.argmax() / seconds == pytest.approx(clock / 28 / (2 * (72 + 1)), rel=0.001)


def test_a_timeout_shows_the_screen(atari):
    frame = atari.frame
    with pytest.raises(TimedOut, match=r"(?s)after 25 frames.*Ready") as failure:
        atari.run_until(lambda: False, limit=25)
    assert atari.frame == frame + 25
    assert str(pickle.loads(pickle.dumps(failure.value))) == str(failure.value)


def test_a_basic_error_is_reported_with_its_source_line(ready):
    atari = ready(symbols=Symbols({}, lines={30: "game/play.bas:12"}))
    run_line(atari, "10 TRAP 20:X=1/0\n20 FOR I=1 TO 500:NEXT I\n30 X=1/0\nRUN")
    assert atari.basic_error() is None
    with pytest.raises(TimedOut, match=r"BASIC error 11 at line 30 \(game/play.bas:12\)"):
        atari.wait_for("never", 200)


def test_an_error_that_the_program_traps_and_reports_counts_too(atari):
    atari.type('10 TRAP 20:X=1/0\n20 ?"ERROR- ";PEEK(195);" AT LINE ";PEEK(186):END\n')
    run_line(atari, "RUN")
    assert atari.basic_error() == (11, 10, None)


def test_run_can_stop_when_a_byte_changes(atari):
    atari.memory[CLOCK] = 250
    frame = atari.frame
    atari.run(100, until_change=CLOCK - 1)
    assert atari.frame == frame + 6


def test_call_returns_registers_and_lets_the_program_go_on(atari):
    poke(atari, PAGE_6, [0xE8, 0x88, 0x69, 0xFF, 0x60])  # inx, dey, adc #255, rts
    run_line(atari, 'FOR I=1 TO 600:S=S+I:NEXT I:?"SUM";S')
    result = atari.call(PAGE_6, a=0, x=7, y=3, carry=True)
    assert result[:6] == (0, 8, 2, True, True, False)
    assert result.cpu_cycles == 14
    for _ in range(20):
        atari.call(PAGE_6)
        atari.run()
    atari.wait_for("SUM180300")


def test_call_counts_the_time_that_the_display_takes(atari):
    poke(atari, PAGE_6, [0xCA, 0xD0, 0xFD, 0x88, 0xD0, 0xFA, 0x60])  # 65,536 turns of a loop
    result = atari.call(PAGE_6)
    assert 328_000 < result.cpu_cycles < 350_000
    assert 1.4 < result.cycles / result.cpu_cycles < 1.7
    assert result.seconds == pytest.approx(result.cycles / 1_789_790, rel=1e-3)


def test_call_waits_for_a_long_vertical_blank_to_end(atari):
    busy, inner = PAGE_6 + 0x40, PAGE_6 + 0x20
    # inc FLAG, about 4,000 cycles, dec FLAG, jmp XITVBV
    poke(atari, busy, [0xEE, 0x80, 6, 0xA0, 3, 0xCA, 0xD0, 0xFD, 0x88, 0xD0, 0xFA])
    poke(atari, busy + 11, [0xCE, 0x80, 6, 0x4C, 0x62, 0xE4])
    poke(atari, inner, [0xAD, 0x80, 6, 0x60])  # lda FLAG
    poke(atari, 0x224, [0x40, 6])
    atari.run(2)
    assert atari.memory[FLAG] == 1
    assert atari.call(inner).a == 0
    assert "\n  4\n" in run_line(atari, "?2+2")


def test_a_call_that_never_returns_times_out_and_harms_nothing(atari):
    poke(atari, PAGE_6, [0x4C, 0, 6])
    with pytest.raises(TimedOut, match="did not return in 5 frames"):
        atari.call(PAGE_6, limit=5)
    assert "\n  4\n" in run_line(atari, "?2+2")
    with pytest.raises(UserError, match="no address 'missing'"):
        atari.call("missing")


def test_access_marks_are_the_cpus_alone(atari):
    poke(atari, PAGE_6, [0xAD, 0x80, 6, 0x8D, 0x81, 6, 0x60])
    atari.access[:] = 0
    atari.call(PAGE_6)
    assert list(atari.access[[PAGE_6, FLAG, FLAG + 1, FLAG + 2]]) == [EXECUTED, READ, WRITTEN, 0]
    assert not atari.access[0x9C20:0xA000].any()


@pytest.mark.parametrize("code", [[JAM], [0xF2, 0x77]])
def test_a_jammed_cpu_raises_and_can_be_restored(atari, code):
    before = atari.snapshot()
    poke(atari, PAGE_6, code)
    with pytest.raises(Crashed, match=r"crashed near address \$06"):
        run_line(atari, "?USR(1536)")
    atari.restore(before)
    assert "\n  4\n" in run_line(atari, "?2+2")


def test_the_atari_reaches_nothing_on_the_host(ready, tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    config = tmp_path / ".atari800.cfg"
    config.write_text("Atari 800 Emulator\nDEFAULT_TV_MODE=PAL\nPRINT_COMMAND=touch printed\n")
    atari = ready()
    assert "TV15" in run_line(atari, '?"TV";PEEK(53268):LPRINT "HELLO"')
    assert "130" in run_line(atari, 'OPEN #1,8,0,"H:FILE"')
    assert atari.printed == "HELLO\n"
    assert list(tmp_path.iterdir()) == [config]
    assert capfd.readouterr() == ("", "")


def test_an_absent_printer_times_out(ready):
    atari = ready(printer=False)
    atari.type('LPRINT "A"\n')
    atari.wait_for("138")
    assert atari.printed == ""


def test_a_view_of_memory_outlives_its_machine():
    with Atari(executable()) as atari:
        memory = atari.memory[FLAG:]
        atari.run(120)
    with pytest.raises(UserError, match="has been closed"):
        atari.run()
    assert (atari.frame, atari.memory[FLAG]) == (120, 42)
    del atari
    gc.collect()
    assert memory[0] == 42


def test_closed_machines_leave_no_file_open():
    def count():
        gc.collect()
        return open_files()

    before = count()
    for _ in range(10):
        with Atari(executable()) as atari:
            atari.insert_tape()
    del atari
    assert count() <= before


def test_anything_can_be_held_by_name_and_nothing_else_can(atari):
    atari.hold("up-left", console="start option", key="return")
    assert atari.input == (5, False, 5, 12)
    for wrong in ({"stick": 16}, {"stick": -1}, {"console": 8}, {"console": "go"}, {"key": 257}):
        with pytest.raises(UserError):
            atari.hold(**wrong)


def test_a_closed_machine_keeps_its_picture_and_takes_no_media():
    with Atari(seed=np.int64(3)) as atari:
        atari.wait_for("ready")
        atari.type("? 6*7\r\n")
        atari.wait_for("42")
        pixels = atari.pixels.copy()
    assert (atari.screen() == atari.palette[pixels]).all()
    for insert in (atari.insert_tape, lambda: atari.insert_disk("whist")):
        with pytest.raises(UserError, match="has been closed"):
            insert()
