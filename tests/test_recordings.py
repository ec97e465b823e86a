"""The recordings in tests/recordings/ guard the games. `python -m tools record` remakes them."""

import re
import shutil
import subprocess
import sys

import pytest

from host.recording import Mismatch, Recording, replay, replay_current, switch_on_current
from tests.systems import not_on_windows
from tools.paths import ROOT
from tools.recordings import RECORDINGS, record_all
from tools.recordings.scripts import SCRIPTS

BUILD_CRIBBAGE = """
from pathlib import Path
from tools.build import cribbage
for name, data in cribbage.build().items():
    Path(name).write_bytes(data)
"""


def load(name):
    return Recording.load(RECORDINGS / f"{name}.rec")


@pytest.mark.parametrize("name", sorted(path.stem for path in RECORDINGS.glob("*.rec")))
def test_todays_disk_plays_each_whole_game_as_recorded(name):
    recording = load(name)
    replay_current(recording)
    assert recording.prompts[-1].facts["phase"] == "result"
    assert not recording.header.medium.packed


@pytest.mark.parametrize("name", SCRIPTS)
def test_each_script_has_a_recording_of_its_event(name):
    assert SCRIPTS[name].is_met_by(load(name))


def test_a_recording_with_a_shared_disk_replays_exactly():
    recording = load("maria")
    replay(recording, atari := recording.switch_on())
    assert atari.frame == recording.frames


def test_the_frozen_recording_still_replays_on_its_own_disk():
    """Never remake this one: it stands for every file that users have kept."""
    recording = load("frozen/format-1")
    replay(recording, atari := recording.switch_on())
    assert atari.frame == recording.frames
    assert "I STEAL" in atari.text()


def test_recording_again_is_repeatable_and_leaves_no_stale_disk(tmp_path):
    list(record_all(["maria"], tmp_path))
    first = {path: path.read_bytes() for path in tmp_path.rglob("*.*")}
    (tmp_path / "media" / "stale.zlib").touch()
    list(record_all(["maria"], tmp_path))
    assert {path: path.read_bytes() for path in tmp_path.rglob("*.*")} == first
    replay(Recording.load(tmp_path / "maria.rec"))


def changed_cribbage(folder, source, pattern, replacement):
    """Build the disk from a copy of the sources with one change."""
    for part in ("atari", "tools", "host"):
        shutil.copytree(ROOT / part, folder / part)
    path = folder / "atari" / source
    text, changes = re.subn(pattern, replacement, path.read_text(), count=1)
    assert changes == 1
    path.write_text(text)
    subprocess.run([sys.executable, "-c", BUILD_CRIBBAGE], cwd=folder, check=True)
    return folder / "cribbage.atr"


@pytest.mark.parametrize(
    ("name", "change", "report"),
    [
        (
            "cribbage-heels",
            ("cribbage/game/deal.bas", r"(scorer = dealer : points =) 2", r"\1 0"),
            r"(phase|score|due): expected",
        ),
        (
            "cribbage-novice",
            ("cribbage/score.s", r"(SHORTEST_RUN +=) 3", r"\1 4"),
            r": expected .*, got",
        ),
        (
            "cribbage-novice",
            ("cribbage/game/deal.bas", r"dealer = margin > 0", "dealer = 1 / (margin * 0)"),
            r"BASIC error 11 at line \d+ \(\S*deal.bas:\d+\)",
        ),
    ],
    ids=["a rule in BASIC", "a rule in 6502", "a BASIC error"],
)
@not_on_windows
def test_breaking_the_game_fails_a_replay(tmp_path, name, change, report):
    recording = load(name)
    atari = switch_on_current(recording, changed_cribbage(tmp_path, *change))
    with pytest.raises(Mismatch, match=report):
        replay_current(recording, atari)


@not_on_windows
def test_slowing_an_animation_does_not(tmp_path):
    recording = load("cribbage-novice")
    disk = changed_cribbage(tmp_path, "cribbage/pegs.s", r"(STEP_FRAMES +=) \d+", r"\1 40")
    usual, slow = switch_on_current(recording), switch_on_current(recording, disk)
    for atari in (usual, slow):
        replay_current(recording, atari)
    assert slow.frame > usual.frame + 1000
