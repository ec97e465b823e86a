"""A pytest plugin that puts a probe on every machine. `python -m tools coverage` loads it."""

import os
import pickle
from collections.abc import Iterator
from pathlib import Path

import pytest

from host.machine.emulator import Emulator
from tools.coverage.probe import Probe
from tools.coverage.report import CATALOGUE_FILE, FOLDER_VARIABLE, RESULT_SUFFIX

_NEEDS_THE_MARKS = "access_marks"
"""The probe uses up the marks, so it stays off the machines of tests with this in their name."""


@pytest.fixture(scope="session", autouse=True)
def _probe_every_machine() -> Iterator[None]:
    folder = Path(os.environ[FOLDER_VARIABLE])
    probe = Probe(pickle.loads((folder / CATALOGUE_FILE).read_bytes()))

    def attach(machine: Emulator) -> None:
        if _NEEDS_THE_MARKS not in os.environ.get("PYTEST_CURRENT_TEST", ""):
            probe.attach(machine)

    Emulator.power_on_observers.append(attach)
    yield
    Emulator.power_on_observers.remove(attach)
    (folder / f"{os.getpid()}{RESULT_SUFFIX}").write_bytes(pickle.dumps(probe.executed))
