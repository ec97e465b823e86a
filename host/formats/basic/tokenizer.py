"""From a typed line to tokens, by the rules of the Atari BASIC cartridge.

The cartridge has no separate scanner. At each point it tries what the grammar allows there, in
a fixed order, so spaces are optional, `NOTE` in an expression is `NOT E`, and `LETTER=1` sets
`TER`. This parser works the same way, and refuses what revision C refuses. Unlike the cartridge,
it takes keywords and names in either case.
"""

import re
from collections.abc import Callable
from decimal import ROUND_HALF_UP, Decimal
from string import ascii_lowercase, ascii_uppercase

from host.formats.atascii import ATASCII
from host.formats.basic.numbers import NUMBER_PATTERN, SMALLEST, as_typed
from host.formats.basic.program import LAST_LINE, MAX_LINE_BYTES, Line, Statement, Token
from host.formats.basic.tokens import FUNCTIONS, TEXT_KEYWORDS, TYPED_KEYWORDS, Keyword, Operator

_BLANKS = re.compile(r"[ \t]*")
_SPACES = re.compile(r" *")  # in REM and DATA, the code of a tab is a character
_NUMBER = re.compile(NUMBER_PATTERN)
_NAME = re.compile(r"[A-Z][A-Z0-9]*[$(]?")
_STRING = re.compile(r'"([^"]*)"?')
_CAPITALS = str.maketrans(ascii_lowercase, ascii_uppercase)
_MAX_NESTING = 64  # the depth of the cartridge's own syntax stack


def _operators(first: Operator, last: Operator) -> tuple[Operator, ...]:
    return tuple(word for word in Operator if first.code <= word.code <= last.code)


_UNARY = (Operator.POSITIVE, Operator.NEGATIVE, Operator.NOT)
_BINARY = (*_operators(Operator.AT_MOST, Operator.DIVIDE), Operator.OR, Operator.AND)
_STRING_COMPARISONS = _operators(Operator.STRING_AT_MOST, Operator.STRING_EQUAL)
_GIVE_STRINGS = _operators(Operator.STR, Operator.CHR)
_TAKE_STRINGS = _operators(Operator.ASC, Operator.ADR)
_TAKE_NUMBERS = _operators(Operator.ATN, Operator.STRIG)
_RESERVED = {*FUNCTIONS, *(word.spelling for word in Operator if word.spelling.isalpha())}


class BasicSyntaxError(ValueError):
    """Text that Atari BASIC would refuse."""


def split_line_number(text: str) -> tuple[int, str]:
    """A line's number, and the rest of it."""
    match = _NUMBER.match(text.lstrip(" \t"))
    if not match:
        raise BasicSyntaxError("it does not start with a line number")
    number = int(Decimal(match[0]).to_integral_value(ROUND_HALF_UP))
    if number > LAST_LINE:
        raise BasicSyntaxError(f"line numbers stop at {LAST_LINE}")
    return number, match.string[match.end() :]


def tokenize_line(text: str) -> Line:
    """A numbered line. A number alone, which deletes a line, has no statements."""
    number, rest = split_line_number(text)
    return Line(number, _Parser(rest).statements())


def tokenize_statement(text: str) -> Statement:
    """The statement that `text` begins with. An IF stops at its THEN."""
    return _Parser(text).statement()


def with_capitals(text: str) -> str:
    """A numbered line as the cartridge needs it: lower case only in strings, REM and DATA."""
    rest = split_line_number(text)[1]
    parser = _Parser(rest)
    parser.statements()
    return text.removesuffix(rest) + "".join(parser.typed)


class _Parser:
    def __init__(self, text: str) -> None:
        self.given = text
        self.text = text.translate(_CAPITALS)
        self.typed = list(self.text)
        self.position = 0
        self.nesting = 0
        self.tokens: list[Token] = []

    # Reading the text

    def rest(self) -> str:
        self.take(_BLANKS)
        return self.text[self.position :]

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        match = pattern.match(self.text, self.position)
        if match:
            self.position = match.end()
        return match

    def literal(self, start: int, stop: int) -> bytes:
        """A part of the line that keeps its case."""
        self.typed[start:stop] = self.given[start:stop]
        return self.given[start:stop].encode(ATASCII)

    def at_end_of_line(self) -> bool:
        return not self.rest()

    def at_end_of_statement(self) -> bool:
        return self.rest()[:1] in ("", ":")

    def error(self, wanted: str) -> BasicSyntaxError:
        rest = self.rest() and self.given[self.position :]
        place = f"at '{rest[:20]}'" if rest else "at the end"
        return BasicSyntaxError(f"expected {wanted} {place}")

    def accept(self, *operators: Operator) -> bool:
        rest = self.rest()
        for operator in operators:
            if rest.startswith(operator.spelling):
                self.position += len(operator.spelling)
                self.tokens.append(operator)
                return True
        return False

    def expect(self, *operators: Operator) -> None:
        if not self.accept(*operators):
            raise self.error(" or ".join(f"'{operator.spelling}'" for operator in operators))

    def attempt(self, rule: Callable[[], object]) -> bool:
        """Apply a rule, or leave everything as it was."""
        before = self.position, self.nesting, self.tokens.copy()
        try:
            rule()
        except BasicSyntaxError:
            self.position, self.nesting, self.tokens = before
            return False
        return True

    def next_name(self) -> str:
        """The variable that comes next, with its `$` or `(`; empty if there is none."""
        rest = self.rest()
        match = _NAME.match(rest)
        if not match:
            return ""
        # The cartridge lets a reserved word be a name unless a character below "0" follows it.
        word = match[0].rstrip("(")
        follower = rest[len(word) : len(word) + 1]
        return "" if word in _RESERVED and "" < follower < "0" else match[0]

    def name(self, *endings: str) -> str:
        """Take a variable that has one of these endings, and return its ending."""
        name = self.next_name()
        ending = name[-1:] if name.endswith(("$", "(")) else ""
        if not name or ending not in endings:
            raise self.error("a plain variable" if name else "a variable")
        self.position += len(name)
        self.tokens.append(name)
        return ending

    def accept_number(self) -> bool:
        self.rest()
        match = self.take(_NUMBER)
        if match:
            number = Decimal(match[0])
            self.tokens.append(as_typed(number) if number >= SMALLEST else Decimal(0))
        return match is not None

    def accept_function(self, *functions: Operator) -> bool:
        rest = self.rest()
        for function in functions:
            after = rest.removeprefix(function.spelling)
            if after != rest and after.lstrip(" \t").startswith("("):
                return self.accept(function) and self.accept(Operator.OPEN_FUNCTION)
        return False

    # Expressions

    def expression(self) -> None:
        self.nesting += 1
        if self.nesting > _MAX_NESTING:
            raise ValueError("brackets are nested too deeply")
        self.operand()
        while self.accept(*_BINARY):
            self.operand()
        self.nesting -= 1

    def operand(self) -> None:
        self.accept(*_UNARY)
        if self.accept(Operator.OPEN) or self.accept_function(*_TAKE_NUMBERS):
            self.arguments(most=1)
        elif self.accept_function(*_TAKE_STRINGS):
            self.string()
            self.expect(Operator.CLOSE)
        elif self.accept_function(Operator.USR):
            self.arguments(most=len(self.text))
        elif self.at_string():
            self.string()
            self.expect(*_STRING_COMPARISONS)
            self.string()
        elif self.next_name():
            self.numeric_variable()
        elif not self.accept_number():
            raise self.error("a number or a variable")

    def arguments(self, most: int) -> None:
        """What follows an opening bracket, up to the closing one."""
        self.expression()
        for _ in range(most - 1):
            if not self.accept(Operator.INNER_COMMA):
                break
            self.expression()
        self.expect(Operator.CLOSE)

    def numeric_variable(self) -> None:
        if self.name("", "("):
            self.tokens.append(Operator.OPEN_ARRAY)
            self.arguments(most=2)

    def plain_variable(self) -> None:
        self.name("")

    def at_string(self) -> bool:
        starts = ('"', *(function.spelling for function in _GIVE_STRINGS))
        return self.rest().startswith(starts) or self.next_name().endswith("$")

    def string(self) -> None:
        if not self.at_string():
            raise self.error("a string")
        if self.accept_function(*_GIVE_STRINGS):
            self.arguments(most=1)
        elif literal := self.take(_STRING):
            if len(literal[1]) > MAX_LINE_BYTES:
                raise ValueError(f"a string is over {MAX_LINE_BYTES} characters long")
            self.tokens.append(self.literal(*literal.span(1)))
        else:
            self.string_variable()

    def string_variable(self) -> None:
        self.name("$")
        if self.accept(Operator.OPEN_SUBSTRING):
            self.arguments(most=2)

    def channel(self) -> None:
        self.expect(Operator.CHANNEL)
        self.expression()

    # Statements

    def statements(self) -> tuple[Statement, ...]:
        statements: list[Statement] = []
        while not self.at_end_of_line() or (statements and statements[-1].runs_on):
            statements.append(self.statement())
        return tuple(statements)

    def statement(self) -> Statement:
        keyword = self.keyword()
        if keyword in TEXT_KEYWORDS:
            self.take(_SPACES)
            start, self.position = self.position, len(self.text)
            return Statement(keyword, (self.literal(start, self.position),))
        self.tokens = []
        for index, rule in enumerate(_GRAMMAR.get(keyword, ())):
            if index:
                self.expect(Operator.COMMA)
            rule(self)
        statement = Statement(keyword, tuple(self.tokens))
        if not statement.runs_on:
            if not self.at_end_of_statement():
                raise self.error("the end of the statement")
            self.position += len(self.rest()[:1])
        return statement

    def keyword(self) -> Keyword:
        rest = self.rest()
        stem, dot, _ = rest.partition(".")
        for spelling, keyword in TYPED_KEYWORDS.items():
            if rest.startswith(spelling):
                self.position += len(spelling)
                return keyword
            if dot and spelling.startswith(stem):
                self.position += len(stem + dot)
                return keyword
        if not self.next_name():
            raise self.error("a statement")
        return Keyword.IMPLIED_LET

    def assignment(self) -> None:
        if self.next_name().endswith("$"):
            self.string_variable()
            self.expect(Operator.ASSIGN_STRING)
            self.string()
        else:
            self.numeric_variable()
            self.expect(Operator.ASSIGN)
            self.expression()

    def condition(self) -> None:
        self.expression()
        self.expect(Operator.THEN)
        self.accept_number()

    def loop(self) -> None:
        self.plain_variable()
        self.expect(Operator.ASSIGN)
        self.expression()
        self.expect(Operator.TO)
        self.expression()
        if self.accept(Operator.STEP):
            self.expression()

    def choice(self) -> None:
        self.expression()
        self.expect(Operator.GOTO, Operator.GOSUB)
        self.expression()
        while self.accept(Operator.COMMA):
            self.expression()

    def dimensions(self) -> None:
        while not self.at_end_of_statement():
            if self.name("(", "$") == "(":
                self.tokens.append(Operator.OPEN_DIM_ARRAY)
                self.arguments(most=2)
            else:
                self.expect(Operator.OPEN_DIM_STRING)
                self.arguments(most=1)
            if not self.accept(Operator.COMMA):
                break

    def variables(self) -> None:
        self.name("", "$")
        while self.accept(Operator.COMMA):
            self.name("", "$")

    def input(self) -> None:
        if self.rest().startswith("#"):
            self.channel()
            self.expect(Operator.COMMA, Operator.SEMICOLON)
        self.variables()

    def print(self) -> None:
        if self.rest().startswith("#"):
            self.channel()
            if not self.accept(Operator.COMMA, Operator.SEMICOLON):
                return
        self.print_items()

    def print_items(self) -> None:
        while not self.at_end_of_statement():
            if self.accept(Operator.COMMA, Operator.SEMICOLON):
                continue
            if not self.at_string():
                self.expression()
            elif not self.attempt(self.expression):
                self.string()
            if not self.accept(Operator.COMMA, Operator.SEMICOLON):
                break

    def optional_expression(self) -> None:
        if not self.at_end_of_statement():
            self.expression()

    def optional_file(self) -> None:
        if not self.at_end_of_statement():
            self.string()

    def list_range(self) -> None:
        if self.at_string():
            self.string()
            if not self.accept(Operator.COMMA):
                return
        self.optional_expression()
        if self.accept(Operator.COMMA):
            self.expression()


# What follows each keyword, with commas between the parts. Keywords left out take nothing.
_EXPRESSION, _CHANNEL, _FILE = _Parser.expression, _Parser.channel, _Parser.string
_PARTS: dict[str, tuple[Callable[[_Parser], None], ...]] = {
    "LET IMPLIED_LET": (_Parser.assignment,),
    "IF": (_Parser.condition,),
    "FOR": (_Parser.loop,),
    "NEXT": (_Parser.plain_variable,),
    "ON": (_Parser.choice,),
    "DIM COM": (_Parser.dimensions,),
    "READ": (_Parser.variables,),
    "INPUT": (_Parser.input,),
    "PRINT SHORT_PRINT": (_Parser.print,),
    "LPRINT": (_Parser.print_items,),
    "RESTORE": (_Parser.optional_expression,),
    "RUN": (_Parser.optional_file,),
    "LIST": (_Parser.list_range,),
    "GOTO GO_TO GOSUB TRAP COLOR GRAPHICS": (_EXPRESSION,),
    "POKE PLOT POSITION DRAWTO": (_EXPRESSION,) * 2,
    "SETCOLOR": (_EXPRESSION,) * 3,
    "SOUND": (_EXPRESSION,) * 4,
    "LOCATE": (_EXPRESSION, _EXPRESSION, _Parser.plain_variable),
    "ENTER LOAD SAVE": (_FILE,),
    "OPEN": (_CHANNEL, _EXPRESSION, _EXPRESSION, _FILE),
    "XIO": (_EXPRESSION, _CHANNEL, _EXPRESSION, _EXPRESSION, _FILE),
    "CLOSE": (_CHANNEL,),
    "GET": (_CHANNEL, _Parser.plain_variable),
    "PUT": (_CHANNEL, _EXPRESSION),
    "STATUS": (_CHANNEL, _Parser.numeric_variable),
    "NOTE POINT": (_CHANNEL, _Parser.numeric_variable, _Parser.numeric_variable),
}
_GRAMMAR = {Keyword[name]: parts for names, parts in _PARTS.items() for name in names.split()}
