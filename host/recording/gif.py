"""Writing an animated GIF a frame at a time."""

from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

from host.atari import Atari
from host.files import FileKind

SCALE = 2
FRAMES_PER_PICTURE = 2  # browsers slow down any GIF that is faster
LONGEST_STILL = 2.5  # seconds
_TRAILER = b";"

GIF = FileKind("a GIF", lambda data: data.startswith(b"GIF8"))


class GifWriter:
    """Call `capture` after each frame. Each picture holds only the rectangle that changed."""

    def __init__(self, file: BinaryIO, atari: Atari) -> None:
        self._file = file
        self._atari = atari
        self._shown: NDArray[np.uint8] | None = None
        self._waiting: tuple[Image.Image, tuple[int, int]] | None = None
        self._since = 0

    def capture(self) -> None:
        if self._shown is None or self._atari.frame % FRAMES_PER_PICTURE == 0:
            self._take_picture()

    def finish(self) -> None:
        self._take_picture()
        self._write_waiting(least=1.0)
        self._file.write(_TRAILER)

    def _take_picture(self) -> None:
        pixels = self._atari.pixels
        if self._shown is None:
            header, _ = GifImagePlugin.getheader(self._image(pixels), info={"loop": 0})
            self._file.writelines(header)
        changed = np.ones(pixels.shape, bool) if self._shown is None else pixels != self._shown
        if not changed.any():
            return
        self._write_waiting()
        rows, columns = (np.flatnonzero(changed.any(axis)) for axis in (1, 0))
        patch = pixels[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
        self._waiting = self._image(patch), (int(columns[0]) * SCALE, int(rows[0]) * SCALE)
        self._shown, self._since = pixels.copy(), self._atari.frame

    def _write_waiting(self, least: float = 0.02) -> None:
        """A picture is written once the next one shows how long it lasted."""
        if self._waiting:
            began, ended = (
                round(frame / self._atari.frame_rate, 2)
                for frame in (self._since, self._atari.frame)
            )
            milliseconds = round(min(max(ended - began, least), LONGEST_STILL) * 1000)
            self._file.writelines(GifImagePlugin.getdata(*self._waiting, duration=milliseconds))

    def _image(self, pixels: NDArray[np.uint8]) -> Image.Image:
        image = Image.fromarray(pixels.repeat(SCALE, 0).repeat(SCALE, 1))
        image.putpalette(self._atari.palette.tobytes())
        return image
