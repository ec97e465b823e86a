"""Jumps that can be shortened or left out."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import TypeVar

from host.formats.basic.program import Statement, Token
from host.formats.basic.tokens import Keyword
from tools.basic.compiler.lowering import Item, LastInLine, simples
from tools.basic.compiler.syntax import Label, Simple

_Item = TypeVar("_Item", bound=Item)
_RETURN = Statement(Keyword.RETURN)


def shorten_jumps(listings: Sequence[list[Item]]) -> list[list[Item]]:
    # POP counts the subroutine calls under way, so with it every call must stay a call.
    keywords = {simple.statement.keyword for items in listings for simple in simples(items)}
    tail_calls = Keyword.POP not in keywords
    shortened = _without_unused_labels(listings)
    for _ in range(2):  # each step can make work for the others
        shortened = _without_unused_labels([_shorten(items, tail_calls) for items in shortened])
    return shortened


def _shorten(items: list[Item], tail_calls: bool) -> list[Item]:
    arrivals = _first_statements(items)
    result: list[Item] = []
    for item in items:
        if isinstance(item, LastInLine):
            body = [_threaded(simple, arrivals) for simple in item.body]
            result.append(replace(item, body=_with_tail_calls(body) if tail_calls else body))
        else:
            result.append(_threaded(item, arrivals) if isinstance(item, Simple) else item)
    result = _with_tail_calls(result) if tail_calls else result
    return [item for index, item in enumerate(result) if not _goes_to_next(result, index)]


def _labels_after(items: Sequence[Item], index: int) -> list[Item]:
    following = (items[later] for later in range(index + 1, len(items)))
    return list(takewhile(lambda item: isinstance(item, Label), following))


def _first_statements(items: Sequence[Item]) -> dict[Token, Statement]:
    """What each label leads to. A numbered line is left out, as another listing may replace it."""
    arrivals: dict[Token, Statement] = {}
    following: Item | None = None
    for item in reversed(items):
        if not isinstance(item, Label):
            following = item
        elif isinstance(following, Simple):
            arrivals[item.name] = following.statement
    return arrivals


def _threaded(simple: Simple, arrivals: Mapping[Token, Statement]) -> Simple:
    """A GOTO that leads to a RETURN or to another GOTO becomes that statement."""
    match simple.statement:
        case Statement(Keyword.GOTO, (label,)) if label in arrivals:
            if arrivals[label].keyword in (Keyword.RETURN, Keyword.GOTO):
                return replace(simple, statement=arrivals[label])
    return simple


def _with_tail_calls(items: Sequence[_Item]) -> list[_Item | Simple]:
    """`GOSUB there : RETURN` becomes `GOTO there`."""
    result: list[_Item | Simple] = []
    for item in items:
        match result[-1:], item:
            case [Simple(place, Statement(Keyword.GOSUB, there))], Simple(_, then) if (
                then == _RETURN
            ):
                result[-1] = Simple(place, Statement(Keyword.GOTO, there))
            case _:
                result.append(item)
    return result


def _goes_to_next(items: Sequence[Item], index: int) -> bool:
    match items[index]:
        case Simple(_, Statement(Keyword.GOTO, (str() as label,))):
            return Label(label) in _labels_after(items, index)
    return False


def _without_unused_labels(listings: Sequence[list[Item]]) -> list[list[Item]]:
    used = {
        token
        for items in listings
        for simple in simples(items)
        for token in simple.statement.tokens
        if isinstance(token, str)
    }
    return [
        [item for item in items if not isinstance(item, Label) or item.name in used]
        for items in listings
    ]
