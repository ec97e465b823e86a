"""The window: the Atari's picture in its true shape, a strip of text below, and a panel above."""

from dataclasses import dataclass

import numpy as np
import pygame
from numpy.typing import NDArray

from host.errors import UserError
from host.play.choices import Box
from host.window import overlays, sdl
from host.window.overlays import Panel, Strip
from host.window.painter import BACKDROP, CAP, GOLD, Painter
from host.window.scaling import Colours, Stretch

PICTURE_SIZE = (336, 240)
# Width over height of one pixel: a television's square-pixel rate over the Atari's dot clock.
PIXEL_ASPECT = {"ntsc": 6.136 / 7.159, "pal": 7.375 / 7.094}

_DESIGN_HEIGHT = overlays.PICTURE_HEIGHT + overlays.STRIP_HEIGHT
_MOST_OF_THE_DESKTOP = 0.9
_OUTLINE = 2.5
_DIMMED = (90, 90, 90)
_RED = (176, 36, 48)


@dataclass(frozen=True)
class Picture:
    """One frame: rows of palette indices, the RGB palette, and the TV that shows them."""

    pixels: NDArray[np.uint8]
    palette: NDArray[np.uint8]
    tv: str
    outline: Box | None = None


def shape(tv: str, height: float) -> tuple[int, int]:
    """The size of a picture of the given height."""
    columns, rows = PICTURE_SIZE
    return max(1, round(height * columns * PIXEL_ASPECT[tv] / rows)), max(1, round(height))


class Display:
    """Redraws only what has changed, which in a card game is nearly always little or nothing."""

    def __init__(self, title: str, tv: str, scale: int, full_screen: bool) -> None:
        rows = PICTURE_SIZE[1]
        room = pygame.display.get_desktop_sizes()[0][1] * _MOST_OF_THE_DESKTOP
        tallest = room * overlays.PICTURE_HEIGHT / _DESIGN_HEIGHT
        width, height = shape(tv, max(rows, min(scale * rows, tallest)))
        size = (width, round(height * _DESIGN_HEIGHT / overlays.PICTURE_HEIGHT))
        try:
            self._window = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
        except pygame.error as error:
            raise UserError(f"cannot open a window: {error}") from None
        self._window.minimum_size = PICTURE_SIZE
        self._window.set_icon(_icon())
        self.full_screen = False
        if full_screen:
            self.toggle_full_screen()
        self.picture_area = pygame.Rect()
        self._buttons: list[pygame.Rect] = []
        self._strip_button = pygame.Rect()
        self._is_covered = False
        self._layout: tuple[tuple[int, int], str] | None = None
        self._shown: tuple[Strip | None, Panel | None, Box | None] = (None, None, None)

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    def set_title(self, title: str) -> None:
        self._window.title = title

    def toggle_full_screen(self) -> None:
        self.full_screen = not self.full_screen
        if self.full_screen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
        pygame.mouse.set_visible(not self.full_screen)

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._layout = None
        elif event.type == pygame.MOUSEMOTION and event.rel != (0, 0):
            pygame.mouse.set_visible(True)
        elif event.type == pygame.KEYDOWN:
            pygame.mouse.set_visible(not self.full_screen)

    def button_at(self, position: tuple[int, int]) -> int | None:
        """Which of the panel's choices is under the mouse."""
        point = self._on_surface(position)
        return next((i for i, area in enumerate(self._buttons) if area.collidepoint(point)), None)

    def picture_point(self, position: tuple[int, int]) -> tuple[float, float]:
        """Where the mouse is, in the Atari's pixels."""
        (x, y), area = self._on_surface(position) - self.picture_area.topleft, self.picture_area
        return x * PICTURE_SIZE[0] / area.width, y * PICTURE_SIZE[1] / area.height

    def is_on_strip_button(self, position: tuple[int, int]) -> bool:
        return self._strip_button.collidepoint(self._on_surface(position))

    def is_below_picture(self, position: tuple[int, int]) -> bool:
        return self._on_surface(position).y >= self.picture_area.bottom

    def _on_surface(self, position: tuple[int, int]) -> pygame.Vector2:
        """On a dense screen, the mouse counts in larger steps than the surface's pixels."""
        return pygame.Vector2(position) * self.surface.width / self._window.size[0]

    def show(self, picture: Picture, strip: Strip, panel: Panel | None = None) -> None:
        surface = self.surface
        fresh = self._layout != (surface.size, picture.tv)
        if fresh:
            self._lay_out(surface, picture)
        changed = self._enlarge(picture.pixels)
        shown_strip, shown_panel, shown_outline = self._shown
        is_overlaid = panel or any(each and each.overlap for each in (strip, shown_strip))
        if (
            fresh
            or (panel, picture.outline) != (shown_panel, shown_outline)
            or (is_overlaid and (changed or strip != shown_strip))
        ):
            surface.fill(BACKDROP)
            surface.blit(self._enlarged, self.picture_area)
            self._draw_outline(surface, picture.outline)
            self._draw_panel(surface, panel)
            self._draw_strip(surface, strip)
            self._window.flip()
        elif changed or strip != shown_strip:
            areas = [self._draw_strip(surface, strip)] if strip != shown_strip else []
            if changed:
                place = changed.move(self.picture_area.topleft)
                areas.append(surface.blit(self._enlarged, place, changed))
                self._draw_outline(surface, picture.outline)
            sdl.update_areas(self._window, areas)
        self._shown = (strip, panel, picture.outline)

    def picture(self) -> pygame.Surface:
        """The Atari's picture as last shown, without the overlays; or a page that hides it."""
        return self.surface.subsurface(self.picture_area) if self._is_covered else self._enlarged

    def close(self) -> None:
        self._window.destroy()

    def _lay_out(self, surface: pygame.Surface, picture: Picture) -> None:
        self._layout = (surface.size, picture.tv)
        design_width = shape(picture.tv, overlays.PICTURE_HEIGHT)[0]
        self._unit = min(surface.width / design_width, surface.height / _DESIGN_HEIGHT)
        area = pygame.Rect((0, 0), shape(picture.tv, overlays.PICTURE_HEIGHT * self._unit))
        area.midtop = surface.width // 2, round(surface.height - _DESIGN_HEIGHT * self._unit) // 2
        self.picture_area = area
        self._across = Stretch(PICTURE_SIZE[0], area.width)
        self._down = Stretch(PICTURE_SIZE[1], area.height)
        self._enlarged = pygame.Surface(area.size, 0, 32)
        colours = [self._enlarged.map_rgb(colour) for colour in picture.palette.tolist()]
        self._colours: Colours = np.array(colours).astype(np.uint32)
        self._pixels = ~picture.pixels

    def _enlarge(self, pixels: NDArray[np.uint8]) -> pygame.Rect | None:
        """Bring the enlarged picture up to date, and return the part of it that changed."""
        different = pixels != self._pixels
        if not different.any():
            return None
        self._pixels = pixels.copy()
        rows = self._down.affected(np.any(different, axis=1))
        columns = self._across.affected(np.any(different, axis=0))
        source = self._colours[pixels[self._down.needed(rows), self._across.needed(columns)].T]
        wide = np.ascontiguousarray(self._across.apply(source, columns).T)
        pygame.surfarray.pixels2d(self._enlarged).T[rows, columns] = self._down.apply(wide, rows)
        return pygame.Rect(
            columns.start, rows.start, columns.stop - columns.start, rows.stop - rows.start
        )

    def _draw_outline(self, surface: pygame.Surface, box: Box | None) -> None:
        if box is None:
            return
        area, line = self.picture_area, max(1, round(_OUTLINE * self._unit))
        across, down = area.width / PICTURE_SIZE[0], area.height / PICTURE_SIZE[1]
        place = pygame.Rect(box.x * across, box.y * down, box.width * across, box.height * down)
        place = place.move(area.topleft).inflate(4 * line, 4 * line).clip(area)
        pygame.draw.rect(surface, BACKDROP, place, 2 * line, 2 * line)
        pygame.draw.rect(surface, GOLD, place.inflate(-line, -line), line, 2 * line)

    def _draw_panel(self, surface: pygame.Surface, panel: Panel | None) -> None:
        self._buttons, painter = [], Painter(surface, self.picture_area.center, self._unit)
        if panel is not None:
            surface.fill(_DIMMED, self.picture_area, pygame.BLEND_RGB_MULT)
            self._buttons = panel.draw(painter)
        self._is_covered = painter.has_covered

    def _draw_strip(self, surface: pygame.Surface, strip: Strip) -> pygame.Rect:
        height = round(overlays.STRIP_HEIGHT * self._unit)
        line = pygame.Rect(0, self.picture_area.bottom, surface.width, height)
        area = surface.fill(BACKDROP, line.union(line.move(0, -strip.overlap * self._unit)))
        surface.set_clip(area)
        self._strip_button = strip.draw(Painter(surface, line.center, self._unit))
        surface.set_clip(None)
        return area


def _icon() -> pygame.Surface:
    """The ace of diamonds."""
    icon = pygame.Surface((128, 128), pygame.SRCALPHA)
    pygame.draw.rect(icon, CAP, (18, 2, 92, 124), border_radius=12)
    pygame.draw.polygon(icon, _RED, [(64, 26), (92, 64), (64, 102), (36, 64)])
    return icon
