"""Text files as people save them: in any usual encoding, with any line ends."""

import codecs
import re

ATASCII_EOL = "\x9b"

_WIDE_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_PADDING = "\0\x1a"  # left by XMODEM and CP/M
_CHARACTER_CODE = re.compile(r"\{\$([0-9A-Fa-f]{2})\}")


def plain_text(data: bytes) -> str:
    """The text with LF line ends and ordinary spaces. What is not Unicode becomes U+FFFD."""
    text = data.decode("utf-16" if data.startswith(_WIDE_MARKS) else "utf-8-sig", "replace")
    return _with_plain_line_ends(text).replace("\N{NO-BREAK SPACE}", " ").rstrip(_PADDING)


def listing_lines(data: bytes) -> list[str]:
    """The lines of a BASIC listing, a character for each ATASCII byte. Raises ValueError.

    A file with ATASCII line ends is taken byte for byte. In a PC's text file, `{$7D}` stands for
    the character with that hexadecimal code.
    """
    raw = data.removeprefix(codecs.BOM_UTF8).decode("latin-1").rstrip(_PADDING)
    is_wide = data.startswith(_WIDE_MARKS)
    is_unicode = is_wide or (_is_utf8(data) and not raw.endswith(ATASCII_EOL))
    if not is_unicode and ATASCII_EOL in raw:
        return raw.rstrip("\r\n").split(ATASCII_EOL)
    lines = (plain_text(data) if is_unicode else _with_plain_line_ends(raw)).split("\n")
    for position, line in enumerate(lines, 1):
        if is_unicode and (match := re.search(r"[^\0-\x7f]", line)):
            cause = f"the Atari has no '{match[0]}'; give a character's code as in {{$7D}}"
            raise ValueError(f"line {position}: {cause}")
        if "{$9B}" in line.upper():
            cause = "{$9B} is the end of a line, and cannot be inside one"
            raise ValueError(f"line {position}: {cause}")
    return [_CHARACTER_CODE.sub(lambda match: chr(int(match[1], 16)), line) for line in lines]


def _with_plain_line_ends(text: str) -> str:
    """CR CR LF, from a file converted twice, is one line end."""
    return re.sub(r"\r{1,2}\n|\r", "\n", text)


def _is_utf8(data: bytes) -> bool:
    return data.decode(errors="replace").encode() == data
