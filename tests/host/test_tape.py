import pytest

from host import Atari
from host.formats.cas import read_tape, tape_image
from tests.whist.reader import command
from tools.basic import tokenize


def program_of(size):
    lines = ["10 PRINT 6*7", "20 REM " + "X" * 100, "30 REM "]
    lines[-1] += "Y" * (size - len(tokenize(lines)))
    program = tokenize(lines)
    assert len(program) == size
    return program


@pytest.mark.parametrize(("size", "records"), [(255, 3), (256, 3), (257, 4)])
def test_basic_loads_a_tape_that_ends_around_a_whole_record(size, records):
    tape = tape_image(program_of(size), "a test")
    assert len(read_tape(tape, "the tape")[1]) == records
    with Atari(None) as atari:
        atari.wait_for("READY")
        atari.insert_tape(tape)
        command(atari, "CLOAD\n")
        assert "42" in command(atari, "RUN")
