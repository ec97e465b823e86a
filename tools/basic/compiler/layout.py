"""From flat statements to numbered lines with short names."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal

from host.formats.basic.program import MAX_VARIABLES, Line, Statement, Token
from host.formats.basic.tokens import Keyword
from tools.basic.compiler.expressions import LABEL_MARK
from tools.basic.compiler.lowering import Item, LastInLine, simples
from tools.basic.compiler.names import count_variables, shorten_names
from tools.basic.compiler.numbering import number_cheaply, number_evenly
from tools.basic.compiler.packing import PackedLine, Packer
from tools.basic.compiler.pool import Pool, choose_pool
from tools.basic.compiler.source import Place
from tools.basic.compiler.syntax import If, Origin, Simple

TYPED_CHARACTERS = 113  # one more would fill three screen lines, and move the cursor off them
ENTERED_CHARACTERS = 250  # what ENTER can read back from a file, with a little to spare

# A mistyped name stays in the variable table, so a reader needs room there for slips.
_SPARE_FOR_SLIPS = 12
_UNKNOWN_TARGET = Decimal("999.5")  # as long as any way of writing a line number, and in no pool


@dataclass(frozen=True)
class PlacedLine:
    line: Line
    places: tuple[Place, ...]  # one for each statement
    fixed: bool  # the source gave its number


class Layout:
    """Lays out listings that share names and labels. Only the first keeps numbers in variables."""

    def __init__(self, listings: Sequence[list[Item]], typed: bool) -> None:
        self.max_characters = TYPED_CHARACTERS if typed else ENTERED_CHARACTERS
        self._typed = typed
        self._labels: Mapping[str, int] = {}
        spare = _spare_variables(listings) - (_SPARE_FOR_SLIPS if typed else 0)
        pool = choose_pool((simple.statement for simple in simples(listings[0])), spare, typed)
        self._pools = [pool, *(Pool() for _ in listings[1:])]
        listings = [_with_pool_loaded(listings[0], pool, typed), *listings[1:]]
        self.names = shorten_names(
            pool.rewrite(simple.statement)
            for items, pool in zip(listings, self._pools, strict=True)
            for simple in simples(items)
        )
        self.too_long: set[If] = set()
        self._packed = list(map(self._pack, listings, self._pools))

    def finish(self) -> tuple[list[list[PlacedLine]], dict[str, int]]:
        """Each listing's lines, and the number of each label."""
        numbers = [
            number_evenly(lines) if self._typed else number_cheaply(lines, pool)
            for lines, pool in zip(self._packed, self._pools, strict=True)
        ]
        numbered = [
            list(zip(*pair, strict=True)) for pair in zip(numbers, self._packed, strict=True)
        ]
        self._labels = {
            label: number for lines in numbered for number, line in lines for label in line.labels
        }
        listings = [
            [self._placed(number, line, pool) for number, line in lines]
            for lines, pool in zip(numbered, self._pools, strict=True)
        ]
        return listings, {name.removeprefix(LABEL_MARK): n for name, n in self._labels.items()}

    def _pack(self, items: list[Item], pool: Pool) -> list[PackedLine]:
        packer = Packer(lambda statement: self._spell(statement, pool), self.max_characters)
        lines = packer.pack(items, end=[*simples(items)][-1].place)
        self.too_long |= packer.too_long
        return lines

    def _placed(self, number: int, packed: PackedLine, pool: Pool) -> PlacedLine:
        statements = tuple(self._spell(simple.statement, pool) for simple in packed.body)
        places = tuple(simple.place for simple in packed.body)
        return PlacedLine(Line(number, statements), places, fixed=packed.origin is not None)

    def _spell(self, statement: Statement, pool: Pool) -> Statement:
        keyword = statement.keyword
        if self._typed and keyword is Keyword.PRINT:
            keyword = Keyword.SHORT_PRINT
        pooled = pool.rewrite(Statement(keyword, tuple(map(self._resolved, statement.tokens))))
        tokens = (self.names[token] if isinstance(token, str) else token for token in pooled.tokens)
        return Statement(keyword, tuple(tokens))

    def _resolved(self, token: Token) -> Token:
        if isinstance(token, str) and token.startswith(LABEL_MARK):
            return Decimal(self._labels.get(token, _UNKNOWN_TARGET))
        return token


def _with_pool_loaded(items: list[Item], pool: Pool, typed: bool) -> list[Item]:
    """Load the pool before everything but the opening remarks."""
    place = next(simples(items)).place
    loading: list[Item] = []
    for statement in pool.assignments() if typed else pool.data_and_reads():
        simple = Simple(place, statement)
        is_data = statement.keyword is Keyword.DATA
        loading.append(LastInLine([simple], alone=True) if is_data else simple)
    start = _after_opening_remarks(items)
    return [*items[:start], *loading, *items[start:]]


def _after_opening_remarks(items: list[Item]) -> int:
    start = 0
    for index, item in enumerate(items):
        match item:
            case LastInLine([Simple(_, Statement(Keyword.REM))]):
                start = index + 1
            case Origin():
                pass
            case _:
                break
    return start


def _spare_variables(listings: Sequence[list[Item]]) -> int:
    program = [simple for items in listings for simple in simples(items)]
    names = list(count_variables(simple.statement for simple in program))
    if len(names) > MAX_VARIABLES:
        extra = names[MAX_VARIABLES]
        place = next(simple.place for simple in program if extra in simple.statement.tokens)
        raise place.error(
            f"{extra} is one variable more than the {MAX_VARIABLES} that BASIC allows"
        )
    return MAX_VARIABLES - len(names)
