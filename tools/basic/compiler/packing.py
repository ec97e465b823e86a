"""Filling lines with statements. Fewer lines are smaller, and quicker for GOTO to search."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from host.formats.basic.program import LAST_LINE, MAX_LINE_BYTES, Statement
from host.formats.basic.savefile import LINE_HEADER, statement_size
from host.formats.basic.tokens import Keyword
from tools.basic.compiler.lowering import Item, LastInLine
from tools.basic.compiler.source import Place
from tools.basic.compiler.syntax import If, Label, Origin, Simple

_NUMBER_WIDTH = len(str(LAST_LINE))


@dataclass
class PackedLine:
    labels: list[str] = field(default_factory=list)
    origin: Origin | None = None
    body: list[Simple] = field(default_factory=list)


class Packer:
    """Packs one listing. `spell` gives a statement at its longest, with its final names."""

    def __init__(self, spell: Callable[[Statement], Statement], max_characters: int) -> None:
        self.too_long: set[If] = set()  # these must become jumps, and packing be done again
        self._spell = spell
        self._max_characters = max_characters

    def pack(self, items: Sequence[Item], end: Place) -> list[PackedLine]:
        lines = [PackedLine()]
        used = (0, 0)
        for item in items:
            if isinstance(item, Label | Origin):
                if lines[-1].body:
                    lines.append(PackedLine())
                if isinstance(item, Label):
                    lines[-1].labels.append(item.name)
                else:
                    lines[-1].origin = item
                continue
            group = item if isinstance(item, LastInLine) else LastInLine([item])
            size, width = self._measure(group.body)
            if lines[-1].body and (group.alone or not self._fits(used[0] + size, used[1] + width)):
                lines.append(PackedLine())
            if not lines[-1].body:
                used = (0, 0)
                self._check_alone(group, size, width)
            lines[-1].body += group.body
            used = (used[0] + size, used[1] + width)
            if item is group:
                lines.append(PackedLine())
        if lines[-1].labels and not lines[-1].body:
            lines[-1].body.append(Simple(end, Statement(Keyword.REM, (b"",))))
        return [line for line in lines if line.body]

    def _measure(self, body: Sequence[Simple]) -> tuple[int, int]:
        """Bytes, and listed characters counting the space or colon before each statement."""
        statements = [self._spell(simple.statement) for simple in body]
        width = sum(len(each.listed()) + (not each.runs_on) for each in statements)
        return sum(map(statement_size, statements)), width

    def _fits(self, size: int, width: int) -> bool:
        return (
            LINE_HEADER.size + size <= MAX_LINE_BYTES
            and _NUMBER_WIDTH + width <= self._max_characters
        )

    def _check_alone(self, group: LastInLine, size: int, width: int) -> None:
        """Only an IF can be split. Anything else is judged once its line numbers are known."""
        if group.branch and not self._fits(size, width):
            self.too_long.add(group.branch)
