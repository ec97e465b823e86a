"""The shape of a source program."""

from dataclasses import dataclass

from host.formats.basic.program import Statement
from host.formats.basic.tokenizer import tokenize_statement
from tools.basic.compiler.expressions import Expression, undisguised
from tools.basic.compiler.source import Place

LINE_STEP = 10


@dataclass(frozen=True)
class Simple:
    """One Atari BASIC statement, still with its long names and labels."""

    place: Place
    statement: Statement

    @staticmethod
    def from_text(place: Place, text: str) -> "Simple":
        """From text that was put together from `written` expressions."""
        try:
            parsed = tokenize_statement(text)
        except ValueError as error:
            wanted = str(error).partition(" at ")[0]
            raise place.error(f"Atari BASIC would refuse this statement: {wanted}") from None
        tokens = (
            undisguised(token) if isinstance(token, str) else token for token in parsed.tokens
        )
        return Simple(place, Statement(parsed.keyword, tuple(tokens)))


@dataclass(frozen=True)
class Label:
    name: str  # with its mark, as statements refer to it


@dataclass(frozen=True)
class Origin:
    """The next line has this number, and those after it count on by `step` if there is room."""

    place: Place
    number: int
    step: int


@dataclass(frozen=True, eq=False)
class If:
    place: Place
    condition: Expression
    body: list["Node"]
    otherwise: list["Node"]


@dataclass(frozen=True)
class Loop:
    """WHILE, which tests first, or REPEAT. It goes round as long as the condition holds."""

    place: Place
    condition: Expression
    body: list["Node"]
    tests_first: bool


@dataclass(frozen=True)
class WholeLine:
    """Statements that make up exactly one line of the program."""

    body: list["Node"]


Node = Simple | Label | Origin | If | Loop | WholeLine
