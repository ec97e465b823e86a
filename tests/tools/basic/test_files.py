"""`python -m tools basic` on other people's files, good and bad."""

import codecs
import gzip
import struct

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from host.errors import UserError
from host.formats.atr import DiskImage
from host.formats.basic.listing import read_listing
from host.formats.basic.savefile import load
from host.formats.basic.typo import typo_code
from tests.tools.basic.test_against_basic import PROGRAMS
from tools.basic import tokenize
from tools.cli import app

LINES = ['10 DIM A$(5):A$="HI"', "20 FOR I=1 TO 3:PRINT A$;I:NEXT I"]
PROGRAM = tokenize(LINES)
TEXT = "".join(line + "\n" for line in LINES)


@pytest.fixture
def command(tmp_path):
    """Run a command on a file with these bytes. Gives the result, and the file that it wrote."""

    def run(name, data):
        (tmp_path / "in").write_bytes(data)
        out = [str(tmp_path / "out")] if name == "tokenize" else []
        arguments = ["basic", name, str(tmp_path / "in"), *out]
        result = CliRunner().invoke(app, arguments, catch_exceptions=False)
        return (tmp_path / "out").read_bytes() if out else result

    return run


def test_a_whole_file_byte_for_byte():
    """Worked out from the cartridge's tables, with no emulator."""
    assert tokenize(["10 DIM M(2):M(1)=-2:IF A$<B$ THEN 10"]).hex(" ") == (
        "00 00 00 01 06 01 07 01 1f 01 53 01 59 01"
        " 4d a8 41 a4 42 a4 00"
        " 40 00 00 00 00 00 00 00 80 01 00 00 00 00 00 00 80 02 00 00 00 00 00 00"
        " 0a 00 34"
        " 10 14 80 39 0e 40 02 00 00 00 00 2c 14"
        " 26 36 80 38 0e 40 01 00 00 00 00 2c 2d 36 0e 40 02 00 00 00 00 14"
        " 34 07 81 32 82 1b 0e 40 10 00 00 00 00 16"
        " 00 80 06 06 15 16"
    )


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode(),
        TEXT.rstrip().encode(),
        TEXT.replace("\n", "\x9b").encode("latin-1"),
        TEXT.replace("\n", "\x9b").encode("latin-1") + b"\n",
        TEXT.replace("\n", "\x9b").encode("latin-1") + b"\x1a" * 40,
        TEXT.replace("\n", "\r").encode(),
        TEXT.replace("\n", " \t\r\n\r\n").encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        TEXT.replace(" ", "\xa0").encode(),
        f"{LINES[1]}\n15 STOP\n{LINES[0]}\n15\n".encode(),
        TEXT.lower().replace("hi", "HI").encode(),
        TEXT.replace(" ", "\t").encode(),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
        "".join(chr(0xE000 + ord(each)) for each in TEXT.replace("\n", "\x9b")).encode(),
        b'10DIMA$(5):A$="HI\n20F.I=1TO3:PR.A$ ; I:N.I',
    ],
)
def test_a_listing_however_it_was_saved(command, data):
    assert command("tokenize", data) == PROGRAM


@pytest.mark.parametrize(
    ("data", "line"),
    [
        ('1 ? "♥♠┃█♦\ufe0f"'.encode(), '1 ? "\x00{|\xa0`"'),
        ('1 ? "\ue07d\ue0c1"'.encode("utf-16"), '1 ? "}\xc1"'),
        (b'1 pr."a":data b,C', '1 PRINT "a":DATA b,C'),
        (b'1 ? "\xcd\xc5\xce\xd5"\r\n', '1 ? "\xcd\xc5\xce\xd5"'),
        (b'1 ? "\x11\xcd"\n', '1 ? "\x11\xcd"'),
        (b"1 REM \xc3\x9b2 REM \xc3\x9b2\x9b", "1 REM \xc3"),
        (b"1 A=1E-99+.1E-98", "1 A=0+0"),
        (b"1 DATA A  \r\n", "1 DATA A"),
        (b"1 DATA \x11\t\xcd\n", "1 DATA \x11\t\xcd"),
    ],
)
def test_what_a_listing_means(command, data, line):
    assert load(command("tokenize", data)).lines[0].listed() == line


@pytest.mark.parametrize("line", ["1 DATA A  ", "1 REM \tA\t ", '1 ? "A  ', "1 REM {A}"])
def test_atascii_keeps_its_last_spaces_through_listing_and_tokenizing(command, line):
    program = command("tokenize", f"{line}\x9b".encode("latin-1"))
    assert load(program).lines[0].listed().removesuffix('"') == line
    listed = command("list", program)
    assert command("tokenize", listed.stdout.encode()) == program
    assert listed.stderr == command("typo", listed.stdout.encode()).stderr == ""


def test_a_line_that_cannot_be_typed_again_gets_a_warning(command):
    poked = PROGRAM.replace(b"HI", b'H"')
    assert command("list", poked).stderr.endswith("the same tokens: 10\n")


def test_a_control_code_in_a_pcs_text_gets_a_warning(command):
    assert "line 2: \\x00 is no text" in command("typo", b"1 END\n2 DATA A\0\n3 END\n").stderr


@pytest.mark.parametrize("text", ["\xd3TART", "oops\xfd", "\xb1 ONE", "\xa0\xa0"])
def test_a_lone_inverse_character_among_a_pcs_line_ends_is_read_with_a_warning(command, text):
    listing = f'1 ? "{text}"\r\n'.encode("latin-1")
    assert load(command("tokenize", listing)).lines[0].listed() == f'1 ? "{text}"'
    assert "is not UTF-8, and is taken as the Atari's" in command("typo", listing).stderr


def test_an_unknown_name_in_braces_gets_a_warning(tmp_path):
    (tmp_path / "in").write_text('10 ? "{$7D}"\n20 ? "{HOME}HI"\n30 ? "{3 BEEPS}"\n')
    arguments = ["basic", "tokenize", str(tmp_path / "in"), str(tmp_path / "out")]
    warning = CliRunner().invoke(app, arguments).stderr
    assert "line 2: {HOME} is taken letter by letter" in warning
    assert warning.endswith("(lines like it: 1)\n")
    assert b"{HOME}HI" in (tmp_path / "out").read_bytes()


@pytest.mark.parametrize(
    "other",
    [DiskImage.blank().to_atr(), bytes(92160), bytes(368256), b"\0\0\0 ftypisom", b"10 END", b"x"],
    ids=len,
)
def test_a_program_replaces_only_another_program(command, tmp_path, other):
    (tmp_path / "out").write_bytes(tokenize(["1 END"]))
    assert command("tokenize", TEXT.encode()) == PROGRAM
    (tmp_path / "out").write_bytes(other)
    with pytest.raises(UserError, match="out exists and is not a SAVEd BASIC program"):
        command("tokenize", TEXT.encode())
    assert (tmp_path / "out").read_bytes() == other


def test_the_cartridge_allows_spaces_before_brackets_and_a_last_colon():
    assert tokenize(["1 A=INT (1):B$ (1)=CHR$ (65):"]) == tokenize(["1 A=INT(1):B$(1)=CHR$(65)"])


def test_every_character_survives_listing_and_tokenizing(command):
    text = "".join(chr(code) for code in range(256) if chr(code) not in '"\x9b') + "{$41}"
    lines = [f'1 ? "{text[:130]}"', f'2 ? "{text[130:]}"']
    program = command("tokenize", "".join(line + "\x9b" for line in lines).encode("latin-1"))
    assert [line.listed() for line in load(program).lines] == lines
    listing = command("list", program).stdout
    assert listing.replace("\n", "").isprintable()
    assert command("tokenize", listing.encode("ascii")) == program


@pytest.mark.parametrize(
    ("line", "code"), [("4 GOSUB 13", "UP"), ("130 TRAP 160", "MK"), ("160 CLOSE #1:END", "IJ")]
)
def test_published_typo_codes(command, line, code):
    assert typo_code(line) == code
    assert command("typo", f"{line} \r\n\r\n".encode()).stdout == f"{code} {line}\n"


def test_a_name_table_elsewhere_and_trailing_bytes(command):
    zero, *bounds = struct.unpack_from("<7H", PROGRAM)
    moved = struct.pack("<7H", zero, *(bound + 0x30 for bound in bounds)) + PROGRAM[14:]
    assert command("list", moved + b"\x1a" * 99).stdout == TEXT


def test_a_protected_program_gets_new_names(command):
    result = command("list", PROGRAM[:14] + b"\x9b\x9b\x9b" + PROGRAM[17:])
    assert result.stdout == TEXT.replace("A$", "V0$").replace("I=", "V1=").replace(
        "I:NEXT I", "V1:NEXT V1"
    )
    assert "names are damaged" in result.stderr


def test_a_line_that_basic_refused_is_listed_as_its_error(command):
    program = tokenize(["10 REM PRNT"]).replace(b"\x00PRNT", b"\x37PRNT")
    assert command("list", program).stdout == "10 ERROR-   PRNT\n"


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("list", b"", "is empty"),
        ("list", TEXT.encode(), "not a SAVEd"),
        ("list", bytes(100), "not a SAVEd"),
        ("list", PROGRAM[:-9], "truncated: .* 9 bytes short"),
        ("list", PROGRAM.replace(b"\x0a\x00\x19", b"\x0a\x00\x00"), "line 10 .* length"),
        ("list", PROGRAM.replace(b"\x0a\x00\x19\x10", b"\x0a\x00\x19\x03"), "line 10 .* length"),
        ("list", PROGRAM.replace(b"\x10\x14\x80", b"\x10\x3e\x80"), "another BASIC"),
        ("list", PROGRAM.replace(b"\x10\x14\x80", b"\x10\x14\x99"), "not in the table"),
        ("list", PROGRAM.replace(b"\x0f\x02HI", b"\x0f\x72HI"), "string runs past"),
        ("list", PROGRAM.replace(b"\x40\x05", b"\x40\xf5"), "not in decimal"),
        ("list", bytes(2 << 20), "too large"),
        ("typo", b"\n \n", "no lines"),
        ("typo", b"10 END\nRUN\n", "line 2: it does not start with a line number"),
        ("tokenize", PROGRAM, "use `basic list`"),
        ("tokenize", b"UP 4 GOSUB 14", "BASIC line 4 does not match its TYPO code, UP"),
        ("tokenize", b"32768 END", "stop at 32767"),
        ("tokenize", b"10 END\n\n20 POKE 1\n", "line 3: in BASIC line 20, expected ','"),
        ("tokenize", b"10 IF A THEN", "expected a statement at the end"),
        ("tokenize", b"10 IF A THEN :END", "expected a statement at ':END'"),
        ("tokenize", b"10 PRINT NOT NOT 1", "expected a number or a variable at 'NOT 1'"),
        ("tokenize", b"10 A=--1", "expected a number"),
        ("tokenize", b"10 INPUT", "expected a variable"),
        ("tokenize", b"10 READ A,", "expected a variable"),
        ("tokenize", '10 ? "café"'.encode(), "line 1: the Atari has no 'é'"),
        ("tokenize", '10 ? "café"'.encode("cp1252"), "line 1: the Atari has no such letter"),
        ("tokenize", '10 ? "Größe"\r\n'.encode("cp1252"), "neither ATASCII nor UTF-8"),
        ("tokenize", "10 REM Û".encode(), "the Atari has no 'Û'"),
        ("tokenize", gzip.compress(TEXT.encode()), "gzipped"),
        ("tokenize", b"10 DPOKE 1,2", "expected '='"),
        ("tokenize", b"10 A=$FF", "expected a number"),
        ("tokenize", b"10 A=1E99", "must lie between"),
        ("tokenize", b"10 A=" + b"(" * 400, "nested too deeply"),
        ("tokenize", b"10 A=" + b"1+" * 40 + b"1", "line 10 takes over 255 bytes"),
        ("tokenize", b'10 ? "' + b"X" * 300, "over 255"),
        ("tokenize", b"10 REM " + b"X" * 2000, "over 1000 characters"),
        ("tokenize", "10 ? “HI”".encode(), "the Atari has no"),
        ("tokenize", b'10 ? "{$9B}"', "end of a line"),
        ("tokenize", b"".join(b"%d V%d=0\n" % (n, n) for n in range(129)), "129 variables"),
        ("tokenize", b"".join(b"%d REM %s\n" % (n, b"X" * 99) for n in range(400)), "Atari holds"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_gets_its_cause(command, tmp_path, name, data, cause):
    with pytest.raises(UserError, match=cause) as failure:
        command(name, data)
    assert str(tmp_path / "in") in str(failure.value)
    assert not (tmp_path / "out").exists()


def test_a_listing_is_not_overwritten_by_its_program(tmp_path):
    listing = tmp_path / "game.txt"
    listing.write_text(TEXT)
    result = CliRunner().invoke(app, ["basic", "tokenize", str(listing), str(listing)])
    assert "the listing itself" in str(result.exception)
    assert listing.read_text() == TEXT


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.integers(0, len(PROGRAMS["corpus"]) - 1), st.integers(0, 255))
def test_any_damage_to_a_program_is_listed_or_explained(position, byte):
    damaged = bytearray(PROGRAMS["corpus"])
    damaged[position] = byte
    try:
        outcome = [line.listed() for line in load(bytes(damaged)).lines][:1] or ["0"]
    except ValueError as error:
        outcome = [str(error)]
    assert outcome[0].startswith(("it is ", "line ", *"0123456789"))


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from([*'A1.$(),;:"#=<+- E?', "IF", "THEN", "NOT", "STR$", "DIM", "TO"])))
def test_whatever_tokenizes_lists_to_something_that_tokenizes_the_same(pieces):
    try:
        program = tokenize(read_listing(("1 ?" + "".join(pieces)).encode()).lines)
    except ValueError:
        return
    assert tokenize(line.listed() for line in load(program).lines) == program
