"""Short names for variables: a letter, or a letter and a digit, so never the start of a keyword."""

from collections import Counter
from collections.abc import Iterable
from string import ascii_uppercase

from host.formats.basic.program import Statement
from tools.basic.compiler.expressions import LABEL_MARK

# On a printed page O looks like 0.
_LETTERS = ascii_uppercase.replace("O", "")
_STEMS = [*_LETTERS, *(letter + digit for digit in "123456789" for letter in _LETTERS)]


def count_variables(statements: Iterable[Statement]) -> Counter[str]:
    return Counter(
        token
        for statement in statements
        for token in statement.tokens
        if isinstance(token, str) and not token.startswith(LABEL_MARK)
    )


def shorten_names(statements: Iterable[Statement]) -> dict[str, str]:
    """The most used variables get the shortest names, and keep their initial if it is free."""
    short_names: dict[str, str] = {}
    taken: set[str] = set()
    for name, _ in count_variables(statements).most_common():
        ending = name[-1] if name.endswith(("$", "(")) else ""
        free = [stem for stem in _STEMS if stem + ending not in taken]
        best = min(free, key=lambda stem: (len(stem), stem[0] != name[0].upper()))
        short_names[name] = best + ending
        taken.add(best + ending)
    return short_names
