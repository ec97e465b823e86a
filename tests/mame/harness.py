"""MAME behind the verbs of `Atari`, so that the game views and the bots run on it unchanged."""

import os
import shutil
import subprocess
from pathlib import Path

import numpy as np

from host.machine import display
from host.machine.controls import stick_bits
from host.machine.driver import Driver
from host.symbols import Symbols
from tools.mame import command_line, environment, write_roms
from tools.paths import DISK_IMAGES

SCRIPT = Path(__file__).with_name("remote.lua")
RAM_END = 0xA000
TRIGGER = 0x10
SEED_WANTED, SEED_GIVEN = 1, 2
SDMCTL, SDLSTL = 0x022F, 0x0230


class Mame(Driver):
    """A 48K Atari 800 with BASIC that has begun to boot a built disk. It works in `folder`."""

    def __init__(self, name, folder, *, seed=0):
        self.symbols = Symbols.from_json((DISK_IMAGES / f"{name}.symbols.json").read_bytes())
        self.frame = 0
        self.observers = []
        self._seed = seed
        self._memory = None
        self._log = folder / "mame.log"
        shutil.copy(DISK_IMAGES / f"{name}.atr", folder / "disk.atr")
        write_roms(folder)

        replies, mames_end = os.pipe()
        with self._log.open("wb") as log:
            self._process = subprocess.Popen(
                command_line("-flop1", "disk.atr", "-autoboot_script", str(SCRIPT)),
                cwd=folder,
                env=environment(folder) | {"ATARI_REPLIES": f"/dev/fd/{mames_end}"},
                stdin=subprocess.PIPE,
                stdout=log,
                stderr=log,
                pass_fds=[mames_end],
            )
        os.close(mames_end)
        self._replies = os.fdopen(replies, "rb")

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self._process.kill()
        self._process.communicate()
        self._replies.close()

    @property
    def memory(self):
        """A copy of the RAM as it is now."""
        if self._memory is None:
            ram = self._ask("read", 0, RAM_END - 1)
            self._memory = np.frombuffer(ram.ljust(0x10000, b"\0"), np.uint8)
        return self._memory

    def address(self, place):
        return self.symbols[place] if isinstance(place, str) else place

    def hold(self, stick=0, trigger=False):
        self._ask("hold", stick_bits(stick) | TRIGGER * bool(trigger))

    def run(self, frames=1, *, until_change=None):
        watched = [] if until_change is None else [self.address(until_change)]
        before = [self._peek(address) for address in watched]
        status = [self.symbols["seed_status"]] if "seed_status" in self.symbols else []
        while frames > 0 and before == [self._peek(address) for address in watched]:
            self._memory = None
            done = int(self._ask("run", 1 if self.observers else frames, *watched, *status))
            self.frame += done
            frames -= done
            if status and self._peek(*status) == SEED_WANTED:
                self._ask("write", self.symbols["seed"], *self._seed.to_bytes(4, "little"))
                self._ask("write", *status, SEED_GIVEN)
            for observer in self.observers:
                observer()

    def text(self):
        """The text in view, by the OS's shadows of the display's registers."""
        memory = self.memory.data
        display_list = int.from_bytes(memory[SDLSTL : SDLSTL + 2], "little")
        width = memory[SDMCTL] & 3
        lines = display.text_lines(memory, display_list, width) if width else []
        return "\n".join(map(str.rstrip, lines))

    def _peek(self, address):
        return self._ask("read", address, address)[0]

    def _ask(self, *words):
        self._process.stdin.write(" ".join(map(str, words)).encode() + b"\n")
        self._process.stdin.flush()
        length = self._replies.read(4)
        assert length, f"MAME stopped: {self._log.read_text()}"
        return self._replies.read(int.from_bytes(length, "little"))
