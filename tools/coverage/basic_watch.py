"""Tells BASIC running a program from all else that reads one.

| Reader | How it gives itself away |
|---|---|
| LIST, SAVE | They read the variables' names, which running never does. |
| ENTER, LOAD, a typed line | The program changes. |
| The launcher's checksum | It follows RESET, before BASIC has taken a command. |

After any of these nothing counts until BASIC, in a numbered line, reads a variable's value.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from host.formats.basic.program import LAST_LINE
from host.formats.basic.savefile import HEADER_BYTES, Header
from host.machine.emulator import READ, Emulator

_POINTERS = slice(0x80, 0x80 + HEADER_BYTES)
_RAM_TOP = 0xA000
_DIRECT_LINE = (LAST_LINE + 1).to_bytes(2, "little")


@dataclass(frozen=True)
class Reading:
    image: bytes
    """The program as a SAVE file, with no values."""
    was_read: NDArray[np.bool_]
    """For each byte of its lines."""


class BasicWatch:
    def __init__(self, machine: Emulator) -> None:
        self._machine = machine
        self._resets = machine.resets
        self._program = b""
        self._is_running = False

    def next_frame(self) -> Reading | None:
        """Use up the READ marks on the program, and give them if running it made them."""
        machine, marks = self._machine, self._machine.access
        _, names, names_end, values, lines, _, end = Header.unpack(bytes(machine.memory[_POINTERS]))
        if not 0 < names <= names_end < values <= lines < end <= _RAM_TOP:
            return None
        tables = machine.memory[names:end].copy()
        tables[values - names : lines - names] = 0
        image = Header(0, names, names_end, values, lines, end, end).pack() + tables.tobytes()
        # The direct line, which is last, changes with every command.
        program = image[HEADER_BYTES:].rpartition(_DIRECT_LINE)[0]

        is_disturbed = (
            program != self._program
            or machine.resets != self._resets
            or (marks[names:names_end] & READ).any()
        )
        self._program, self._resets = program, machine.resets
        if is_disturbed:
            self._is_running = False
        elif machine.basic_line is not None and (marks[values:lines] & READ).any():
            self._is_running = True
        was_read = marks[lines:end] & READ != 0
        marks[names:end] &= ~np.uint8(READ)
        return Reading(image, was_read) if self._is_running else None
