"""Turns a machine's access marks, a frame at a time, into the source places that were executed.

Programs come and go at the same addresses, and some are relocated, so nothing is credited by
address alone: the code must be found in memory at the time.
"""

from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from host.formats.basic.program import Line, Statement
from host.formats.basic.savefile import LINE_HEADER, load, statement_size
from host.formats.basic.tokens import Operator
from host.machine.emulator import EXECUTED, Emulator
from tools.basic.compiler.source import Place
from tools.coverage.basic_watch import BasicWatch
from tools.coverage.catalogue import Catalogue

_RAM_TOP, _PAGE = 0xA000, 0x100
_FIRST_OPERAND, _KEYWORD = 2, 1  # offsets in a statement
_ALIKE = 0.95  # of a segment's opcodes; a test or the code itself may have changed a few
_SAMPLE = 12  # opcodes that pick out where a segment may be


@dataclass
class Executed:
    instructions: set[Place] = field(default_factory=set)
    statements: set[tuple[Line, int]] = field(default_factory=set)
    """A BASIC line, and the index of a statement in it."""

    def update(self, other: "Executed") -> None:
        self.instructions |= other.instructions
        self.statements |= other.statements


@dataclass(frozen=True)
class _Program:
    """Those statements of a program in memory that are ours, and the byte that shows each ran."""

    offsets: NDArray[np.intp]
    statements: list[tuple[Line, int]]
    unseen: NDArray[np.bool_]


class Probe:
    def __init__(self, catalogue: Catalogue) -> None:
        self.executed = Executed()
        self._lines = catalogue.lines
        self._code = [
            (np.array(code.addresses), np.frombuffer(code.opcodes, np.uint8), code.places)
            for code in catalogue.code
        ]
        self._credited = np.zeros(_RAM_TOP << 8, np.bool_)  # by address and the byte there
        self._program = lru_cache(maxsize=64)(self._read_program)

    def attach(self, machine: Emulator) -> None:
        """Watch each frame and each `call`."""
        watch = BasicWatch(machine)

        def take_marks() -> None:
            self._take_6502(machine)
            self._take_basic(watch)

        machine.observers.append(take_marks)
        machine.call_observers.append(take_marks)

    def _take_6502(self, machine: Emulator) -> None:
        marks, memory = machine.access[:_RAM_TOP], machine.memory
        hits = np.flatnonzero(marks & EXECUTED != 0)
        marks[hits] &= ~np.uint8(EXECUTED)
        hits = hits[~self._credited[hits << 8 | memory[hits]]]
        if not len(hits):
            return
        for addresses, opcodes, places in self._code:
            shifts = (
                np.arange(
                    max(-((addresses[-1] - hits[0]) // _PAGE), -(addresses[0] // _PAGE)),
                    (hits[-1] - addresses[0]) // _PAGE + 1,
                )[:, None]
                * _PAGE
            )
            every = max(1, len(addresses) // _SAMPLE)
            sampled = memory[addresses[::every] + shifts] == opcodes[::every]
            for shift in shifts[sampled.mean(axis=1) > 0.5]:
                here = addresses + shift
                if (memory[here] == opcodes).mean() >= _ALIKE:
                    ran = np.flatnonzero(np.isin(here, hits))
                    self.executed.instructions.update(places[index] for index in ran)
                    inside = hits[(hits >= here[0]) & (hits <= here[-1] + 2)]
                    self._credited[inside << 8 | memory[inside]] = True

    def _take_basic(self, watch: BasicWatch) -> None:
        if reading := watch.next_frame():
            program = self._program(reading.image)
            ran = program.unseen & reading.was_read[program.offsets]
            self.executed.statements.update(program.statements[i] for i in np.flatnonzero(ran))
            program.unseen[ran] = False

    def _read_program(self, image: bytes) -> _Program:
        try:
            program = load(image)
        except ValueError:
            return _Program(np.zeros(0, np.intp), [], np.zeros(0, np.bool_))
        offsets, statements, offset = [], [], 0
        for line in program.lines:
            offset += LINE_HEADER.size
            is_ours = line in self._lines
            for index, statement in enumerate(line.statements):
                if is_ours:
                    offsets.append(offset + _telltale(statement))
                    statements.append((line, index))
                offset += statement_size(statement)
        return _Program(np.array(offsets, np.intp), statements, np.ones(len(offsets), np.bool_))


def _telltale(statement: Statement) -> int:
    """The offset of a byte that running a statement reads. A `#` is stepped over unread."""
    if not statement.tokens:
        return _KEYWORD
    return _FIRST_OPERAND + (statement.tokens[0] is Operator.CHANNEL)
