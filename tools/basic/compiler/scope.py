"""What the names in a program mean, and the reading of expressions that use them."""

import re
from collections.abc import Mapping
from decimal import Decimal

from host.formats.atascii import ATASCII
from host.formats.basic.numbers import NUMBER_PATTERN, as_typed
from host.formats.basic.tokens import FUNCTIONS, TYPED_KEYWORDS
from tools.basic.compiler import expressions as tree
from tools.basic.compiler.expressions import Constant, Expression, Function, Name
from tools.basic.compiler.source import Place, Words, split_words

_OUR_WORDS = "CALL CONST ELSE INCLUDE INSERT MEMORY REPEAT UNTIL WHILE"
_RESERVED = {*TYPED_KEYWORDS, *FUNCTIONS, *f"AND NOT OR STEP THEN TO {_OUR_WORDS}".split()}
_ALTIRRA_ONLY = re.compile(
    r"BGET|BPUT|BUMP|CP|DIR|DPEEK|DPOKE|ENDIF|ERASE|ERR|HEX\$|[HV]STICK|LOMEM|MISSILE|MOVE"
    r"|PM(ADR|CLR|COLOR|GRAPHICS|MOVE)|(UN)?PROTECT|RENAME"
)
_STRING_PART = re.compile(r"\{(?P<inserted>[^{}]*)\}|(?P<inverse>~)|(?P<plain>[ -_a-z|])|.")
_INVERSE = 0x80
_NOT_IN_STRINGS = b'"\x9b'


def is_name(word: str) -> bool:
    return word.removesuffix("$").isidentifier() and word not in _RESERVED


class Scope:
    def __init__(self, symbols: Mapping[str, int | str]) -> None:
        self.labels: set[str] = set()
        self._memory: dict[str, bool] = {}  # whether the name takes an index
        self._constants: dict[str, Constant] = {
            name: value.encode(ATASCII) if isinstance(value, str) else Decimal(value)
            for name, value in symbols.items()
        }
        self._variables: set[str] = set()

    def declare_constant(self, words: Words) -> None:
        name = self._name(words)
        words.expect("=")
        value = self.constant(words)
        if name in self._variables:
            raise words.place.error(f"{name} is used before this CONST")
        if self._constants.setdefault(name, value) != value:
            raise words.place.error(f"{name} already has another value")

    def declare_memory(self, words: Words) -> None:
        name = self._name(words)
        self._address(name, words.place)
        self._memory[name] = words.accept("(", ")")

    def constant(self, words: Words) -> Constant:
        value = self.expression(words)
        if not isinstance(value, Constant):
            raise words.place.error("only constants can be used here (text goes in quotes)")
        return value

    def line_number(self, words: Words) -> Expression:
        """Where a jump goes. Here a label hides a linker symbol of the same name."""
        word = words.peek()
        if word in self.labels and words.peek(1) in ("", ":", ","):
            return Name(tree.LABEL_MARK + words.take())
        if word in self._constants and not word.isupper() and word not in self._memory:
            raise words.place.error(f"{word} is not a label; use CALL for a 6502 routine")
        return self.expression(words)

    def target(self, words: Words) -> Expression:
        """What is assigned to: a variable, or the PEEK of a MEMORY name."""
        name = self._name(words)
        if name in self._constants and name not in self._memory:
            raise words.place.error(f"{name} is a constant; declare it with MEMORY to store there")
        return self._named(name, words, labels=False)

    def expression(self, words: Words, least: int = tree.OR) -> Expression:
        left = self._operand(words)
        while tree.PRECEDENCE.get(words.peek(), -1) >= least:
            sign = words.take()
            left = tree.binary(sign, left, self.expression(words, tree.PRECEDENCE[sign] + 1))
        return left

    def arguments(self, words: Words) -> tuple[Expression, ...]:
        """A list in brackets, if one comes next."""
        if words.accept("(", ")") or not words.accept("("):
            return ()
        arguments = [self.expression(words)]
        while words.accept(","):
            arguments.append(self.expression(words))
        words.expect(")")
        return tuple(arguments)

    def routine(self, words: Words) -> Expression:
        """The address that a CALL goes to: a constant, or a variable that holds one."""
        name = self._name(words)
        return self._constants.get(name, Name(name))

    def _operand(self, words: Words) -> Expression:
        word = words.peek()
        if words.accept("NOT"):
            return tree.unary(word, self.expression(words, tree.NOT))
        if words.accept("-"):
            return tree.unary(word, self._operand(words))
        if words.accept("+"):
            return self._operand(words)
        if words.accept("("):
            inner = self.expression(words)
            words.expect(")")
            return inner
        if words.accept("@"):
            return self._address(self._name(words), words.place)
        if word in FUNCTIONS:
            return tree.function(words.take(), self.arguments(words))
        if word.startswith('"'):
            return self._string(words.take()[1:-1], words.place)
        if word.startswith("$"):
            return Decimal(int(words.take()[1:], 16))
        if re.fullmatch(NUMBER_PATTERN, word):
            return as_typed(Decimal(words.take()))
        return self._named(self._name(words, "a value"), words, labels=True)

    def _name(self, words: Words, wanted: str = "a name") -> str:
        if not is_name(words.peek()):
            raise words.unexpected(wanted)
        return words.take()

    def _named(self, name: str, words: Words, labels: bool) -> Expression:
        if name in self._memory:
            index = self.arguments(words)
            if len(index) != self._memory[name]:
                needs = "one index" if self._memory[name] else "no index"
                raise words.place.error(f"{name} takes {needs}, as MEMORY declared it")
            address = self._address(name, words.place)
            return Function("PEEK", (tree.offset(address, *index) if index else address,))
        if name in self._constants:
            if words.peek() == "(":
                raise words.place.error(f"{name} is a constant: use CALL, USR or MEMORY {name}()")
            return self._constants[name]
        if _ALTIRRA_ONLY.fullmatch(name):
            raise words.place.error(f"{name} is Altirra BASIC's, and Atari BASIC lacks it")
        if name in self.labels and words.peek() != "(":
            if not labels:
                raise words.place.error(f"{name} is a label, so it cannot be a variable too")
            return Name(tree.LABEL_MARK + name)
        self._variables.add(name)
        return Name(name, self.arguments(words))

    def _address(self, name: str, place: Place) -> Decimal:
        address = self._constants.get(name)
        if not isinstance(address, Decimal):
            raise place.error(f"{name} is neither an exported linker symbol nor a CONST address")
        return address

    def _string(self, source: str, place: Place) -> bytes:
        """`{code}` inserts a character or a constant string, and `~` turns inverse on or off."""
        text, inverse = b"", 0
        for part in _STRING_PART.finditer(source):
            if part["inverse"]:
                inverse ^= _INVERSE
                continue
            if part["plain"]:
                value = part["plain"].encode(ATASCII)
            elif part["inserted"] is not None:
                value = self._inserted(Words(place, split_words(part["inserted"], place)))
            else:
                raise place.error(f"the Atari has no '{part[0]}': give a code in braces")
            text += bytes(code ^ inverse for code in value)
        if any(code in _NOT_IN_STRINGS for code in text):
            raise place.error("a string cannot hold a quote or an end of line: use CHR$")
        return text

    def _inserted(self, words: Words) -> bytes:
        value = self.constant(words)
        words.expect("")
        if isinstance(value, bytes):
            return value
        if value not in range(256):
            raise words.place.error(f"{tree.written(value)} is not a character's code")
        return bytes([int(value)])
