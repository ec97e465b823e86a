"""Statements that tokenize, but are mistakes or meet a bug in some revision of Atari BASIC."""

from collections.abc import Container, Iterator, Mapping, Sequence
from decimal import Decimal
from itertools import groupby

from host.formats.basic.numbers import format_number
from host.formats.basic.program import LAST_LINE, Statement, Token
from host.formats.basic.tokens import Keyword, Operator
from tools.basic.compiler.expressions import LABEL_MARK
from tools.basic.compiler.syntax import Simple

_PRINTS = (Keyword.PRINT, Keyword.SHORT_PRINT, Keyword.LPRINT)
_DIMENSIONS = (Operator.OPEN_DIM_ARRAY, Operator.OPEN_DIM_STRING)
_SET_FIRST = (Keyword.IMPLIED_LET, Keyword.FOR)
_SET_LAST = (Keyword.GET, Keyword.LOCATE, Keyword.STATUS)
_SET_ALL = (Keyword.READ, Keyword.INPUT, Keyword.NOTE)
_JUMPS = (Keyword.GOTO, Keyword.GOSUB, Keyword.TRAP, Keyword.RESTORE)
_COMMA_COUNTERS = (Operator.USR, Operator.OPEN_ARRAY, Operator.OPEN_SUBSTRING)
_BETWEEN_EXPRESSIONS = (Operator.COMMA, Operator.SEMICOLON, Operator.TO, Operator.STEP)
_SEPARATOR_BYTES = (b"\x12", b"\x15")
_PAGE = 256


def check_statements(program: Sequence[Simple], numbered: Container[int]) -> None:
    """Raise the first fault. `numbered` holds the line numbers that the source fixes."""
    defined = {name for simple in program for name in _defined_by(simple.statement)}
    sizes = {name: size for simple in program for name, size in _string_sizes(simple.statement)}
    for simple in program:
        for fault in _faults(simple.statement, defined, sizes, numbered):
            raise simple.place.error(fault)


def _faults(
    statement: Statement,
    defined: Container[Token],
    sizes: Mapping[Token, Decimal],
    numbered: Container[int],
) -> Iterator[str]:
    keyword, tokens = statement.keyword, statement.tokens
    for token in tokens:
        if isinstance(token, str) and token not in defined and not token.startswith(LABEL_MARK):
            if token.endswith(("$", "(")):
                yield f"{token.rstrip('(')} is in no DIM"
            yield f"{token} is not a label, a constant, or a variable that is ever set"
    if keyword in _PRINTS and Operator.NOT in tokens:
        yield "NOT inside PRINT crashes Atari BASIC revision A: compare with 0 instead"
    if keyword in _PRINTS and _ends_like_a_separator(tokens):
        yield "a PRINT that ends in character 18 or 21 loses its line end in revision A"
    if _misreads_comma_count(tokens):
        yield "Atari BASIC miscounts another USR or a subscript beside this USR: split it up"
    if keyword is Keyword.RUN and not tokens:
        yield "a bare RUN damages the program under Altirra BASIC 1.55: use GOTO"
    if keyword is Keyword.CLR:
        yield "CLR would clear the variables in which the compiler keeps numbers"
    if keyword is Keyword.RESTORE and not tokens:
        yield "RESTORE needs a label, as the compiler adds DATA of its own"
    if (moved := _string_bytes_moved(tokens, sizes)) and moved % _PAGE == 0:
        yield f"a string move of {int(moved)} bytes, a multiple of 256, fails in revision A"
    for number in _literal_targets(statement):
        if number <= LAST_LINE and int(number) not in numbered:
            yield f"no line is numbered {format_number(number)} in the source: use a label"


def _ends_like_a_separator(tokens: Sequence[Token]) -> bool:
    """Revision A looks at a PRINT's last byte for a comma or a semicolon, even inside a string."""
    return bool(tokens) and isinstance(last := tokens[-1], bytes) and last[-1:] in _SEPARATOR_BYTES


def _misreads_comma_count(tokens: Sequence[Token]) -> bool:
    """Atari BASIC counts commas once for a whole expression, and USR never clears the count.

    So nothing else that counts them may share an expression with a USR that has arguments.
    """
    for separates, group in groupby(tokens, key=lambda token: token in _BETWEEN_EXPRESSIONS):
        expression = [] if separates else list(group)
        counters = [token for token in expression if token in _COMMA_COUNTERS]
        if Operator.USR in counters and len(counters) > 1 and Operator.INNER_COMMA in expression:
            return True
    return False


def _defined_by(statement: Statement) -> Sequence[Token]:
    """The arrays and strings that a statement dimensions, or the plain variables that it sets."""
    keyword, tokens = statement.keyword, statement.tokens
    if keyword in (Keyword.DIM, Keyword.COM):
        return [tokens[index - 1] for index, token in enumerate(tokens) if token in _DIMENSIONS]
    if keyword in _SET_FIRST:
        tokens = tokens[:1]
    elif keyword in _SET_LAST:
        tokens = tokens[-1:]
    elif keyword not in _SET_ALL:
        return []
    return [name for name in tokens if isinstance(name, str) and not name.endswith(("$", "("))]


def _string_sizes(statement: Statement) -> Iterator[tuple[Token, Decimal]]:
    for index in range(len(statement.tokens)):
        match statement.tokens[index : index + 4]:
            case name, Operator.OPEN_DIM_STRING, Decimal() as size, Operator.CLOSE:
                yield name, size


def _string_bytes_moved(tokens: Sequence[Token], sizes: Mapping[Token, Decimal]) -> Decimal | None:
    """How much a string assignment copies when its strings are full, if the source shows it."""
    if Operator.ASSIGN_STRING not in tokens:
        return None
    split = tokens.index(Operator.ASSIGN_STRING)
    room, length = _span(tokens[:split], sizes), _span(tokens[split + 1 :], sizes)
    return min(room, length) if room and length else None


def _span(tokens: Sequence[Token], sizes: Mapping[Token, Decimal]) -> Decimal | None:
    match tokens:
        case [str() as name]:
            return sizes.get(name)
        case [str() as name, Operator.OPEN_SUBSTRING, Decimal() as first, _] if name in sizes:
            return sizes[name] - first + 1
        case [str(), _, Decimal() as first, Operator.INNER_COMMA, Decimal() as last, _]:
            return last - first + 1
    return None


def _literal_targets(statement: Statement) -> list[Decimal]:
    tokens = statement.tokens
    if statement.keyword is Keyword.ON:
        jump = Operator.GOTO if Operator.GOTO in tokens else Operator.GOSUB
        tokens = tokens[tokens.index(jump) + 1 :]
    elif statement.keyword not in _JUMPS:
        return []
    fenced = (Operator.COMMA, *tokens, Operator.COMMA)
    return [
        token
        for before, token, after in zip(fenced, tokens, fenced[2:], strict=False)
        if isinstance(token, Decimal) and before is after is Operator.COMMA
    ]
