"""Expression trees: building them with constants folded, and writing them as Atari BASIC."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from decimal import ROUND_FLOOR, Decimal, DecimalException

from host.formats.atascii import ATASCII
from host.formats.basic.numbers import as_typed, format_number

LABEL_MARK = ":"  # begins a name that stands for a line number

OR, AND, NOT, COMPARISON, SUM, PRODUCT, POWER, SIGN, ATOM = range(9)
OPPOSITES = {"=": "<>", "<>": "=", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
PRECEDENCE = {
    "OR": OR,
    "AND": AND,
    "+": SUM,
    "-": SUM,
    "*": PRODUCT,
    "/": PRODUCT,
    "^": POWER,
    **dict.fromkeys(OPPOSITES, COMPARISON),
}
ZERO, ONE = Decimal(0), Decimal(1)

_ARITHMETIC: dict[str, Callable[[Decimal, Decimal], Decimal | bool]] = {
    "OR": lambda left, right: bool(left or right),
    "AND": lambda left, right: bool(left and right),
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": operator.pow,
    "=": operator.eq,
    "<>": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


@dataclass(frozen=True)
class Name:
    """A variable or a label; with arguments, an array's element or part of a string."""

    name: str
    arguments: tuple["Expression", ...] = ()


@dataclass(frozen=True)
class Function:
    name: str
    arguments: tuple["Expression", ...]


@dataclass(frozen=True)
class Unary:
    operator: str
    operand: "Expression"


@dataclass(frozen=True)
class Binary:
    operator: str
    left: "Expression"
    right: "Expression"


Constant = Decimal | bytes
Expression = Constant | Name | Function | Unary | Binary


def is_label(expression: Expression) -> bool:
    return isinstance(expression, Name) and expression.name.startswith(LABEL_MARK)


def binary(sign: str, left: Expression, right: Expression) -> Expression:
    """Raises ValueError, like every builder here, for what Atari BASIC cannot do or gets wrong."""
    if isinstance(left, Decimal) and isinstance(right, Decimal):
        try:
            return as_typed(Decimal(_ARITHMETIC[sign](left, right)))
        except DecimalException:
            raise ValueError(f"{written(Binary(sign, left, right))} has no value") from None
    if isinstance(left, bytes) and isinstance(right, bytes) and sign == "+":
        return left + right
    if sign == "^":
        raise ValueError("'^' is inexact in Atari BASIC: multiply, or use it on constants only")
    if is_label(left) or is_label(right):
        raise ValueError("a label cannot be calculated with, as the compiler chooses line numbers")
    if (sign, right) in (("+", ZERO), ("-", ZERO), ("*", ONE), ("/", ONE)):
        return left
    if (sign, left) in (("+", ZERO), ("*", ONE)):
        return right
    return Binary(sign, left, right)


def unary(sign: str, operand: Expression) -> Expression:
    if isinstance(operand, Decimal):
        return Decimal(not operand) if sign == "NOT" else -operand
    if sign == "NOT" and isinstance(operand, Unary) and operand.operator == "NOT":
        raise ValueError("a doubled NOT crashes Atari BASIC revision A: compare with 0 instead")
    return as_flag(negated(operand)) if sign == "NOT" else Unary(sign, operand)


def function(name: str, arguments: tuple[Expression, ...]) -> Expression:
    match name, arguments:
        case "INT", (Decimal() as number,):
            return number.to_integral_value(ROUND_FLOOR)
        case "ABS", (Decimal() as number,):
            return abs(number)
        case "LEN", (bytes() as text,):
            return Decimal(len(text))
        case "ASC", (bytes() as text,) if text:
            return Decimal(text[0])
    return Function(name, arguments)


def offset(address: Decimal, index: Expression) -> Expression:
    """`address + index`, with any constant term of the index moved into the address."""
    match index:
        case Binary("+", Decimal() as term, rest) | Binary("+", rest, Decimal() as term):
            return offset(address + term, rest)
        case Binary("-", rest, Decimal() as term):
            return offset(address - term, rest)
        case Binary("+" | "-" as sign, left, right):
            return binary(sign, offset(address, left), right)
    return binary("+", address, index)


def negated(condition: Expression) -> Expression:
    """An expression that is true just when this one is false."""
    match condition:
        case Decimal():
            return Decimal(not condition)
        case Unary("NOT", operand):
            return operand
        case Binary("AND" | "OR" as sign, left, right):
            return Binary("OR" if sign == "AND" else "AND", negated(left), negated(right))
        case Binary(sign, left, right) if sign in OPPOSITES:
            return Binary(OPPOSITES[sign], left, right)
    return Unary("NOT", condition)


def as_condition(condition: Expression, typed: bool) -> Expression:
    """The shortest expression that is true just when this one is.

    A typed listing avoids NOT, which LISTs after two spaces that its TYPO code would count.
    """
    match condition:
        case Binary("AND" | "OR" as sign, left, right):
            return Binary(sign, as_condition(left, typed), as_condition(right, typed))
        case Binary("<>", left, right) if right == ZERO:
            return left
        case Binary("=", Name() | Function() as left, right) if right == ZERO and not typed:
            return Unary("NOT", left)
        case Unary("NOT", operand) if typed:
            return Binary("=", operand, ZERO)
    return condition


def as_flag(condition: Expression) -> Expression:
    """An expression that is 1 when this one is true, and otherwise 0."""
    if _precedence(condition) <= COMPARISON:
        return condition
    return binary("<>", condition, ZERO)


def written(expression: Expression, least: int = OR) -> str:
    """Atari BASIC text, in brackets if it binds less tightly than `least`."""
    match expression:
        case Decimal():
            text = format_number(expression)
        case bytes():
            text = f'"{expression.decode(ATASCII)}"'
        case Name(name, arguments):
            text = _disguised(name) + _bracketed(arguments)
        case Function(name, arguments):
            text = name + _bracketed(arguments)
        case Unary(sign, operand):
            # NOT binds loosely in revision A and tightly in B and C. With brackets they agree.
            text = f"{sign} {written(operand, ATOM)}"
        case Binary(sign, left, right):
            level = PRECEDENCE[sign]
            text = f"{written(left, level)} {sign} {written(right, level + 1)}"
    return f"({text})" if _precedence(expression) < least else text


def undisguised(name: str) -> str:
    """The source name of a variable that `written` wrote, with its `$` or `(`."""
    digits = name[1:].rstrip("$(")
    return bytes.fromhex(digits).decode() + name[1 + len(digits) :]


def _disguised(name: str) -> str:
    """Any name in a form that the tokenizer takes for a variable: V, then hexadecimal."""
    stem = name.rstrip("$")
    return "V" + stem.encode().hex().upper() + name[len(stem) :]


def _bracketed(arguments: tuple[Expression, ...]) -> str:
    return f"({','.join(map(written, arguments))})" if arguments else ""


def _precedence(expression: Expression) -> int:
    match expression:
        case Binary(sign):
            return PRECEDENCE[sign]
        case Unary(sign):
            return NOT if sign == "NOT" else SIGN
        case Decimal() if expression < 0:
            return SIGN
    return ATOM
