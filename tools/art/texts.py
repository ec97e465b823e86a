"""Packs a game's longer texts, by giving the commonest pairs of bytes a byte of their own.

In the source, `@ NAME` opens a text, and a bare `@` one that is found by counting on from a name.
A line that starts with `;` is a comment. `*` turns inverse video on and off, `_` is a space that
can be seen, and the Atari's own characters are written as they look.
"""

from collections import Counter
from itertools import pairwise
from pathlib import Path

from host.errors import UserError
from host.formats.atascii import from_unicode
from tools.art.font import table

_CODES = {"END_CODE": 0x7D, "LINE_CODE": 0x7E, "INVERSE_CODE": 0x7F}
_END, _LINE, _INVERSE = map(chr, _CODES.values())
_PAIR_CODES = range(0x80, 0x100)
_PAYS_FROM = 3  # uses of a pair, whose place in the tables takes two bytes


def compile_texts(source: Path) -> str:
    """Assembly source for texts.s. Each text's name becomes a constant, counting from 0."""
    texts = read_texts(source)
    packed, pairs = _pack("".join(text + _END for _, text in texts))
    constants = _CODES | {name: number for number, (name, _) in enumerate(texts) if name}
    return "".join(
        [
            *(f".exportzp {name} = {value}\n" for name, value in constants.items()),
            table("first_halves", [[ord(pair[0]) for pair in pairs]]),
            table("second_halves", [[ord(pair[1]) for pair in pairs]]),
            table("packed_texts", [list(map(ord, packed))]),
        ]
    )


def read_texts(source: Path) -> list[tuple[str, str]]:
    """Each name and text, as ATASCII with our codes for a new line and for inverse video."""
    texts: list[tuple[str, list[str]]] = []
    codes = str.maketrans({"_": " ", "*": _INVERSE})
    for number, line in enumerate(source.read_text(encoding="utf-8").splitlines(), 1):
        if not line or line.startswith(";"):
            continue
        if line.startswith("@"):
            texts.append((line[1:].strip(), []))
        elif not texts:
            raise UserError(f"{source.name}:{number}: a text must open with `@ NAME`")
        else:
            try:
                texts[-1][1].append(from_unicode(line).translate(codes))
            except ValueError as error:
                raise UserError(f"{source.name}:{number}: {error}") from None
    return [(name, _LINE.join(lines)) for name, lines in texts]


def _pack(text: str) -> tuple[str, list[str]]:
    """The packed text, and what each new code stands for. No pair holds the end of a text."""
    pairs = []
    for code in _PAIR_CODES:
        counts = Counter(a + b for a, b in pairwise(text) if _END not in (a, b))
        pair, uses = max(counts.items(), key=lambda count: count[1], default=("", 0))
        if uses < _PAYS_FROM:
            break
        pairs.append(pair)
        text = text.replace(pair, chr(code))
    return text, pairs
