import os
import re
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image, ImageSequence

from host import Atari
from host.recording import Recorder, Recording, replay
from host.recording.current import replay_current, switch_on_current
from tests.host.recording.conftest import deal_whist, play_cards
from tests.systems import NO_SUCH_FILE
from tools.paths import ROOT


@pytest.fixture
def host(tmp_path):
    def run(*arguments):
        environment = os.environ | {
            "TMPDIR": str(tmp_path),
            "XDG_CONFIG_HOME": str(tmp_path),
            "SDL_VIDEODRIVER": "dummy",
            "SDL_AUDIODRIVER": "dummy",
        }
        command = [sys.executable, "-m", "host", "replay", *map(str, arguments)]
        return subprocess.run(
            command, cwd=ROOT, env=environment, capture_output=True, encoding="utf-8"
        )

    return run


@pytest.mark.parametrize("mode", [[], ["--current"]])
def test_a_mismatch_is_one_line_in_the_games_words_with_a_screenshot(host, path, text, mode):
    path.write_text(text.replace('"stock": 24', '"stock": 23'))
    result = host(path, *mode)
    line = re.fullmatch(
        r"error: .*game.rec differs at frame \d+ \(prompt \d+, play phase\):"
        r" stock: expected 23, got 24; screenshot: (.*png)\n",
        result.stderr,
    )
    assert result.returncode == 1
    with Image.open(line[1]) as screenshot:
        assert len(screenshot.getcolors()) > 3


def test_an_exact_replay_refuses_a_rom_that_it_was_not_made_with(host, path, own_basic):
    result = host(path, "--basic-rom", own_basic)
    assert result.returncode == 1
    assert result.stderr.endswith("made with a built-in ROM: add --current to use yours\n")


def test_todays_disk_is_played_on_the_roms_given(path, own_basic):
    recording = Recording.load(path)
    with switch_on_current(recording, basic_rom=own_basic) as atari:
        replay_current(recording, atari)
        assert b"My very" in bytes(atari.memory[0xA000:0xC000])


def test_only_an_exact_replay_needs_the_recordings_own_rom(host, path, own_basic):
    with Atari("whist", seed=3, basic_rom=own_basic) as atari, Recorder(path, atari):
        play_cards(deal_whist(atari), 2)
    assert "give the same with --basic-rom" in host(path).stderr
    assert "agrees" in host(path, "--basic-rom", own_basic).stdout
    assert "agrees" in host(path, "--current").stdout


def test_changed_input_is_noticed(host, path, text):
    path.write_text(re.sub(r"\d+ hold (left|right)\n", "", text, count=1))
    assert re.search(r"answer: expected \d+, got \d+", host(path).stderr)


def test_every_file_is_tried_and_a_truncated_one_says_so(host, path, text, tmp_path):
    (cut := tmp_path / "cut.rec").write_text(text[:-40])
    result = host(tmp_path / "missing.rec", cut, path)
    assert result.returncode == 1
    assert result.stderr.endswith(f"{NO_SUCH_FILE}\nerror: 1 of 3 recordings failed\n")
    first, second = result.stdout.splitlines()
    assert "cut.rec: agrees" in first
    assert "is truncated" in first
    assert re.fullmatch(r".*game.rec: agrees \(7 prompts, 0:\d\d of play\)", second)


@pytest.mark.parametrize("mode", [[], ["--current"]])
def test_a_gif_moves_and_ends_on_the_last_picture(host, path, tmp_path, mode):
    assert host(path, "--gif", tmp_path / "game.gif", *mode).returncode == 0
    with Image.open(tmp_path / "game.gif") as gif:
        pictures = [np.array(each.convert("RGB"))[::2, ::2] for each in ImageSequence.Iterator(gif)]
    recording = Recording.load(path)
    replay(recording, atari := recording.switch_on())
    assert len(pictures) > 50
    assert (pictures[-1] == atari.screen()).mean() >= (0.99 if mode else 1)


def test_a_gif_can_be_an_excerpt_at_true_speed(host, path, tmp_path):
    result = host(path, "--gif", tmp_path / "part.gif", "--start", 4, "--seconds", 3)
    assert "agrees as far as it was shown" in result.stdout
    with Image.open(tmp_path / "part.gif") as gif:
        length = sum(each.info["duration"] for each in ImageSequence.Iterator(gif))
    assert 3000 <= length <= 4000  # the last picture is held for a second


def test_watching_opens_the_window(host, path):
    result = host(path, "--watch", "--seconds", 0.3)
    assert (result.returncode, result.stderr) == (0, "")
    assert "agrees as far as it was shown" in result.stdout


def test_impossible_requests_get_one_line_and_lose_nothing(host, path, text, tmp_path):
    gif = tmp_path / "out.gif"
    for arguments, cause in [
        (["--gif", path], "exists and is not a GIF"),
        ([path, "--gif", gif], "takes one recording"),
        (["--gif", tmp_path / "no" / "out.gif"], "its folder does not exist"),
        (["--gif", gif, "--start", 999], "lasts only"),
        (["--gif", gif, "--seconds", "nan"], "must be a number of seconds"),
        (["--start", 1], "goes with --watch or --gif"),
    ]:
        result = host(path, *arguments)
        assert result.returncode == 1
        assert re.fullmatch(f"error: .*{cause}.*\n", result.stderr)
    assert path.read_text() == text
    assert not gif.exists()
