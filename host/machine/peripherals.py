"""The disk drives, the cassette recorder and the printer."""

from host.errors import UserError
from host.machine.library import Library
from host.machine.snapshot import Contents, Disk

DRIVES = (1, 2)
_PAPER, _TAPE = "MEDIUM_PAPER", "MEDIUM_TAPE"
_DISKS = {1: "MEDIUM_DISK_1", 2: "MEDIUM_DISK_2"}


class Peripherals:
    """Each works on the library's own copy of its medium, so nothing of the user's changes."""

    def __init__(self, library: Library) -> None:
        self._connected: Library | None = library
        self._last_read = dict.fromkeys([_PAPER, _TAPE, *_DISKS.values()], b"")
        self._write_protected = dict.fromkeys(DRIVES, False)

    def disconnect(self) -> None:
        """Let go of the library. What was written can still be read."""
        for medium in self._last_read:
            self._read(medium)
        self._connected = None

    @property
    def _library(self) -> Library:
        if self._connected is None:
            raise UserError("this Atari has been closed")
        return self._connected

    def _read(self, medium: str) -> bytes:
        """The very same object while the medium is unchanged, for snapshots to share."""
        if library := self._connected:
            with library as c:
                number = getattr(c, medium)
                data = library.ffi.buffer(c.machine_medium(number), c.machine_medium_size(number))
                if data != self._last_read[medium]:
                    self._last_read[medium] = data[:]
        return self._last_read[medium]

    def insert_disk(self, drive: int, disk: Disk) -> None:
        if disk == self.disk(drive):
            return
        with self._library as c:
            if not c.machine_insert_disk(drive, disk.data, len(disk.data), disk.write_protected):
                raise UserError(f"drive {drive} cannot read the disk")
            self._last_read[_DISKS[drive]] = disk.data
            self._write_protected[drive] = disk.write_protected

    def disk(self, drive: int) -> Disk:
        if drive not in DRIVES:
            raise UserError(f"there are drives 1 and 2, and no drive {drive}")
        data = self._read(_DISKS[drive])
        return Disk(data, bool(data) and self._write_protected[drive])

    def insert_tape(self, data: bytes, position: int = 0) -> None:
        with self._library as c:
            if not c.machine_insert_tape(data, len(data), position):
                raise UserError("the recorder cannot read the tape")

    def tape(self) -> bytes:
        return self._read(_TAPE)

    @property
    def tape_position(self) -> int:
        """The number of blocks that have passed the recorder's head."""
        with self._library as c:
            return int(c.machine_tape_position())

    def load_program(self, data: bytes) -> None:
        """Restart the Atari, and have it run an executable or a BASIC program."""
        with self._library as c:
            if not c.machine_load_program(data, len(data)):
                raise UserError("the emulator cannot read the program")

    def paper(self) -> bytes:
        return self._read(_PAPER)

    def contents(self) -> Contents:
        disks = tuple(map(self.disk, DRIVES))
        return Contents(disks, self.tape(), self.tape_position, self.paper())

    def restore(self, contents: Contents) -> None:
        for drive, disk in zip(DRIVES, contents.disks, strict=True):
            self.insert_disk(drive, disk)
        self.insert_tape(contents.tape, contents.tape_position)
        with self._library as c:
            if not c.machine_insert_paper(contents.paper, len(contents.paper)):
                raise UserError("the emulator has run out of memory")
