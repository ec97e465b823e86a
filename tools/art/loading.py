"""Compiles the picture on the loading screen."""

from tools.art.font import CELL_HEIGHT, Font
from tools.art.sheet import read_sheets
from tools.paths import ATARI

_ART = ATARI / "dos" / "launcher" / "loading.art"
_CAPTION = "LOADING..."
_COLUMNS = 40
_RED_SUITS = ("diamonds", "hearts")
_INVERSE = 0x80
_FONT_CELLS = range(ord("Z") - ord(" ") + 1)  # the display list takes the place of the rest
_FIRST_CODE = 64  # of cell 0, in the picture's mode


def compile_loading_screen(title: str) -> dict[str, str | bytes]:
    """The font, and assembly source for the rows of aces and the pieces of the track.

    The font has a gap for each character of the words, which the launcher fills from the ROM.
    A title that would leave too few cells for the picture is left off.
    """
    sheets, font = read_sheets(_ART), Font()
    aces, track = sheets["aces"], sheets["track"]
    cards = {suit: font.add(picture, aces.origin) for suit, picture in aces.pictures.items()}
    pieces = {name: font.add(picture, track.origin)[0] for name, picture in track.pictures.items()}
    glyphs = bytes(font)
    if len(_free_cells(title)) * CELL_HEIGHT < len(glyphs):
        title = " "
    cells = _free_cells(title)
    spread = bytearray(len(_FONT_CELLS) * CELL_HEIGHT)
    for offset, byte in enumerate(glyphs):
        glyph, line = divmod(offset, CELL_HEIGHT)
        spread[cells[glyph] * CELL_HEIGHT + line] = byte
    codes = [_FIRST_CODE + cell for cell in cells]

    rows: list[list[int]] = [[] for _ in range(len(aces.pictures["clubs"]) // CELL_HEIGHT)]
    for suit, card in cards.items():
        ink, width = _INVERSE if suit in _RED_SUITS else 0, len(card) // len(rows)
        for index, row in enumerate(rows):
            row += [codes[glyph] | ink for glyph in (0, *card[index * width :][:width], 0)]
    margin = [codes[0]] * ((_COLUMNS - len(rows[0])) // 2)
    *upper, lower = (f".byte {','.join(map(str, margin + row + margin))}" for row in rows)
    lines = [
        f'.define TITLE "{title}"',
        f'.define CAPTION "{_CAPTION}"',
        f"UPPER_ROWS = {len(upper)}",
        *(
            f"{name.upper()}_GLYPH = {codes[glyph]}"
            for name, glyph in (pieces | {"felt": 0}).items()
        ),
        *(".macro upper_aces", *upper, ".endmacro"),
        *(".macro lower_aces", lower, ".endmacro"),
    ]
    return {"loading.font": bytes(spread), "loading.inc": "\n".join([*lines, ""])}


def _free_cells(title: str) -> list[int]:
    """The cells that the words leave to the picture. The first is the space's: it is the felt."""
    words = {ord(character) - ord(" ") for character in title + _CAPTION if character != " "}
    return [cell for cell in _FONT_CELLS if cell not in words] if words <= {*_FONT_CELLS} else []
