"""A tokenized program in memory, and its text as LIST prints it.

Text is held as `str` in which each character's code is its ATASCII byte.
"""

from dataclasses import dataclass
from decimal import Decimal

from host.formats.atascii import ATASCII
from host.formats.basic.numbers import format_number
from host.formats.basic.tokens import FUNCTIONS, TEXT_KEYWORDS, Keyword, Operator

LAST_LINE = 32767
MAX_VARIABLES = 128
MAX_LINE_BYTES = 255

# A `str` is a variable's name with its ending ("A", "A$", "A("); `bytes` is literal text.
Token = Operator | Decimal | str | bytes


@dataclass(frozen=True)
class Statement:
    """A keyword and what follows it, less the colon or end of line. IF stops at its THEN."""

    keyword: Keyword
    tokens: tuple[Token, ...] = ()

    @property
    def runs_on(self) -> bool:
        """Whether the next statement follows with no colon."""
        return self.tokens[-1:] == (Operator.THEN,)

    @property
    def text(self) -> bytes:
        """The text of a REM or DATA statement."""
        return b"".join(token for token in self.tokens if isinstance(token, bytes))

    def listed(self) -> str:
        head = "" if self.keyword is Keyword.IMPLIED_LET else self.keyword.spelling + " "
        if self.keyword in TEXT_KEYWORDS:
            return head + self.text.decode(ATASCII)
        return head + "".join(map(_listed_token, self.tokens))


@dataclass(frozen=True)
class Line:
    number: int
    statements: tuple[Statement, ...]

    def listed(self) -> str:
        """The line as LIST prints it, less the space that follows a last bare keyword."""
        *earlier, last = self.statements
        start = "".join(each.listed() + ("" if each.runs_on else ":") for each in earlier)
        text = f"{self.number} {start}{last.listed()}"
        return text if last.keyword in TEXT_KEYWORDS and last.text else text.rstrip(" ")


def _listed_token(token: Token) -> str:
    if isinstance(token, Operator):
        is_word = token.spelling.isalpha() and token.spelling not in FUNCTIONS
        return f" {token.spelling} " if is_word else token.spelling
    if isinstance(token, Decimal):
        return format_number(token)
    if isinstance(token, bytes):
        return f'"{token.decode(ATASCII)}"'
    return token
