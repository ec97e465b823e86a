"""A user's disk image, which takes the Atari's changes."""

from pathlib import Path

from host.files import KeptFile, read_file
from host.formats.atr import MAX_IMAGE_BYTES, DiskImage
from host.machine.media import Kind, Medium, open_medium


class DiskFile:
    def __init__(self, path: Path) -> None:
        contents = read_file(path, MAX_IMAGE_BYTES, "an Atari disk")
        self.medium = open_medium(Medium.parse(contents, str(path)), Kind.DISK)
        """The disk as it was when it was opened."""
        self.atr = self.medium.data
        """The disk as we last read or wrote it."""
        self._file = KeptFile(path.absolute(), contents)

    @property
    def path(self) -> Path:
        return self._file.path

    def write(self, atr: bytes) -> str:
        """Write the disk, in the container that it came in. If it went beside the file, say so."""
        disk = DiskImage.parse(atr, str(self.path))
        container = DiskImage.parse(self._file.contents or atr, str(self.path))
        if (container.sector_size, container.sector_count) == (disk.sector_size, disk.sector_count):
            for sector in range(1, disk.sector_count + 1):
                container.write(sector, disk.read(sector))
            disk = container
        news = self._file.write(disk.to_bytes())
        self.atr = atr
        return news
