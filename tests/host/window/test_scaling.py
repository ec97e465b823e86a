import numpy as np
import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from host.window.display import Display, Picture
from host.window.overlays import Menu, Strip
from host.window.scaling import Stretch

PALETTE = np.random.default_rng(1).integers(0, 256, (256, 3), np.uint8)
STRIP = Strip(())


def stretched(colours, size):
    column = np.array(colours, np.uint32)[:, np.newaxis]
    return Stretch(len(colours), size).apply(column, slice(0, size))[:, 0].tolist()


def noise(seed):
    return np.random.default_rng(seed).integers(0, 256, (240, 336), np.uint8)


def contents(display):
    return pygame.image.tobytes(display.surface, "RGB")


@pytest.fixture
def display(video):
    display = Display("test", "ntsc", scale=2, full_screen=False)
    yield display
    display.close()


def test_a_whole_number_zoom_repeats_pixels():
    assert stretched([0x112233, 0xFFEEDD], 6) == [0x112233] * 3 + [0xFFEEDD] * 3


def test_only_the_pixel_on_an_edge_is_mixed():
    assert stretched([0x00FF20, 0xFF0040], 5) == [0x00FF20, 0x00FF20, 0x7F7F30, 0xFF0040, 0xFF0040]


@settings(max_examples=30, derandomize=True, deadline=None)
@given(size=st.integers(336, 2000), place=st.integers(0, 335))
def test_every_stroke_has_the_same_weight(size, place):
    line = [255 * (column == place) for column in range(336)]
    assert sum(stretched(line, size)) / 255 == pytest.approx(size / 336, abs=0.02)


@pytest.mark.parametrize(("tv", "size"), [("ntsc", (576, 480)), ("pal", (699, 480))])
def test_the_picture_has_the_shape_that_a_television_gives_it(video, tv, size):
    display = Display("test", tv, scale=2, full_screen=False)
    display.show(Picture(noise(1), PALETTE, tv), STRIP)
    assert display.picture_area.size == size
    display.close()


def test_redrawing_only_the_changes_gives_the_same_window_as_redrawing_all(display):
    pixels, chance = noise(1), np.random.default_rng(2)
    display.show(Picture(pixels, PALETTE, "ntsc"), STRIP)
    for row, column in [(0, 0), (239, 335), *chance.integers(0, 240, (6, 2))]:
        before = contents(display)
        pixels[row : row + 9, column : column + 5] += 1
        display.show(Picture(pixels, PALETTE, "ntsc"), STRIP)
        patched = contents(display)
        display.handle(pygame.Event(pygame.WINDOWEXPOSED))
        display.show(Picture(pixels, PALETTE, "ntsc"), STRIP)
        assert before != patched == contents(display)


def test_overlays_leave_no_trace_and_only_a_long_notice_covers_the_pictures_foot(display):
    picture = Picture(noise(1), PALETTE, "ntsc")
    display.show(picture, STRIP)
    plain = contents(display)
    game = pygame.image.tobytes(display.picture(), "RGB")
    for notice, clear in (("a short\0notice", len(game)), ("long " * 500, len(game) * 9 // 10)):
        display.show(picture, Strip((), notice))
        assert contents(display) != plain
        shown = pygame.image.tobytes(display.surface.subsurface(display.picture_area), "RGB")
        assert shown[:clear] == game[:clear]
        display.show(picture, STRIP)
        assert contents(display) == plain
    display.show(picture, STRIP, Menu("Paused", choices=("Continue",)))
    assert contents(display) != plain
    display.show(picture, STRIP)
    assert contents(display) == plain
