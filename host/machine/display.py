"""Reading the text on screen by following the display list."""

from collections.abc import Iterator

from host.formats.atascii import GLYPHS

_MODE = 0x0F
_JUMP = 1
_LOAD_ADDRESS = _WAIT_FOR_FRAME = 0x40
_SCROLLED = 0x10
_SCAN_LINES_IN_VIEW = 240

_SCAN_LINES = (0, 1, 8, 10, 8, 16, 8, 16, 8, 4, 4, 2, 1, 2, 1, 1)
_NORMAL_BYTES = (0, 0, 40, 40, 40, 40, 20, 20, 10, 10, 20, 20, 20, 40, 40, 40)
_WIDE = 3

# Screen codes in the standard font. The top bits choose inverse video or a colour.
CHARACTERS = GLYPHS[0x20:0x60] + GLYPHS[:0x20] + GLYPHS[0x60:]
_TEXT_MODES = {2: CHARACTERS * 2, 3: CHARACTERS * 2, 6: CHARACTERS[:64] * 4}
_TEXT_MODES[7] = _TEXT_MODES[6]


def text_lines(memory: memoryview, display_list: int, width: int) -> Iterator[str]:
    """Each line of a text mode. `width` is 1, 2 or 3: narrow, normal or wide.

    Modes 4 and 5 are left out: their characters are nearly always pieces of a picture.
    """
    address = scan_line = 0
    while scan_line < _SCAN_LINES_IN_VIEW:
        instruction = memory[display_list]
        low, high = (memory[_advance(display_list, step, 0x400)] for step in (1, 2))
        mode = instruction & _MODE
        scan_line += _SCAN_LINES[mode] if mode else (instruction >> 4 & 7) + 1
        if mode == _JUMP:
            if instruction & _WAIT_FOR_FRAME:
                return
            display_list = low | high << 8
            continue
        loads = bool(mode and instruction & _LOAD_ADDRESS)
        display_list = _advance(display_list, 3 if loads else 1, 0x400)
        if loads:
            address = low | high << 8
        fetched = min(width + 1, _WIDE) if instruction & _SCROLLED else width
        size = _NORMAL_BYTES[mode] * (fetched + 3) // 5
        if mode in _TEXT_MODES:
            yield _fetch(memory, address, size).decode("latin-1").translate(_TEXT_MODES[mode])
        address = _advance(address, size, 0x1000)


def _advance(address: int, step: int, boundary: int) -> int:
    """ANTIC's counters wrap within 1K (the display list) and 4K (the screen)."""
    return address - address % boundary + (address + step) % boundary


def _fetch(memory: memoryview, address: int, size: int) -> bytes:
    page = address - address % 0x1000
    before_wrap = bytes(memory[address : min(address + size, page + 0x1000)])
    return before_wrap + memory[page : page + size - len(before_wrap)]
