"""The cards as the Atari draws them, against the art."""

import numpy as np
import pytest

from host import Atari
from host.games.cards import PACK, SUITS
from host.games.cribbage import Cribbage
from tests.table.usr import usr
from tools.art.gmk15 import SOURCE
from tools.art.sheet import read_sheets

SHEETS = read_sheets(SOURCE)
FELT, WHITE, GOLD, BLACK, RED = 0xC4, 0x0E, 0x2A, 0x00, 0x46


@pytest.fixture(scope="module")
def game():
    with Atari("cribbage", seed=1) as atari:
        game = Cribbage(atari)
        game.run_to_prompt()
        usr(atari, "show_layout", atari.address("game_layout"))
        yield game


def drawn(game, byte):
    """The colours of a card put in the first slot of the player's hand."""
    usr(game.atari, "put_card", byte, 0)
    usr(game.atari, "pause", 1)
    top = game.atari.address("HAND_LINE") - 8
    return game.atari.pixels[top : top + 48, 16:56:2]


def painted(patches, red):
    pixels = SHEETS["card"].pictures["face"].copy()
    for name, index in patches:
        sheet = SHEETS[name]
        picture = list(sheet.pictures.values())[index]
        pixels[sheet.y :, sheet.x :][: picture.shape[0], : picture.shape[1]] = picture
    return np.array([FELT, WHITE, GOLD, RED if red else BLACK])[pixels]


@pytest.mark.parametrize("ace_high", [False, True])
def test_every_card_is_drawn_as_the_art_has_it(game, ace_high):
    for card in PACK:
        suit = SUITS.index(card.suit)
        middle = ("court", card.rank - 11) if card.rank > 10 else ("large_pip", suit)
        patches = [("rank", card.rank - 1), ("small_pip", suit), middle]
        byte = card.to_byte(ace_high=ace_high)
        assert np.array_equal(drawn(game, byte), painted(patches, card.suit in "DH")), card


def test_every_back_is_alike(game):
    for card in PACK[::5]:
        back = drawn(game, card.to_byte() + game.atari.address("FACE_DOWN"))
        assert np.array_equal(back, painted([("card", 1)], red=True))


@pytest.mark.parametrize("sheet", ["rank", "small_pip", "large_pip", "court"])
def test_pictures_differ_by_shape(sheet):
    shapes = [picture.tobytes() for picture in SHEETS[sheet].pictures.values()]
    assert len(set(shapes)) == len(shapes)


def test_a_marked_back_is_labelled(game):
    byte = 1 + game.atari.address("FACE_DOWN") + game.atari.address("MARKED")
    assert np.array_equal(drawn(game, byte), painted([("card", 1), ("label", 0)], red=True))


def test_a_marked_card_stands_a_row_higher_until_it_is_put_down(game):
    atari, slot = game.atari, game.atari.address("COUNT_SLOTS")
    usr(atari, "clear_slots")

    def picture(byte):
        usr(atari, "put_card", byte, slot)
        usr(atari, "pause", 1)
        return atari.pixels.copy()

    def top_line(pixels):
        return np.flatnonzero((pixels != empty).any(axis=1))[0]

    empty, card = picture(0), PACK[0].to_byte()
    lying = picture(card)
    assert top_line(picture(card + atari.address("MARKED"))) <= top_line(lying) - 8
    assert np.array_equal(picture(card), lying)
