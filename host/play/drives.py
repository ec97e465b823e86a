"""The disks in the two drives, and the user's files that they come from."""

import hashlib
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from host import Atari, UserError, catalogue, folders
from host.files import KeptFile, make_folder
from host.machine.disk_file import DiskFile
from host.machine.media import Kind, Medium
from host.play.request import Request
from host.saves import Save

MARK_DIGITS = 12


def mark(data: bytes) -> str:
    """A short name for a file's contents."""
    return hashlib.sha256(data).hexdigest()[:MARK_DIGITS]


@dataclass
class Drive:
    number: int
    file: DiskFile | None = None
    writes: bool = False
    """Whether the Atari's changes go to the file, rather than only to the saved game."""
    origin: str = ""
    """The mark of the disk as it last lay in a file."""

    def has_changes(self, disk: bytes) -> bool:
        """Whether a disk holds work that is in no file."""
        return _has_changes(disk, self.origin)

    def write(self, disk: bytes, report: Callable[[str], None]) -> bool:
        """Bring the file up to date, if it is to be written, and say whether it changed."""
        if not (self.file and self.writes and self.has_changes(disk)):
            return False
        news = self.file.write(disk)
        self.origin = mark(disk)
        report(news or f"Wrote {self.file.path}")
        return True


def open_drives(request: Request, medium: Medium | None) -> tuple[Drive, Drive]:
    """Read the disks that were asked for. `medium` is what the source is, if it is a file."""
    first, second = Drive(1), Drive(2)
    if request.program is catalogue.BASIC:
        first = Drive(1, DiskFile(_own_disk(request.player)), writes=True)
    elif medium and medium.kind is Kind.DISK and not request.program:
        first = Drive(1, DiskFile(Path(request.source)), request.write)
    if request.disk2:
        second = Drive(2, DiskFile(request.disk2), request.write)
    if first.file and second.file and first.file.path.samefile(second.file.path):
        raise UserError(f"{request.disk2} is in drive 1 already: a disk cannot be in both")
    if request.write:
        _check_writable([first, second] if request.program is None else [second])
    return first, second


def resume_drives(
    drives: Sequence[Drive], atari: Atari, origins: Sequence[str], report: Callable[[str], None]
) -> list[bytes]:
    """Where a file is no longer the disk that a save holds, change disks as a person would.

    Returns the disks that were taken out, with an empty one for each that held nothing new.
    """
    taken_out = []
    for drive, origin in zip(drives, origins, strict=True):
        drive.origin, held = origin, atari.disk(drive.number)
        if drive.file and mark(drive.file.atr) != origin:
            if held != drive.file.atr:
                taken_out.append(held if drive.has_changes(held) else b"")
                atari.insert_disk(drive.file.medium, drive.number)
                report(f"Drive {drive.number} now has {drive.file.path} as it is today")
            drive.origin = mark(drive.file.atr)
    return taken_out


def changed_disks(save: Save, origins: Sequence[str]) -> list[bytes]:
    """The disks in a save that hold work which is in no file."""
    disks = (disk.data for disk in save.machine.contents.disks)
    pairs = zip(disks, origins, strict=True)
    return [disk for disk, origin in pairs if _has_changes(disk, origin)]


def keep_disk(disk: bytes, request: Request) -> str:
    """Give a disk that is leaving the saved game a file of its own, and say where."""
    make_folder(folder := folders.disks(request.player))
    file = KeptFile(folder / f"{request.name}-{mark(disk)}.atr", disk)
    file.write(disk)
    return f"The changed disk from your earlier session is kept as {file.path}"


def _has_changes(disk: bytes, origin: str) -> bool:
    return bool(disk and origin) and mark(disk) != origin


def _own_disk(player: str | None) -> Path:
    path = folders.disks(player) / f"{catalogue.BASIC.name}.atr"
    if not os.path.lexists(path):
        make_folder(path.parent)
        KeptFile(path, None).write((catalogue.DISK_IMAGES / path.name).read_bytes())
    return path


def _check_writable(drives: list[Drive]) -> None:
    paths = [drive.file.path for drive in drives if drive.file]
    if not paths:
        raise UserError("--write needs a disk image of your own, given by its path")
    for path in paths:
        if not (os.access(path, os.W_OK) and os.access(path.resolve().parent, os.W_OK)):
            raise UserError(f"--write cannot change {path}: it or its folder is read-only")
