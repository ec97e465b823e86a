"""Files on a DOS 2 disk."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile
from typing import Self

from host.errors import UserError
from host.formats.atr import STANDARD_SECTORS, DiskImage
from tools.disk import directory
from tools.disk.directory import DIRECTORY_SECTORS, ENTRY_SIZE, SLOTS, SLOTS_PER_SECTOR, Entry
from tools.disk.freemap import (
    format_free_map,
    is_data_sector,
    mapped_sectors,
    read_free_map,
    write_free_map,
)

LINK_SIZE = 3  # a sector ends with its file's slot, the next sector and its count of bytes
_LINK_BITS = 10


class FileSystem:
    """The files in a disk image. A change that fails leaves the image as it was."""

    def __init__(self, image: DiskImage) -> None:
        self.image = image
        self._data_size = image.sector_size - LINK_SIZE
        if image.sector_count < DIRECTORY_SECTORS[-1]:
            raise UserError(
                f"{image.name} is truncated or not a DOS 2 disk:"
                f" it ends at sector {image.sector_count}, before the directory does"
            )
        read_free_map(image)  # refuses a foreign disk

    @classmethod
    def format(cls, image: DiskImage) -> Self:
        """Make an empty file system."""
        for sector in DIRECTORY_SECTORS:
            image.write(sector, b"")
        format_free_map(image)
        return cls(image)

    def entries(self) -> list[Entry]:
        """The files. As on the Atari, the first slot that was never used ends the directory."""
        used = takewhile(lambda entry: entry.flags, self._slots())
        return [entry for entry in used if entry.is_file]

    def find(self, name: str) -> Entry | None:
        """The file with this name, or failing that with this name in other capitals."""
        matches = [entry for entry in self.entries() if entry.name.upper() == name.upper()]
        return min(matches, key=lambda entry: entry.name != name, default=None)

    def free_sectors(self) -> set[int]:
        """What the disk's free map says."""
        return read_free_map(self.image)

    def chain(self, entry: Entry) -> list[int]:
        """A file's sectors, in order."""
        return [sector for sector, _ in self._walk(entry)]

    def contents(self, entry: Entry) -> bytes:
        return b"".join(data for _, data in self._walk(entry))

    def read(self, name: str) -> bytes:
        return self.contents(self._existing(name))

    def write(self, name: str, data: bytes) -> None:
        """Add a file, or replace the one with that name."""
        stem, extension = directory.split_name(name)
        old = self.find(Entry(0, 0, 0, 0, stem, extension).name)
        slot = old.slot if old else self._vacant_slot()
        free = self._free_without(old)
        pieces = [data[at : at + self._data_size] for at in range(0, len(data), self._data_size)]
        pieces = pieces or [b""]
        usable = sorted(free & mapped_sectors(self.image))
        if len(pieces) > len(usable):
            raise UserError(
                f"{self.image.name} is too full: {name} needs {len(pieces)} sectors,"
                f" and {len(usable)} are free"
            )

        sectors = usable[: len(pieces)]
        for sector, following, piece in zip(sectors, [*sectors[1:], 0], pieces, strict=True):
            link = (slot << _LINK_BITS | following).to_bytes(2, "big") + bytes([len(piece)])
            self.image.write(sector, piece.ljust(self._data_size, b"\0") + link)
        write_free_map(self.image, free.difference(sectors))
        # DOS 2.5 hides from DOS 2.0 the files that it could not follow.
        kind = directory.WRITING if sectors[-1] >= STANDARD_SECTORS else directory.IN_USE
        self._store(Entry(slot, kind | directory.DOS_2, len(sectors), sectors[0], stem, extension))

    def delete(self, name: str) -> None:
        entry = self._existing(name)
        write_free_map(self.image, self._free_without(entry))
        self._store(replace(entry, flags=directory.DELETED))

    def _existing(self, name: str) -> Entry:
        entry = self.find(name)
        if entry is None:
            raise UserError(f"{self.image.name} has no file named {name}")
        return entry

    def _free_without(self, doomed: Entry | None) -> set[int]:
        """The sectors that are free once `doomed` has gone.

        Free maps are often wrong on old disks, so no sector of another file counts as free.
        """
        free = self.free_sectors()
        if doomed:
            self._refuse_folder(doomed)
            if doomed.locked:
                raise UserError(f"{self.image.name}: {doomed.name} is locked")
            free.update(self._reachable(doomed))
        for entry in self.entries():
            if entry != doomed:
                free.difference_update(self._reachable(entry))
        return free

    def _refuse_folder(self, entry: Entry) -> None:
        if entry.flags & directory.FOLDER:
            raise UserError(f"{self.image.name}: {entry.name} is a MyDOS folder, not a file")

    def _reachable(self, entry: Entry) -> Iterator[int]:
        """A file's sectors, as far as any break in its chain."""
        with suppress(UserError):
            for sector, _ in self._walk(entry):
                yield sector

    def _walk(self, entry: Entry) -> Iterator[tuple[int, bytes]]:
        def damaged(how: str) -> UserError:
            return UserError(f"{self.image.name}: {entry.name} is damaged: {how}")

        self._refuse_folder(entry)
        seen: set[int] = set()
        sector = entry.first_sector
        while sector:
            if sector in seen:
                raise damaged(f"its chain loops back to sector {sector}")
            if not is_data_sector(sector):
                raise damaged(f"its chain leads to sector {sector}, which no file can use")
            seen.add(sector)
            data = self.image.read(sector)
            slot, following = divmod(int.from_bytes(data[-LINK_SIZE:-1], "big"), 1 << _LINK_BITS)
            filled = data[-1] % self.image.sector_size
            if slot != entry.slot:
                raise damaged(f"sector {sector} belongs to another file")
            if filled > self._data_size:
                raise damaged(f"sector {sector} claims to hold {filled} bytes")
            yield sector, data[:filled]
            sector = following

    def _slots(self) -> Iterator[Entry]:
        for slot in range(SLOTS):
            sector, span = _place(slot)
            yield Entry.unpack(slot, self.image.read(sector)[span])

    def _vacant_slot(self) -> int:
        for entry in self._slots():
            if not entry.is_file:
                return entry.slot
        raise UserError(f"the directory of {self.image.name} is full: it holds {SLOTS} files")

    def _store(self, entry: Entry) -> None:
        sector, span = _place(entry.slot)
        data = bytearray(self.image.read(sector))
        data[span] = entry.pack()
        self.image.write(sector, bytes(data))


def _place(slot: int) -> tuple[int, slice]:
    """The sector that holds a slot, and where."""
    index, place = divmod(slot, SLOTS_PER_SECTOR)
    return DIRECTORY_SECTORS[index], slice(place * ENTRY_SIZE, (place + 1) * ENTRY_SIZE)
