"""Watches a running game for BASIC errors, growing stacks and writes outside its memory map."""

import re
from collections import Counter
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from host.games.table import Table, Waiting
from host.machine.basic import LAST_ERROR, STOPPED_LINE, BasicError
from host.machine.emulator import MEMORY_SIZE, WRITTEN

BASIC_STACK, CPU_STACK = "BASIC's stack", "the 6502's stack"
BASIC_STACK_ROOM = 160
CPU_STACK_ROOM = 248  # Whist's search recurses deeply; at 256 the stack would wrap

_LOMEM, _STMTAB, _STARP, _RUNSTK, _MEMTOP, _RAMTOP = 0x80, 0x88, 0x8C, 0x8E, 0x90, 0x6A
_WARMST, _BOOTED = 0x08, 0x09
_PAGE = 0x100
_PAGE_SIX = slice(0x600, 0x700)
_STACK_TOP = 0x200
_SYSTEM = range(0x600)  # the OS's and BASIC's; page 6 is left for the TYPO checker
_RAM_PROBE = range(0x600, 0x601)  # at RESET the OS tries each page's first byte, and puts it back
_DOS = range(0x700, 0x1400)
_HARDWARE = range(0xD000, 0xD800)
_SCREEN_SIZE = 0x400
_FILE_NAME = re.compile(rb"D:[A-Z0-9.]+")
_WORKSPACE = ("HEADER", "STATE", "BSS", "DEAL", "VIDEO", "OWN_DOS_VIDEO")
_CHANGING_OPERANDS = ("load_destination", "row_operand")  # in Whist's code, which sets them itself


class Fault(AssertionError):  # noqa: N818
    """The game has done something that it never should."""


class Watchman:
    """Make it when the game is at a prompt, and `check` as often as the time of a fault matters.

    The map is tight while the game is being played: its code, its BASIC program and all free
    memory are out of bounds. While it restarts or shows its manual, any RAM above DOS will do.
    """

    def __init__(self, view: Table) -> None:
        self.view, self.atari = view, view.atari
        self.deepest_stacks: Counter[str] = Counter()
        self._program_at = self._word(_STMTAB)
        self._depth_at_menu: dict[int, int] = {}
        ram_top = int(self.atari.memory[_RAMTOP]) * _PAGE
        self._never = _outside(_SYSTEM, _RAM_PROBE, range(_DOS.start, ram_top), _HARDWARE)
        self._ram_top = ram_top
        self.settle()

    @property
    def is_playing(self) -> bool:
        """Whether the game has run without a break since its map was last drawn."""
        return self._resets == self.atari.resets and self._program_is_loaded()

    def settle(self) -> None:
        """Draw the tight map. The game must be at a prompt."""
        segments = self.atari.symbols.segments
        self._basic_stack = self._word(_RUNSTK)
        self._not_in_play = _outside(
            *(segments[name] for name in _WORKSPACE if name in segments),
            *(range(at, at + 2) for at in map(self.atari.symbols.get, _CHANGING_OPERANDS) if at),
            *(_SYSTEM, _DOS, _HARDWARE),
            *self._ends_of_file_names(),
            range(self._word(_LOMEM), self._program_at),
            range(self._word(_STARP), self._basic_stack + BASIC_STACK_ROOM),
            range(self._ram_top - _SCREEN_SIZE, self._ram_top),
        )
        self._resets: int | None = self.atari.resets
        self._prompt = self.view.prompt_count
        self._forget_writes()

    def check(self) -> None:
        """Raise Fault for anything wrong since the last check."""
        atari = self.atari
        # After QUIT TO BASIC, an error comes from what was typed at READY.
        if (number := int(atari.memory[LAST_ERROR])) and self.view.has_started:
            line = self._word(STOPPED_LINE)
            source = atari.symbols.lines.get(line) if self._program_is_loaded() else None
            raise Fault(BasicError(number, line, source))
        if self.is_playing:
            self._prompt = self.view.prompt_count
            self._check_stacks()
            self._check_writes(self._not_in_play)
            return
        if self._has_started_cold():
            self._forget_writes()
        self._check_writes(self._never)
        # The state block keeps its old contents through a restart, until a new prompt begins.
        prompt, self._prompt, self._resets = self._prompt, self.view.prompt_count, None
        if self._program_is_loaded() and self.view.at_prompt and self._prompt != prompt:
            self.settle()

    def _has_started_cold(self) -> bool:
        """A RESET that interrupts an XL's last one makes the OS probe and clear all memory."""
        memory = self.atari.memory
        is_starting = not (memory[_WARMST] or memory[_BOOTED])
        has_cleared = (self.atari.access[_PAGE_SIX] & WRITTEN).all() and not memory[_PAGE_SIX].any()
        return bool(is_starting or has_cleared)

    def _forget_writes(self) -> None:
        self.atari.access[:] &= ~np.uint8(WRITTEN)

    def _check_writes(self, forbidden: NDArray[np.uint8]) -> None:
        strays = self.atari.access & forbidden
        if strays.any():
            first = int(strays.argmax())
            count = np.count_nonzero(strays)
            raise Fault(f"a write outside the memory map, at ${first:04X} and {count - 1} more")

    def _check_stacks(self) -> None:
        marks = self.atari.access
        depths = {
            CPU_STACK: _reach(marks[_STACK_TOP - _PAGE : _STACK_TOP][::-1]),
            BASIC_STACK: _reach(marks[self._basic_stack :][:BASIC_STACK_ROOM]),
        }
        self.deepest_stacks |= Counter(depths)
        for name, room in (CPU_STACK, CPU_STACK_ROOM), (BASIC_STACK, BASIC_STACK_ROOM):
            if depths[name] >= room:
                raise Fault(f"{name} has grown to {depths[name]} bytes")
        if self.view.waiting is Waiting.MENU:
            depth = self._word(_MEMTOP) - self._basic_stack
            before = self._depth_at_menu.setdefault(self.view.byte("phase"), depth)
            if depth != before:
                raise Fault(f"{BASIC_STACK} has grown from {before} to {depth} bytes at a menu")

    def _ends_of_file_names(self) -> Iterator[range]:
        """While BASIC opens a file, it puts an end of line after the name, inside the program."""
        program = self.atari.memory[self._program_at : self._word(_STARP)].tobytes()
        for name in _FILE_NAME.finditer(program):
            yield range(self._program_at + name.end(), self._program_at + name.end() + 1)

    def _program_is_loaded(self) -> bool:
        return self._word(_STMTAB) == self._program_at

    def _word(self, address: int) -> int:
        return int.from_bytes(self.atari.memory[address : address + 2].tobytes(), "little")


def _outside(*allowed: range) -> NDArray[np.uint8]:
    """A mask that picks the WRITTEN marks at every other address."""
    mask = np.full(MEMORY_SIZE, WRITTEN, np.uint8)
    for span in allowed:
        mask[span.start : span.stop] = 0
    return mask


def _reach(marks: NDArray[np.uint8]) -> int:
    """How far into a stack writes have gone."""
    written = np.flatnonzero(marks & WRITTEN)
    return int(written[-1]) + 1 if len(written) else 0
