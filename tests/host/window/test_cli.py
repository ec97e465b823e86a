import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from host import Atari, cli
from host.formats.atr import MAX_IMAGE_BYTES
from host.play.request import source_named
from tests.systems import NO_SUCH_FILE, not_on_windows
from tools.paths import ROOT

JAMMING_PROGRAM = bytes.fromhex("ffff 0006 0006 02 e002 e102 0006")


@pytest.fixture
def run(monkeypatch, capsys):
    """Returns what the command line printed, or the message that it exited with."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["atari-cards", *map(str, arguments)])
        with pytest.raises(SystemExit) as ending:
            cli.main()
        return ending.value.code or capsys.readouterr().out

    return run


def test_alone_it_lists_the_games(run, home):
    listing = run()
    for line in ("play cribbage   Cribbage", "play whist      Walburge Whist", "play manual"):
        assert line in listing
    assert str(home / "settings.toml") in listing


def test_version_and_help(run):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert run("--version") == f"atari-cards {project['version']}\n"
    assert project["scripts"] == {"atari-cards": "host.cli:main"}
    assert "play" in run("--help")
    assert "--os-rom FILE" in run("play", "--help")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("cribage", "did you mean 'cribbage'?"),
        ("basci", "did you mean 'basic'?"),
        ("chess", "there are cribbage, whist, manual, basic, maria"),
        ("game.rec", "game.rec is a recording: see it with `replay --watch`"),
        ("--seed abc", "invalid value for '--seed'"),
        ("--sed 3", "no such option '--sed'"),
        ("--seed", "'--seed' requires an argument"),
        ("whist cribbage", "unexpected extra argument"),
        ("whist --daily 31-31", "'31-31' is no date: write it like 2"),
        ("basic --daily", "only cribbage, whist, maria can be dealt set cards"),
        ("--daily --seed 3", "with no --seed"),
        ("--challenge 001MD-WRWQV", "mistyped or cut off"),
        ("missing.atr", f"missing.atr: {NO_SUCH_FILE}"),
        ("empty.atr", "empty.atr is empty"),
        ("huge.atr", "huge.atr is too large"),
        ("letter.txt", "letter.txt is not an Atari disk, tape or program"),
        ("basic --os-rom letter.txt", "letter.txt is not the OS"),
        ("basic --basic-rom letter.txt", "letter.txt is not Atari BASIC"),
        ("basic --tv secam", "must be ntsc or pal"),
        ("basic --model st", "must be 800 or xl or xe"),
        ("basic --seed -1", "the seed must be a whole number"),
        ("basic --write", "--write needs a disk image of your own"),
        ("basic --record nowhere/game.rec", f"cannot record: nowhere{os.sep}game.rec"),
        ("basic --record letter.txt", "letter.txt exists and is not a recording"),
        ("jam.xex", "the Atari program crashed"),
    ],
)
def test_bad_input_gets_one_clear_line(run, tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    Path("empty.atr").touch()
    Path("game.rec").write_text("atari-cards recording 1\n")
    Path("letter.txt").write_text("Dear Atari,")
    Path("jam.xex").write_bytes(JAMMING_PROGRAM)
    with Path("huge.atr").open("wb") as file:
        file.truncate(MAX_IMAGE_BYTES + 1)
    message = run("play", *arguments.split())
    assert message.startswith("error: ")
    assert cause in message
    assert "\n" not in message


@pytest.mark.parametrize("name", ["whist", "WHIST", "maria", "Black Maria", "black-maria"])
def test_either_game_of_the_whist_disk_names_it(name):
    assert source_named(name) == "whist"


@not_on_windows
def test_no_display_gets_one_clear_line(tmp_path):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    environment["XDG_RUNTIME_DIR"] = str(tmp_path)
    command = [sys.executable, "-m", "host", "play", "basic"]
    result = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.startswith("error: cannot open a window: there is no display")
    assert result.stderr.count("\n") == 1


def test_a_stale_emulator_config_is_never_read(desk, tmp_path, monkeypatch):
    stale = "Atari 800 Emulator, Version 4.0.0\nDEFAULT_TV_MODE=PAL\nSCREEN_REFRESH_RATIO=4\n"
    (tmp_path / ".atari800.cfg").write_text(stale)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)

    def script(desk):
        yield from desk.enter('? "TV";PEEK(53268)', "TV15")  # GTIA's own word: NTSC
        assert desk.atari.frame_rate == pytest.approx(59.92, abs=0.01)

    desk.play(script, "basic")
    assert (tmp_path / ".atari800.cfg").read_text() == stale


def test_settings_choose_the_machine_and_options_overrule_them(home, desk):
    (home / "settings.toml").write_text('tv = "pal"\nmodel = "800"\nscale = 1')

    def script(desk):
        yield
        assert (desk.atari.setup.tv, desk.atari.setup.model) == ("pal", "xe")
        assert desk.window.display.picture_area.height == 240

    desk.play(script, "BASIC", "--model", "XE")


def test_the_owners_os_rom_is_the_one_that_runs(desk, tmp_path):
    with Atari() as atari:
        rom = bytearray(atari.builtin_rom("xl"))
    rom[0xE000 - 0xC000 + 8] = 99  # the top row of the exclamation mark
    (tmp_path / "os.rom").write_bytes(rom)
    script = lambda desk: desk.enter('? "ROW";PEEK(57352)', "ROW99")  # noqa: E731
    desk.play(script, "basic", "--os-rom", tmp_path / "os.rom")
