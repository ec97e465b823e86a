"""Pasting: text becomes key presses, as quick as the Atari can take them."""

import re
from collections.abc import Iterator

from host import Atari, UserError
from host.formats.atascii import INVERSE
from host.formats.basic.listing import key_name_warnings, with_characters_read
from host.formats.basic.tokenizer import with_capitals
from host.formats.text import plain_text
from host.machine import keyboard
from host.machine.controls import CHARACTER_KEYS, CONTROL, NAMED_KEYS, SHIFT, Input

MOST_CHARACTERS = 100_000
PATIENCE_FRAMES = 3600

_LEFT_MARGIN = 0x52  # LMARGN
_COLUMNS, _ROWS_IN_A_LINE = 40, 3
_INVERSE_BAR = "\xfc"
_CAPS, _ESCAPE = NAMED_KEYS["caps"], NAMED_KEYS["escape"]
_TYPO_CODE = re.compile(r"([A-Z]{2}) +(?=[0-9]+ )")
_LINE_NUMBER = re.compile(r" *([0-9]+) *[A-Za-z?.]")
_TWO_LETTER_STATEMENTS = {"IF", "ON"}


def _key(character: str, modifier: int = 0) -> int:
    return CHARACTER_KEYS[character] | modifier


_GRAPHICS = {
    0x00: _key(",", CONTROL),
    0x60: _key(".", CONTROL),
    0x7B: _key(";", CONTROL),
    **{code: _key(chr(ord("@") + code), CONTROL) for code in range(1, 27)},
}
# These keys edit the screen, and stand for themselves only after ESC.
_EDITING = {
    0x1B: _ESCAPE,
    0x1C: _key("-", CONTROL),
    0x1D: _key("=", CONTROL),
    0x1E: _key("+", CONTROL),
    0x1F: _key("*", CONTROL),
    0x7D: _key("<", SHIFT),
    0x7E: _key("\b"),
    0x7F: _key("\t"),
    0x9C: _key("\b", SHIFT),
    0x9D: _key(">", SHIFT),
    0x9E: _key("\t", CONTROL),
    0x9F: _key("\t", SHIFT),
    0xFD: _key("2", CONTROL),
    0xFE: _key("\b", CONTROL),
    0xFF: _key(">", CONTROL),
}


class Paste:
    """Text that cannot be typed whole is refused before any key is pressed."""

    def __init__(self, text: str, atari: Atari) -> None:
        self._memory = atari.memory.data
        longest = _ROWS_IN_A_LINE * (_COLUMNS - self._memory[_LEFT_MARGIN]) - 1
        given = _plain_lines(text)
        self.lines, refused = _as_basic(_lines_of(given, longest))
        self.warnings = key_name_warnings(given)
        if refused and len(self.lines) > 1:  # BASIC's own complaint scrolls away unread.
            more = f" (lines like it: {len(refused) - 1})" if refused[1:] else ""
            self.warnings.append(f"the line numbered {refused[0]} is not Atari BASIC{more}")
        if not atari.setup.os_rom and any(_INVERSE_BAR in line for line in self.lines):
            raise UserError("the built-in OS has no key for an inverse |: write CHR$(252)")
        self.lines_typed = 0
        self.has_stalled = False
        """Whether it gave up because no program was taking the keys."""
        self._is_stopping = False
        self._previous: int | None = None
        # One line that is no part of a program is left for the user to finish.
        self._enters_last = (
            "\n" in text.replace("\r", "\n") or self.lines[0].lstrip(" ")[0].isdigit()
        )

    def stop(self) -> None:
        """End with the line being typed, so that no half of one is left on the screen."""
        self._is_stopping = True

    def frames(self) -> Iterator[Input]:
        """What to hold for each frame. Run one frame for each."""
        locks = self._memory[keyboard.CAPS_LOCK], self._memory[keyboard.INVERSE_LOCK]
        for code in self._keys(*locks):
            yield from self._wait_for_keyboard(code)
            if self.has_stalled:
                return
            yield Input(key=code)
            yield Input()
            self._previous = code

    def _wait_for_keyboard(self, code: int | None) -> Iterator[Input]:
        if code == self._previous:
            yield from [Input()] * (keyboard.DEBOUNCE_FRAMES - 1)
        for _ in range(PATIENCE_FRAMES):
            if keyboard.is_ready_for(self._memory, code):
                return
            yield Input()
        self.has_stalled = True

    def _keys(self, caps: int, inverse: int) -> Iterator[int]:
        """The keyboard's locks are followed here, and put back after each line."""
        for line in self.lines:
            if self._is_stopping:
                return
            is_lower, is_inverse = not caps, bool(inverse)
            for code in map(ord, line):
                if code in _EDITING:
                    yield from (_ESCAPE, _EDITING[code])
                    continue
                if is_inverse != (code >= INVERSE):
                    is_inverse = not is_inverse
                    yield NAMED_KEYS["inverse"]
                plain = chr(code & ~INVERSE)
                if plain.islower() and not is_lower:
                    is_lower = True
                    yield _CAPS
                shift = SHIFT if plain.isupper() and (is_lower or caps != keyboard.CAPITALS) else 0
                yield _GRAPHICS.get(ord(plain)) or _key(plain.upper(), shift)
            if is_inverse != bool(inverse):
                yield NAMED_KEYS["inverse"]
            if is_lower and caps:
                yield _CAPS | caps  # The lock holds the bit of the key that set it.
            if self._enters_last:
                yield NAMED_KEYS["return"]
            self.lines_typed += 1


def _plain_lines(text: str) -> list[str]:
    if len(text) > MOST_CHARACTERS:
        raise UserError(f"the clipboard has over {MOST_CHARACTERS:,} characters")
    return plain_text(text.replace("\t", " ").encode(errors="replace")).split("\n")


def _as_basic(lines: list[str]) -> tuple[list[str], list[str]]:
    """The lines with a program's keywords in capitals, and the numbers of those that are wrong."""
    typed, refused = list(lines), []
    for place, line in enumerate(lines):
        if number := _LINE_NUMBER.match(line):
            try:
                typed[place] = with_capitals(line)
            except ValueError:
                refused.append(number[1])
    return typed, refused


def _lines_of(given: list[str], longest: int) -> list[str]:
    """Each character stands for its ATASCII byte."""
    try:
        lines = list(with_characters_read(given))
    except ValueError as error:
        raise UserError(str(error)) from None
    numbered = {number: line for number, line in enumerate(lines, 1) if line.strip(" ")}
    if not numbered:
        raise UserError("the clipboard holds no text")
    codes = [_TYPO_CODE.match(line.lstrip(" ")) for line in numbered.values()]
    has_codes = all(codes) and not {code[1] for code in codes if code} <= _TWO_LETTER_STATEMENTS
    for number, line in numbered.items():
        if has_codes:
            numbered[number] = _TYPO_CODE.sub("", line.lstrip(" "), count=1)
        if len(numbered[number].rstrip(" ")) > longest:
            raise UserError(f"line {number} is longer than the {longest} that the Atari can take")
    return [line[:longest] for line in numbered.values()]
