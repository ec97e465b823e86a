"""Saved games: a ZIP of the whole machine, its disk included, and the recording so far."""

import hashlib
import io
import re
import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path

from host import Snapshot, UserError, folders
from host.files import make_folder, read_file, write_output
from host.machine import snapshot
from host.recording import Recording

FORMAT = 1
MAX_SAVE_BYTES = 2 * snapshot.MAX_BYTES

_FORMAT_ENTRY, _MACHINE_ENTRY, _RECORDING_ENTRY = "format", "machine", "recording"
_ZIP_FAILURES = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, ValueError)


@dataclass(frozen=True)
class Save:
    machine: Snapshot
    recording: bytes


def safe_name(name: str) -> str:
    """A form of a name that any file system takes."""
    return re.sub(r"[^\w -]", "_", name)[:40]


def path_for(name: str, contents: bytes | None = None) -> Path:
    """A user's file is known by its contents, so that a changed one never resumes as the old."""
    if contents is not None:
        name += "-" + hashlib.sha256(contents).hexdigest()[:12]
    return folders.saves() / f"{name}.save"


def write(path: Path, save: Save) -> None:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as entries:
        entries.writestr(_FORMAT_ENTRY, str(FORMAT))
        entries.writestr(_MACHINE_ENTRY, save.machine.to_bytes())
        entries.writestr(_RECORDING_ENTRY, save.recording)
    make_folder(path.parent)
    write_output(path, archive.getvalue(), None)


def read(path: Path) -> Save:
    data = read_file(path, MAX_SAVE_BYTES, "a saved game")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as entries:
            if any(entry.compress_type != zipfile.ZIP_STORED for entry in entries.infolist()):
                raise zipfile.BadZipFile
            if (version := int(entries.read(_FORMAT_ENTRY))) != FORMAT:
                raise UserError(f"it has format {version}, and this version reads {FORMAT}")
            machine, recording = entries.read(_MACHINE_ENTRY), entries.read(_RECORDING_ENTRY)
    except _ZIP_FAILURES:
        raise UserError("it is damaged") from None
    return Save(Snapshot.from_bytes(machine), recording)


def recording_in(path: Path) -> Recording:
    """The recording that a file is, or that a saved game carries."""
    if path.suffix != ".save" and not zipfile.is_zipfile(path):
        return Recording.load(path)
    try:
        data = read(path).recording
    except UserError as error:
        raise UserError(f"{path} cannot be read as a saved game: {error}") from None
    if not data:
        raise UserError(f"{path} has no recording in it: its session was too long to keep one")
    return Recording.parse(data, path)


def set_aside(path: Path) -> Path:
    """Give an unusable save a name that nothing will ever write to."""
    return path.replace(folders.create_numbered(path.parent, path.stem, ".unreadable"))
