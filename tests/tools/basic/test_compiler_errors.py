"""What the compiler refuses. Every message names the file and the line."""

import pytest

from host.errors import UserError
from tools.basic import compile_listings

SYMBOLS = {"routine": 0x2000, "total": 0x2100}


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        # What Atari BASIC lacks
        ("DPOKE 1, 2", "Altirra BASIC's"),
        ("a = DPEEK(88)", "Altirra BASIC's"),
        ("MOVE 1, 2, 3", "Altirra BASIC's"),
        ("a = a & 1", "has no '&'"),
        ("a = a ! 1", "has no '!'"),
        ("a = a % 1", "has no '%'"),
        ("IF a THEN a = 1 ELSE a = 2", "ELSE needs a block"),
        ('DIM s$(9) : s$ = s$ + "X"', "would refuse"),
        ("DIM m(9) : READ m(1)", "would refuse"),
        ("POKE 1", "expected ','"),
        # What it gets wrong
        ("a = a ^ 2", "inexact"),
        ("PRINT NOT a", "NOT inside PRINT"),
        ("a = NOT NOT a", "doubled NOT"),
        ("a = USR(routine, 1) - USR(routine, 2)", "miscounts"),
        ("DIM m(9) : m(1) = USR(routine, 1)", "miscounts"),
        ("DIM s$(9) : a = USR(routine, 1) + ASC(s$(2))", "miscounts"),
        ('PRINT "A{18}"', "loses its line end"),
        ("INPUT", "expected a variable"),
        ("INPUT #a,", "expected a variable"),
        ("READ a,", "expected a variable"),
        ("DIM s$(512), t$(600) : t$ = s$", "move of 512 bytes"),
        ("DIM s$(257) : s$(2) = s$", "move of 256 bytes"),
        ("DIM s$(999) : s$ = s$(2, 257)", "move of 256 bytes"),
        # Slips
        ("GOTO nowhere", "nowhere is not a label"),
        ("a = totl", "totl is not a label, a constant, or a variable"),
        ("a = m(1)", "m is in no DIM"),
        ("GOTO 100", "no line is numbered 100"),
        ("ON a GOSUB top, 7", "no line is numbered 7"),
        ("GOSUB routine", "use CALL"),
        ("a = routine(1)", "use CALL, USR or MEMORY"),
        ("total = 1", "declare it with MEMORY"),
        ("MEMORY absent", "neither an exported"),
        ("top: END", "already in use"),
        ("top = 1", "cannot be a variable too"),
        ("a = top + 1", "cannot be calculated with"),
        ("CONST total = 1", "another value"),
        ("CONST a = 1", "used before"),
        ("CONST B = a", "only constants"),
        ("CONST B = 1 / 0", "1 / 0 has no value"),
        ("a = (1", r"expected '\)'"),
        ("a = 1 2", "expected ':'"),
        ("PRINT a a", "the end of the statement"),
        ("THEN", "expected a statement"),
        ('PRINT "OPEN', "no closing quote"),
        ('PRINT "é"', "the Atari has no"),
        ('PRINT "{34}"', "cannot hold a quote"),
        ('PRINT "{256}"', "256 is not a character"),
        ("REM é", "only characters"),
        ('DATA "A,B"', "at its comma"),
        ('DATA " A"', "drops spaces"),
        ("RUN", "damages the program"),
        ("CLR", "CLR would clear"),
        ("RESTORE", "needs a label"),
        ("IF a THEN", "has no END IF"),
        ("IF a THEN IF a THEN", "cannot open inside"),
        ("WHILE a\nEND IF", "has no END WHILE"),
        ("UNTIL a", "belongs to no block"),
        ('INCLUDE "absent.bas"', "there is no file"),
        ('INCLUDE "game.bas"', "includes itself"),
        ("INSERT DATA absent", "no data called"),
        # Limits
        ("40000 END", "stop at 32767"),
        ("0 END", "do not fit before line 0"),
        ("100 STEP 0", "above 0"),
        (f'PRINT "{"X" * 245}"', "lists as 2.. characters"),
        (f'PRINT "{"X" * 300}"', "over 255"),
        ("ON a GOTO " + ",".join(f"{n}.5*a" for n in range(26)), "bytes as tokens"),
        (":".join(f"v{n}=1" for n in range(128)), "one variable more than the 128"),
    ],
    ids=lambda value: value[:24],
)
def test_refused(compiled, source, cause):
    with pytest.raises(UserError, match=rf"game\.bas:3: .*{cause}"):
        compiled(f"top: a = 1\n\n{source}", symbols=SYMBOLS)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ('PRINT "~INVERSE~"', "not a plain key"),
        ('PRINT "{125}"', "not a plain key"),
        (f'PRINT "{"X" * 107}"', "lists as 114 characters"),
    ],
)
def test_refused_in_a_listing(compiled, source, cause):
    with pytest.raises(UserError, match=rf"game\.bas:1: .*{cause}"):
        compiled(source, typed=True)


def test_one_listing_does_not_replace_a_line_of_another_by_accident(tmp_path):
    for name in "ab":
        (tmp_path / name).write_text("END")
    with pytest.raises(UserError, match=r"b:1: line 10 would replace that of .*a:1"):
        compile_listings([tmp_path / "a", tmp_path / "b"], {})


def test_an_empty_program(compiled):
    with pytest.raises(UserError, match="no statements"):
        compiled("' nothing")
