"""`python -m tools coverage`: runs the tests under the probe, and reports by program."""

import os
import pickle
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import click

from host.errors import UserError
from tools.basic.compiler.source import Place
from tools.coverage.catalogue import Catalogue, catalogue_of_build
from tools.coverage.probe import Executed
from tools.paths import ATARI, ROOT

FOLDER_VARIABLE, CATALOGUE_FILE, RESULT_SUFFIX = "ATARI_COVERAGE_FOLDER", "catalogue", ".executed"
TARGET = 0.95

_Outcomes = list[tuple[Place, bool]]


@dataclass(frozen=True)
class Coverage:
    """For each thing that could be executed: its place, and whether it was."""

    instructions: _Outcomes
    lines: _Outcomes
    statements: _Outcomes

    @staticmethod
    def of(catalogue: Catalogue, executed: Executed) -> "Coverage":
        instructions = dict.fromkeys(place for code in catalogue.code for place in code.places)
        ran = executed.statements
        return Coverage(
            instructions=[(place, place in executed.instructions) for place in instructions],
            lines=[(places[0], (line, 0) in ran) for line, places in catalogue.lines.items()],
            statements=[
                (place, (line, index) in ran)
                for line, places in catalogue.lines.items()
                for index, place in enumerate(places)
            ],
        )

    def table(self) -> str:
        columns = self.instructions, self.lines, self.statements
        rows: list[tuple[str, ...]] = [("", "6502 instructions", "BASIC lines", "BASIC statements")]
        for name in sorted({_program(place) for column in columns for place, _ in column}):
            own = ([each for each in column if _program(each[0]) == name] for column in columns)
            rows.append((name, *map(_figure, own)))
        rows.append(("all", *map(_figure, columns)))
        return "\n".join("{:10}{:>24}{:>24}{:>24}".format(*row).rstrip() for row in rows)

    def missed(self) -> list[Place]:
        places = {place for place, ran in self.instructions + self.statements if not ran}
        return sorted(places, key=lambda place: (place.path, place.line))


@click.command()
@click.argument("arguments", nargs=-1, help="For pytest, after `--`; the whole suite by default.")
@click.option("--missed", is_flag=True, help="List what was not executed.")
def coverage(arguments: tuple[str, ...], missed: bool) -> None:
    """Measure how much 6502 and BASIC code the tests execute."""
    catalogue = catalogue_of_build()
    executed, passed = _run_tests(catalogue, [*arguments] or ["-n", "auto"])
    result = Coverage.of(catalogue, executed)
    if missed:
        print(*result.missed(), sep="\n")
    print(result.table())
    if not passed:
        raise UserError("the tests did not all pass, so these figures may be low")
    if not arguments and min(_share(result.instructions), _share(result.lines)) < TARGET:
        raise UserError(f"the tests execute less than {TARGET:.0%}; --missed lists the rest")


def _run_tests(catalogue: Catalogue, arguments: Sequence[str]) -> tuple[Executed, bool]:
    executed = Executed()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, CATALOGUE_FILE).write_bytes(pickle.dumps(catalogue))
        command = [sys.executable, "-m", "pytest", "-q", "-p", "tools.coverage.plugin", *arguments]
        environment = os.environ | {FOLDER_VARIABLE: folder}
        run = subprocess.run(command, cwd=ROOT, env=environment, stdout=sys.stderr, check=False)
        for result in Path(folder).glob(f"*{RESULT_SUFFIX}"):
            executed.update(pickle.loads(result.read_bytes()))
    return executed, run.returncode == 0


def _program(place: Place) -> str:
    return place.path.resolve().relative_to(ATARI).parts[0]


def _share(outcomes: _Outcomes) -> float:
    return sum(ran for _, ran in outcomes) / len(outcomes)


def _figure(outcomes: _Outcomes) -> str:
    executed = sum(ran for _, ran in outcomes)
    return f"{executed:,}/{len(outcomes):,} {_share(outcomes):6.1%}" if outcomes else ""
