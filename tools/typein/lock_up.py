"""Keeps a listing clear of the lock-up in Atari BASIC revision B.

That revision wrecks the program when it has to move an exact multiple of 256 bytes up in memory.
Typing a new variable moves everything above the name table, and then everything above the value
table, so a listing can be unlucky for every reader who types it.
"""

from collections.abc import Sequence

from host.errors import UserError
from host.formats.basic.savefile import LINE_HEADER, load, statement_size
from tools.basic import tokenize

_PAGE = 256
_VALUE_SIZE = 8
_END_OF_NAMES = 1


def check_typing(listing: Sequence[str], title: str) -> None:
    """Fail if typing these lines in order, straight after NEW, would meet the fault."""
    names: set[str] = set()
    above = LINE_HEADER.size  # the empty line that stands for a direct command
    for line in load(tokenize(listing)).lines:
        for token in (token for statement in line.statements for token in statement.tokens):
            if not isinstance(token, str) or token in names:
                continue
            moves = above, above + _VALUE_SIZE * len(names) + _END_OF_NAMES
            if any(size % _PAGE == 0 for size in moves):
                raise UserError(
                    f"typing {token} in line {line.number} of {title} would lock up Atari BASIC "
                    "revision B: change the length of an earlier line"
                )
            names.add(token)
        above += LINE_HEADER.size + sum(map(statement_size, line.statements))
