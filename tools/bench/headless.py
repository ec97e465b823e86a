"""Frames for each second of CPU, on the Cribbage disk from power-on."""

import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from host import Atari, UserError
from host.machine import library, media
from host.machine.setup import FRAME_RATES
from tools import mame
from tools.train.native import run_c

DISK = media.locate("cribbage")


def bare_loop(frames: int) -> float:
    shared = library.installed_file()
    return frames / float(run_c([Path(__file__).with_name("bare_loop.c"), shared], [DISK, frames]))


def run_at_once(frames: int) -> float:
    return _speed(frames, lambda atari: atari.run(frames))


def run_until(frames: int) -> float:
    return _speed(frames, lambda atari: atari.run_until(lambda: atari.frame >= frames, frames))


def _speed(frames: int, run: Callable[[Atari], object]) -> float:
    with Atari(DISK, model="xl", tv="ntsc") as atari:
        start = time.process_time()
        run(atari)
        return frames / (time.process_time() - start)


def in_mame(frames: int) -> float:
    """MAME is slow to start, so a one-second run is taken from a longer one."""
    seconds = max(1, round(frames / FRAME_RATES["ntsc"]))
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        mame.write_roms(folder)
        shutil.copy(DISK, folder / "disk.atr")
        cpu_seconds = _mame_cpu_seconds(folder, 1 + seconds) - _mame_cpu_seconds(folder, 1)
    return seconds * FRAME_RATES["ntsc"] / cpu_seconds


def _mame_cpu_seconds(folder: Path, emulated_seconds: int) -> float:
    command = mame.command_line("-flop1", "disk.atr", "-seconds_to_run", str(emulated_seconds))
    before = os.times()
    result = subprocess.run(command, cwd=folder, env=mame.environment(folder), capture_output=True)
    after = os.times()
    if result.returncode:
        raise UserError(f"MAME failed with status {result.returncode}")
    return (
        after.children_user + after.children_system - before.children_user - before.children_system
    )
