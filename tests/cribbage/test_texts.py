"""The packed texts."""

import pytest

from host.errors import UserError
from tests.table.usr import usr
from tools.art.texts import compile_texts, read_texts
from tools.build.cribbage import SOURCES

PLACED, ROWCRS, MARGIN = 3, 0x54, 2


def test_every_lesson_comes_out_as_it_was_written(at_menu):
    game = at_menu()
    texts = list(read_texts(SOURCES / "texts.txt").values())
    first, row = game.atari.address("LESSON_TEXTS"), game.atari.address("BOTTOM_ROW")
    title = game.atari.snapshot()
    for number in range(first, first + game.atari.address("LESSONS")):
        game.atari.restore(title)
        game.poke(ROWCRS, [row, MARGIN])
        usr(game.atari, "print_text", PLACED, number)
        for line in texts[number].replace("\x7f", "").split("\x7e"):
            assert line in game.atari.text()


@pytest.mark.parametrize(
    ("source", "complaint"),
    [("Hello\n", "t.txt:1: a text must open"), ("@ A\n\ncafé\n", "t.txt:3: the Atari has no 'é'")],
)
def test_a_slip_in_the_source_is_named(tmp_path, source, complaint):
    (tmp_path / "t.txt").write_text(source, encoding="utf-8")
    with pytest.raises(UserError, match=complaint):
        compile_texts(tmp_path / "t.txt")
