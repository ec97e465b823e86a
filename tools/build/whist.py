"""Builds Walburge Whist and Black Maria: the printed listings, the disk and the tape."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from host.errors import UserError
from host.formats.basic.typo import with_typo_codes
from host.formats.cas import tape_image
from host.symbols import Symbols
from tools.assembler import Linked, link
from tools.basic import Compiled, compile_listings, tokenize
from tools.build import table
from tools.build.launcher import Launcher
from tools.build.manual import manual_files
from tools.build.system import boot_disk
from tools.paths import ATARI
from tools.typein import encoding
from tools.typein.lock_up import check_typing
from tools.typein.packing import pack

WHIST_MANUAL = ATARI / "whist" / "whist.txt"
DISK_LOADER_LINES = (22005, 22010, 22020, 22030, 22040, 22050, 22060)
FONT_WRITER_LINES = (28000, 28010)

_WHIST = ATARI / "whist"
_TYPO = ATARI / "typo"
_NETWORK_LINE, _CODE_LINE, _FONT_LINE = 4000, 5000, 29000
_HIGHEST_MEMLO, _RAMTOP = 0x2000, 0xA000
_PAGE = 0x100
_STRING_BYTES = 10
_STACK_BYTES = 128  # for BASIC's GOSUBs and FORs


@dataclass(frozen=True)
class TypeIn:
    """The three listings, each as LIST prints it, and what they stand on."""

    listings: tuple[list[str], list[str], list[str]]
    font: bytes
    symbols: Symbols

    @property
    def cassette_listing(self) -> list[str]:
        """What a reader with no disk drive has in memory after typing all three."""
        typed = {_number(line): line for listing in self.listings for line in listing}
        left_out = DISK_LOADER_LINES + FONT_WRITER_LINES
        return [typed[number] for number in sorted(typed) if number not in left_out]


def build() -> dict[str, bytes]:
    """The files for disk_images/."""
    type_in, checker = compile_type_in(), compile_checker()
    for title, listing in (
        ("Listing 1", type_in.listings[0]),
        ("Listing 2", type_in.listings[1]),
        ("the cassette program", type_in.cassette_listing),
        ("the checker", checker.listing),
    ):
        check_typing(listing, title)
    game = tokenize(type_in.listings[0])
    memory_needed = _memory_needed(type_in, game)
    _report_room(type_in, memory_needed)
    files = {
        "WHIST.BAS": game,
        "GMK15": type_in.font,
        "LISTING2.BAS": tokenize(type_in.listings[1]),
        "TYPO.BAS": checker.tokenized,
        **manual_files(WHIST_MANUAL),
    }
    launcher = Launcher("Walburge Whist", "WHIST.BAS", memory_needed)
    return {
        "whist.atr": boot_disk(files, launcher),
        "whist.cas": tape_image(tokenize(type_in.cassette_listing), "Walburge Whist"),
        "whist.symbols.json": type_in.symbols.to_json(),
        "typo.txt": _printed(checker.listing),
        **{f"listing{n}.txt": _printed(lines) for n, lines in enumerate(type_in.listings, 1)},
    }


@cache
def link_game() -> Linked:
    """The game's machine code, with the files "loader", "unpacker" and "networks"."""
    sources = [*sorted(_WHIST.glob("*.s")), *table.SOURCES, *sorted(_WHIST.glob("opponent/*.s"))]
    return link(
        sources,
        _WHIST / "whist.cfg",
        defines={"PAYLOAD_CHARACTERS": encoding.PAYLOAD_CHARACTERS, "NETWORK_LINE": _NETWORK_LINE},
        generated=table.generated_files(),
    )


@cache
def compile_type_in() -> TypeIn:
    linked, font = link_game(), table.generated_files()["GMK15"]
    assert isinstance(font, bytes)
    loader = linked.files["loader"]
    packed = pack(linked.binary)
    data = {
        "networks": encoding.checked_lines(linked.files["networks"], _NETWORK_LINE),
        "code": encoding.checked_lines(packed + linked.files["unpacker"], _CODE_LINE),
        "font": encoding.checked_lines(font, _FONT_LINE),
        "loader": encoding.decimal_lines(loader),
    }
    assert max(map(len, data.values())) <= linked.symbols["MOST_CHECKED_LINES"]
    constants = {
        "STACK_START": linked.symbols["__WORK_START__"] - _STACK_BYTES,
        "PACKED_START": linked.segments["UNPACKER"].start - len(packed),
        "NETWORK_LINE": _NETWORK_LINE,
        "NETWORK_LINES": len(data["networks"]),
        "CODE_LINE": _CODE_LINE,
        "CODE_LINES": len(data["code"]),
        "FONT_LINE": _FONT_LINE,
        "FONT_LINES": len(data["font"]),
        "FONT_SIZE": len(font),
        "LOADER_END": linked.segments["LOADER"][-1],
        "LOADER_SUM": encoding.sum_of_sums(loader),
    }
    parts = [_WHIST / f"{name}.bas" for name in ("listing1", "listing2", "listing3", "opening")]
    compiled = compile_listings(parts, linked.symbols | constants, data)
    first, second, third, opening = (part.listing for part in compiled)
    places = {number: place for part in compiled for number, place in part.line_map.items()}
    symbols = Symbols(linked.symbols, _memory_map(linked), dict(sorted(places.items())))
    return TypeIn((opening + first, opening + second, third), font, symbols)


def compile_checker() -> Compiled:
    """The BASIC program that installs the TYPO checker."""
    linked = link([_TYPO / "checker.s"], _TYPO / "typo.cfg")
    constants = {
        "CHECKER_START": linked.segments["CODE"].start,
        "CHECKER_END": linked.segments["CODE"][-1],
        "CHECKER_SUM": encoding.sum_of_sums(linked.binary),
    }
    data = {"checker": encoding.decimal_lines(linked.binary)}
    return compile_listings([_TYPO / "typo.bas"], linked.symbols | constants, data)[0]


def _memory_map(linked: Linked) -> dict[str, range]:
    """The linker's segments, and the two blocks that hold none."""
    blocks = {}
    for name in ("VIDEO", "FONT"):
        start = linked.symbols[f"__{name}_START__"]
        blocks[name] = range(start, start + linked.symbols[f"__{name}_SIZE__"])
    return {name: at for name, at in linked.segments.items() if name != "NETWORKS"} | blocks


def _memory_needed(type_in: TypeIn, game: bytes) -> int:
    """From MEMLO to RAMTOP. BASIC keeps a page below the program, and its stack above."""
    borrowed = _RAMTOP - type_in.symbols["__WORK_START__"]
    return _PAGE + len(game) + _STRING_BYTES + _STACK_BYTES + borrowed


def _report_room(type_in: TypeIn, memory_needed: int) -> None:
    segments = type_in.symbols.segments
    basic_room = _RAMTOP - _HIGHEST_MEMLO - memory_needed
    if basic_room < 0:
        raise UserError(f"Whist's Listing 1 is {-basic_room} bytes too large for 48K")
    code_room = segments["VIDEO"].start - segments["RODATA"].stop
    keys = ", ".join(f"{_keystrokes(listing):,}" for listing in type_in.listings)
    print(f"whist: {basic_room:,} bytes free for BASIC, {code_room:,} for 6502; {keys} characters")


def _keystrokes(listing: Iterable[str]) -> int:
    return sum(len(line) + 1 for line in listing)


def _number(line: str) -> int:
    return int(line.split(" ", 1)[0])


def _printed(listing: Sequence[str]) -> bytes:
    return "".join(f"{line}\n" for line in with_typo_codes(listing)).encode("ascii")
