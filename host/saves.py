"""The saved game's file: a ZIP of the whole machine, its disks included, and the play so far."""

import io
import json
import zipfile
import zlib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from host import Snapshot, UserError
from host.files import read_file
from host.machine import snapshot
from host.recording import Recording
from host.recording.dialogue import Dialogue

FORMAT = 1
SUFFIX = ".save"
MAX_SAVE_BYTES = 2 * snapshot.MAX_BYTES

_RELEASED_ENTRIES = 3
_FAILURES = (
    ArithmeticError,
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    KeyError,
    RuntimeError,
    TypeError,
    ValueError,
)


@dataclass(frozen=True)
class Save:
    """Release 0.1.0 wrote only the first two fields."""

    machine: Snapshot
    recording: bytes
    """From power-on; empty if it grew too long to keep."""
    dialogue: bytes = b""
    origins: tuple[str, ...] = ()
    """For each drive, the mark of its disk as that last lay in a file."""
    rewound: bool = False
    """Whether the game in progress has been rewound."""
    seed: int = 1
    """The game's, which with the machine's `chance` tells whether it was given."""

    def to_bytes(self) -> bytes:
        notes = json.dumps({"origins": self.origins, "rewound": self.rewound, "seed": self.seed})
        archive = io.BytesIO()
        with zipfile.ZipFile(archive, "w") as entries:
            entries.writestr("format", str(FORMAT))
            entries.writestr("dialogue", self.dialogue)  # Not last, where damage could hide them.
            entries.writestr("notes", notes)
            entries.writestr("machine", self.machine.to_bytes())
            entries.writestr("recording", self.recording)
        return archive.getvalue()

    @classmethod
    def parse(cls, data: bytes) -> "Save":
        try:
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                return cls._from_archive(archive)
        except _FAILURES:
            raise UserError("it is damaged") from None

    @classmethod
    def _from_archive(cls, archive: zipfile.ZipFile) -> "Save":
        if any(entry.compress_type != zipfile.ZIP_STORED for entry in archive.infolist()):
            raise zipfile.BadZipFile
        if (version := int(archive.read("format"))) != FORMAT:
            raise UserError(f"it has format {version}, and this version reads {FORMAT}")
        machine, recording = Snapshot.from_bytes(archive.read("machine")), archive.read("recording")
        if len(archive.namelist()) == _RELEASED_ENTRIES:
            return cls(machine, recording)
        notes = json.loads(archive.read("notes"))
        origins = tuple(map(str, notes["origins"]))
        if len(origins) not in (0, len(machine.contents.disks)):
            raise ValueError
        dialogue = archive.read("dialogue")
        return cls(
            machine, recording, dialogue, origins, bool(notes["rewound"]), int(notes["seed"])
        )

    def earlier_dialogue(self) -> Dialogue:
        """Its latest prompts and answers, which a save of 0.1.0 has only in its recording."""
        if self.dialogue or not self.recording:
            return Dialogue.parse(self.dialogue)
        return Dialogue(Recording.parse(self.recording).events)


def read(path: Path) -> Save:
    return Save.parse(read_file(path, MAX_SAVE_BYTES, "a saved game"))


def is_save(path: Path) -> bool:
    """Whether a file sets out to be one, whatever its name."""
    with suppress(OSError, *_FAILURES):
        if path.is_file():
            with zipfile.ZipFile(path) as archive:
                return {"format", "machine"} <= set(archive.namelist())
    return False


def recording_in(path: Path) -> Recording:
    """The recording that a file is, or that a saved game carries.

    After a long session that holds only the prompts and answers of the latest games.
    """
    if path.suffix != SUFFIX and not zipfile.is_zipfile(path):
        return Recording.load(path)
    try:
        save = read(path)
        dialogue = None if save.recording else save.earlier_dialogue()
    except UserError as error:
        raise UserError(f"{path} cannot be read as a saved game: {error}") from None
    if dialogue is None:
        return Recording.parse(save.recording, path)
    if not dialogue.events:
        raise UserError(f"{path} has no recording in it: its session was too long to keep one")
    return dialogue.as_recording(save.machine.setup, save.seed, path)
