"""Numbers kept in variables.

A number takes seven bytes wherever it is written, and a variable one. So the program starts by
putting its commonest numbers into variables, and writes most of the others as the sum or the
difference of two of those, in three bytes.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal

from host.formats.basic.numbers import NUMBER_BYTES, format_number
from host.formats.basic.program import Statement, Token
from host.formats.basic.savefile import VALUE_BYTES
from host.formats.basic.tokens import Keyword, Operator

LITERAL_BYTES, SUM_BYTES, VARIABLE_BYTES = 1 + NUMBER_BYTES, 3, 1
_BRACKET_BYTES = 2
_NAME_BYTES, _READ_BYTES, _ASSIGNMENT_BYTES = 2, 2, 5 + LITERAL_BYTES
_NUMBERS_A_LINE = 15  # even the longest numbers then fit
_LARGEST_TERM = 0xFFFF

# A sum needs brackets after or before these. After "+" they keep the rounding as it was.
_TIGHT_BEFORE = {Operator.TIMES, Operator.DIVIDE, Operator.POWER}
_TIGHT_AFTER = {*_TIGHT_BEFORE, Operator.PLUS, Operator.MINUS, Operator.NEGATIVE, Operator.NOT}

_SHORTEST_TYPED_SUM = 1000  # a smaller number is quicker to type than two names and a sign


def _variable_for(number: Decimal) -> str:
    return f"#{format_number(number)}"


class Pool:
    def __init__(self, numbers: Sequence[Decimal] = (), typed: bool = False) -> None:
        self._to_load = [number for number in numbers if number]  # RUN sets variables to 0
        self._variables = {_variable_for(number) for number in numbers}
        self.spellings: dict[Decimal, tuple[Token, ...]] = {
            number: (_variable_for(number),) for number in numbers
        }
        terms = [(number, _variable_for(number)) for number in numbers if _is_term(number)]
        for left, left_name in terms:
            for right, right_name in terms:
                for total, sign in (left + right, Operator.PLUS), (left - right, Operator.MINUS):
                    if _may_be_a_sum(total, typed):
                        self.spellings.setdefault(total, (left_name, sign, right_name))

    def data_and_reads(self) -> Iterator[Statement]:
        """The smallest way to load the pool."""
        batches = [
            self._to_load[first : first + _NUMBERS_A_LINE]
            for first in range(0, len(self._to_load), _NUMBERS_A_LINE)
        ]
        for batch in batches:
            yield Statement(Keyword.DATA, (",".join(map(format_number, batch)).encode(),))
        for batch in batches:
            tokens: list[Token] = []
            for number in batch:
                tokens += [Operator.COMMA, _variable_for(number)]
            yield Statement(Keyword.READ, tuple(tokens[1:]))

    def assignments(self) -> Iterator[Statement]:
        """The way for a type-in, whose loader vouches for every DATA line but its own."""
        for number in self._to_load:
            yield Statement(Keyword.IMPLIED_LET, (_variable_for(number), Operator.ASSIGN, number))

    def rewrite(self, statement: Statement) -> Statement:
        if statement.keyword is Keyword.IMPLIED_LET and statement.tokens[0] in self._variables:
            return statement  # it loads the pool
        tokens: list[Token] = []
        for index, token in enumerate(statement.tokens):
            spelling = (
                self.spellings.get(token, (token,)) if isinstance(token, Decimal) else (token,)
            )
            if len(spelling) > 1 and _needs_brackets(statement.tokens, index):
                spelling = (Operator.OPEN, *spelling, Operator.CLOSE)
            tokens += spelling
        return Statement(statement.keyword, tuple(tokens))


def choose_pool(statements: Iterable[Statement], spare_variables: int, typed: bool) -> Pool:
    """Add the number that saves most, counting the sums that it allows, until none saves any."""
    uses: Counter[Decimal] = Counter()
    bytes_as_sum: Counter[Decimal] = Counter()
    for statement in statements:
        for index, token in enumerate(statement.tokens):
            if isinstance(token, Decimal):
                uses[token] += 1
                brackets = _needs_brackets(statement.tokens, index)
                bytes_as_sum[token] += SUM_BYTES + _BRACKET_BYTES * brackets

    spent = {number: count * LITERAL_BYTES for number, count in uses.items()}
    upkeep = {number: _upkeep(number, typed) for number in uses}
    summable = [number for number in uses if _is_term(number) and _may_be_a_sum(number, typed)]
    allows: defaultdict[Decimal, set[Decimal]] = defaultdict(set)
    for number in summable:
        allows[number / 2].add(number)

    def saving(number: Decimal) -> int:
        sums = allows[number] - {number} if _is_term(number) else ()
        indirect = sum(max(0, spent[total] - bytes_as_sum[total]) for total in sums)
        return spent[number] - uses[number] * VARIABLE_BYTES - upkeep[number] + indirect

    chosen: list[Decimal] = []
    while uses and len(chosen) < spare_variables:
        best = max(uses, key=saving)
        if saving(best) <= 0:
            break
        chosen.append(best)
        spent[best] = uses[best] * VARIABLE_BYTES
        if _is_term(best):
            for total in allows[best]:
                spent[total] = min(spent[total], bytes_as_sum[total])
            summable = [total for total in summable if spent[total] > bytes_as_sum[total]]
            for total in summable:
                for partner in _partners(total, best):
                    allows[partner].add(total)
    return Pool(chosen, typed)


def _partners(total: Decimal, term: Decimal) -> Iterator[Decimal]:
    """The numbers that make `total` when added to `term`, or when one is taken from the other."""
    yield abs(total - term)
    yield total + term


def _upkeep(number: Decimal, typed: bool) -> int:
    """What one more variable costs, with its loading."""
    loading = _ASSIGNMENT_BYTES if typed else _READ_BYTES + len(format_number(number) + ",")
    return VALUE_BYTES + _NAME_BYTES + (loading if number else 0)


def _is_term(number: Decimal) -> bool:
    return 0 < number <= _LARGEST_TERM and number == int(number)


def _may_be_a_sum(number: Decimal, typed: bool) -> bool:
    return number >= (_SHORTEST_TYPED_SUM if typed else 1)


def _needs_brackets(tokens: Sequence[Token], index: int) -> bool:
    before, after = tokens[max(index - 1, 0) : index], tokens[index + 1 : index + 2]
    return not (_TIGHT_AFTER.isdisjoint(before) and _TIGHT_BEFORE.isdisjoint(after))
