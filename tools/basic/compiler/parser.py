"""From lines of words to statements and blocks."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from decimal import Decimal

from host.formats.atascii import ATASCII
from host.formats.basic.numbers import format_number
from host.formats.basic.program import LAST_LINE, Statement
from host.formats.basic.tokens import TYPED_KEYWORDS, Keyword
from tools.basic.compiler.expressions import (
    LABEL_MARK,
    Expression,
    Function,
    Name,
    negated,
    written,
)
from tools.basic.compiler.scope import Scope, is_name
from tools.basic.compiler.source import Place, Words
from tools.basic.compiler.syntax import LINE_STEP, If, Label, Loop, Node, Origin, Simple, WholeLine

_CALL_RESULT = Name("_")

_JUMPS = ("GOTO", "GOSUB", "TRAP", "RESTORE")
_SEPARATORS = (",", ";", "#", "TO", "STEP", "GOTO", "GOSUB")
_BLOCK_ENDS = (("ELSE",), ("END", "IF"), ("END", "WHILE"), ("UNTIL",))


def declare_labels(lines: Iterable[Words], scope: Scope) -> None:
    """Find every label first, so that jumps can go forwards."""
    for words in lines:
        if _starts_with_label(words):
            if words.peek() in scope.labels:
                raise words.place.error(f"the label {words.peek()} is already in use")
            scope.labels.add(words.peek())


def _starts_with_label(words: Words) -> bool:
    return is_name(words.peek()) and words.peek(1) == ":"


class Parser:
    def __init__(
        self, lines: Sequence[Words], scope: Scope, data: Mapping[str, Sequence[str]]
    ) -> None:
        self._lines = iter(lines)
        self._scope = scope
        self._data = data
        self._words: Words  # the line being read

    def program(self) -> list[Node]:
        try:
            nodes, end = self._block()
        except ValueError as error:
            raise self._words.place.error(error) from None
        if end:
            raise self._words.place.error(f"this {end} belongs to no block")
        return nodes

    def _block(self) -> tuple[list[Node], str]:
        """Read up to the words that end a block, and say which they were."""
        nodes: list[Node] = []
        for words in self._lines:
            self._words = words
            if _starts_with_label(words):
                nodes.append(Label(LABEL_MARK + words.take()))
                words.expect(":")
            for end in _BLOCK_ENDS:
                if words.accept(*end):
                    return nodes, " ".join(end)
            nodes += self._line()
            self._words.expect("")
        return nodes, ""

    def _body(self, opening: str, *ends: str) -> tuple[list[Node], str]:
        place = self._words.place
        self._words.expect("")
        nodes, end = self._block()
        if end not in ends:
            raise place.error(f"this {opening} has no {ends[0]}")
        return nodes, end

    def _line(self) -> list[Node]:
        words, place = self._words, self._words.place
        if words.accept("CONST"):
            return self._declarations(self._scope.declare_constant)
        if words.accept("MEMORY"):
            return self._declarations(self._scope.declare_memory)
        if words.accept("INSERT", "DATA"):
            return self._inserted_data(words.take())
        if words.peek().isdigit():
            return self._numbered_line()
        if words.accept("WHILE"):
            condition = self._scope.expression(words)
            body, _ = self._body("WHILE", "END WHILE")
            return [Loop(place, condition, body, tests_first=True)]
        if words.accept("REPEAT"):
            body, _ = self._body("REPEAT", "UNTIL")
            condition = negated(self._scope.expression(self._words))
            return [Loop(self._words.place, condition, body, tests_first=False)]
        return self._statements(blocks=True)

    def _declarations(self, declare: Callable[[Words], None]) -> list[Node]:
        declare(self._words)
        while self._words.accept(","):
            declare(self._words)
        return []

    def _inserted_data(self, name: str) -> list[Node]:
        if name not in self._data:
            raise ValueError(f"the build supplies no data called '{name}'")
        return [self._text(Keyword.DATA, text.encode(ATASCII)) for text in self._data[name]]

    def _numbered_line(self) -> list[Node]:
        words = self._words
        number, step = int(words.take()), LINE_STEP
        if number > LAST_LINE:
            raise ValueError(f"line numbers stop at {LAST_LINE}")
        if words.accept("STEP"):
            if not words.peek().isdigit() or not int(words.peek()):
                raise words.unexpected("a whole number above 0")
            step = int(words.take())
        origin = Origin(words.place, number, step)
        return [origin, WholeLine(self._statements(blocks=False))] if words.peek() else [origin]

    def _statements(self, blocks: bool) -> list[Node]:
        """The rest of the line. With `blocks`, a last IF may open a block."""
        nodes: list[Node] = []
        while self._words.peek():
            if self._words.accept("IF"):
                return [*nodes, self._if(blocks)]
            nodes.append(self._simple())
            if self._words.peek():
                self._words.expect(":")
        return nodes

    def _if(self, blocks: bool) -> If:
        words, place = self._words, self._words.place
        condition = self._scope.expression(words)
        words.expect("THEN")
        if not words.peek():
            if not blocks:
                raise ValueError("a block cannot open inside a one-line IF or a numbered line")
            return self._block_if(place, condition)
        if not words.peek(1) and (is_name(words.peek()) or words.peek().isdigit()):
            jump = Simple.from_text(place, f"GOTO {written(self._scope.line_number(words))}")
            return If(place, condition, [jump], [])
        return If(place, condition, self._statements(blocks=False), [])

    def _block_if(self, place: Place, condition: Expression) -> If:
        body, end = self._body("IF", "END IF", "ELSE")
        if end == "END IF":
            return If(place, condition, body, [])
        words = self._words
        if words.accept("IF"):
            next_condition = self._scope.expression(words)
            words.expect("THEN")
            return If(place, condition, body, [self._block_if(words.place, next_condition)])
        return If(place, condition, body, self._body("ELSE", "END IF")[0])

    def _simple(self) -> Simple:
        words = self._words
        word = words.peek()
        if word == "REM" or (word.startswith("REM") and not is_name(word)):
            remark = words.take().removeprefix("REM").strip()
            if not remark.isascii():
                raise ValueError("a REM can hold only characters that the Atari has")
            return self._text(Keyword.REM, remark.encode(ATASCII))
        if words.accept("DATA"):
            return self._text(Keyword.DATA, self._data_items())
        if words.accept("CALL"):
            arguments = (self._scope.routine(words), *self._scope.arguments(words))
            text = f"{written(_CALL_RESULT)}={written(Function('USR', arguments))}"
        elif words.accept("LET") or is_name(word):
            text = self._assignment()
        elif word in TYPED_KEYWORDS:
            text = self._command(words.take())
        else:
            raise words.unexpected("a statement")
        if words.peek() == "ELSE":
            raise ValueError("ELSE needs a block IF, and a line of its own")
        return Simple.from_text(words.place, text)

    def _text(self, keyword: Keyword, text: bytes) -> Simple:
        return Simple(self._words.place, Statement(keyword, (text,)))

    def _data_items(self) -> bytes:
        items = [self._scope.constant(self._words)]
        while self._words.accept(","):
            items.append(self._scope.constant(self._words))
        self._words.expect("")
        if any(isinstance(item, bytes) and b"," in item for item in items):
            raise ValueError("READ would split this text at its comma")
        text = b",".join(
            format_number(item).encode() if isinstance(item, Decimal) else item for item in items
        )
        if text != text.strip(b" "):
            raise ValueError("BASIC drops spaces from the start and the end of DATA")
        return text

    def _assignment(self) -> str:
        target = self._scope.target(self._words)
        self._words.expect("=")
        value = written(self._scope.expression(self._words))
        if isinstance(target, Function):
            return f"POKE {written(target.arguments[0])},{value}"
        return f"{written(target)}={value}"

    def _command(self, keyword: str) -> str:
        """Any other statement is values and separators; the tokenizer will judge their order."""
        words = self._words
        parts: list[str | Expression] = [keyword]
        if keyword == "FOR":
            parts += [self._scope.target(words), "="]
            words.expect("=")
        while not words.at_end_of_statement() and words.peek() != "ELSE":
            if words.peek() in _SEPARATORS:
                parts.append(words.take())
            elif not isinstance(parts[-1], str):
                raise words.unexpected("the end of the statement")
            elif any(jump in parts for jump in _JUMPS):
                parts.append(self._scope.line_number(words))
            else:
                _append_joining_strings(parts, self._scope.expression(words))
        return " ".join(part if isinstance(part, str) else written(part) for part in parts)


def _append_joining_strings(parts: list[str | Expression], value: Expression) -> None:
    """In a PRINT, `"A";"B"` is the same as `"AB"`."""
    match parts[-2:], value:
        case [bytes() as earlier, ";"], bytes() as later:
            parts[-2:] = [earlier + later]
        case _:
            parts.append(value)
