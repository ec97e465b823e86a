"""From blocks to a flat run of statements and labels, in as few bytes as we know how.

A branch that fits on a line becomes `IF condition THEN statements`. Every other conditional
jump is `ON condition GOTO label`: it is shorter than IF, and the line can go on after it.
"""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import count

from host.formats.basic.program import Statement, Token
from host.formats.basic.tokens import TEXT_KEYWORDS, Keyword, Operator
from tools.basic.compiler.expressions import (
    LABEL_MARK,
    Expression,
    as_condition,
    as_flag,
    negated,
    written,
)
from tools.basic.compiler.source import Place
from tools.basic.compiler.syntax import If, Label, Loop, Node, Origin, Simple, WholeLine

_NEVER_GO_ON = (Keyword.GOTO, Keyword.RETURN, Keyword.RUN, Keyword.END)
_ON_FORMS = {Keyword.GOTO: Operator.GOTO, Keyword.GOSUB: Operator.GOSUB}


@dataclass(frozen=True)
class LastInLine:
    """Statements that stay together and end their line."""

    body: list[Simple]
    branch: If | None = None  # the IF that can be lowered to jumps if these prove too long
    alone: bool = False  # they also start the line


Item = Simple | LastInLine | Label | Origin


def simples(items: Sequence[Item]) -> Iterator[Simple]:
    for item in items:
        if isinstance(item, LastInLine):
            yield from item.body
        elif isinstance(item, Simple):
            yield item


class Lowering:
    def __init__(self, too_long: Container[If], typed: bool) -> None:
        self._typed = typed
        self._too_long = too_long
        self._labels = (Label(f"{LABEL_MARK}{number}") for number in count())

    def block(self, nodes: Sequence[Node]) -> list[Item]:
        return [item for node in nodes for item in self._node(node)]

    def _node(self, node: Node) -> list[Item]:
        match node:
            case If():
                return self._if(node)
            case Loop():
                return self._loop(node)
            case WholeLine(body):
                return [
                    LastInLine(list(simples(Lowering((), self._typed).block(body))), alone=True)
                ]
            case Simple(_, statement) if statement.keyword in TEXT_KEYWORDS:
                return [LastInLine([node], alone=True)]
        return [node]

    def _loop(self, loop: Loop) -> list[Item]:
        top, end = next(self._labels), next(self._labels)
        body = self.block(loop.body)
        if not loop.tests_first:
            return [top, *body, *self._jump_if(loop.place, loop.condition, top)]
        leave = self._jump_if(loop.place, negated(loop.condition), end)
        return [top, *leave, *body, *_jump_after(body, loop.place, top), end]

    def _if(self, branch: If) -> list[Item]:
        place, condition = branch.place, branch.condition
        body, otherwise = self.block(branch.body), self.block(branch.otherwise)
        skip, end = next(self._labels), next(self._labels)
        if otherwise:
            body += _jump_after(body, place, end)
        match body:
            case [Simple(_, Statement(keyword, target))] if keyword in _ON_FORMS:
                return [self._on(place, condition, _ON_FORMS[keyword], target), *otherwise, end]
        if branch not in self._too_long and _can_share_a_line(body):
            test = Simple.from_text(
                place, f"IF {written(as_condition(condition, self._typed))} THEN"
            )
            return [LastInLine([test, *simples(body)], branch), *otherwise, end]
        return [*self._jump_if(place, negated(condition), skip), *body, skip, *otherwise, end]

    def _jump_if(self, place: Place, condition: Expression, label: Label) -> list[Item]:
        if isinstance(condition, Decimal):
            return [_jump(place, label)] if condition else []
        return [self._on(place, condition, Operator.GOTO, (label.name,))]

    def _on(
        self, place: Place, condition: Expression, jump: Operator, target: tuple[Token, ...]
    ) -> Simple:
        flag = Simple.from_text(
            place, f"GOTO {written(as_flag(as_condition(condition, self._typed)))}"
        )
        return replace(
            flag, statement=Statement(Keyword.ON, (*flag.statement.tokens, jump, *target))
        )


def _can_share_a_line(body: Sequence[Item]) -> bool:
    """Whether a body is plain statements, with perhaps one more IF at the end."""
    needed = [item for item in body if not _is_unused(item, body)]
    if needed and isinstance(needed[-1], LastInLine) and not needed[-1].alone:
        return all(isinstance(item, Simple) for item in needed[:-1])
    return bool(needed) and all(isinstance(item, Simple) for item in needed)


def _is_unused(item: Item, body: Sequence[Item]) -> bool:
    """Whether an item is one of our own labels, and nothing jumps to it."""
    if not isinstance(item, Label) or not item.name.removeprefix(LABEL_MARK).isdigit():
        return False
    return not any(item.name in simple.statement.tokens for simple in simples(body))


def _jump(place: Place, label: Label) -> Simple:
    return Simple(place, Statement(Keyword.GOTO, (label.name,)))


def _jump_after(body: Sequence[Item], place: Place, label: Label) -> list[Item]:
    """A jump to follow a body, unless the body never reaches its end."""
    last = next((item for item in reversed(body) if not _is_unused(item, body)), None)
    if isinstance(last, Simple) and last.statement.keyword in _NEVER_GO_ON:
        return []
    return [_jump(place, label)]
