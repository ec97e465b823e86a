"""The queue between a person's typing and the Atari's keyboard."""

from collections import deque

from host import Atari
from host.machine import keyboard
from host.machine.controls import BREAK
from host.play.switches import HOLD_FRAMES

MAX_QUEUED_KEYS = 4096
PATIENCE_FRAMES = 180

_CIO_COMMAND, _CIO_READS = 0x22, (5, 7)  # ICCOMZ: "get record" and "get characters"
_OS_ROM = (range(0xC000, 0xD000), range(0xE000, 0x10000))


class KeyQueue:
    """Hands keys to the Atari no faster than it takes them, so that none is lost."""

    def __init__(self) -> None:
        self._waiting: deque[int] = deque()
        self._down: int | None = None
        self._previous: int | None = None
        self._frames = keyboard.DEBOUNCE_FRAMES
        self._frames_unready = 0
        self.last_is_held = False

    def add(self, code: int) -> None:
        if len(self._waiting) < MAX_QUEUED_KEYS:
            self._waiting.append(code)

    def interrupt(self) -> None:
        """BREAK goes ahead of whatever was typed, and replaces it."""
        self.clear()
        self.add(BREAK)

    def clear(self) -> None:
        self._waiting.clear()
        self.last_is_held = False

    def next_frame(self, memory: memoryview) -> int | None:
        """The key to hold for one frame. One that stays down is repeated by the Atari itself."""
        self._frames += 1
        following = self._waiting[0] if self._waiting else None
        is_ready = keyboard.is_ready_for(memory, following)
        self._frames_unready = 0 if is_ready else self._frames_unready + 1
        if self._down is not None:
            if self._frames >= HOLD_FRAMES and (self._waiting or not self.last_is_held):
                self._previous, self._down, self._frames = self._down, None, 0
        elif following is not None:
            rest = keyboard.DEBOUNCE_FRAMES if following == self._previous else HOLD_FRAMES
            # A program that never takes its keys from the OS is reading the hardware: don't wait.
            may_press = is_ready or following == BREAK or self._frames_unready > PATIENCE_FRAMES
            if may_press and self._frames >= rest:
                self._down, self._frames = self._waiting.popleft(), 0
        return self._down


def waits_for_a_key(atari: Atari) -> bool:
    """Whether the CPU is in the OS, in the middle of a read. Only the keyboard keeps it there."""
    counter = atari.program_counter
    return atari.memory[_CIO_COMMAND] in _CIO_READS and any(counter in part for part in _OS_ROM)
