"""Re-recording tests/recordings/. Only a person asks for this; CI never does."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random

from host import Atari, UserError
from host.files import write_output
from host.recording import Recorder, Recording, replay_current
from host.recording.format import SHARED_FOLDER, Attachment
from tools.paths import ROOT
from tools.recordings.scripts import SCRIPTS, Script
from tools.window_player import perform

RECORDINGS = ROOT / "tests" / "recordings"
MOST_SEEDS = 200


def record_all(names: list[str], folder: Path = RECORDINGS) -> Iterator[str]:
    """Make the named recordings again, or all of them, giving a line on each."""
    if unknown := [name for name in names if name not in SCRIPTS]:
        raise UserError(f"there is no script {unknown[0]!r}: choose from {', '.join(SCRIPTS)}")
    for name in names or SCRIPTS:
        path, script = folder / f"{name}.rec", SCRIPTS[name]
        if script.in_window and not names and _still_agrees(path):
            yield f"{name}: kept, as it still agrees and is played in real time"
            continue
        recording = search(name, script, _first_seed(path, name))
        if script.in_window:
            recording = perform(recording)
        save_sharing_media(recording, path)
        yield f"{name}: seed {recording.header.seed}, {len(recording.prompts)} prompts"
    _remove_unused_media(folder)


def search(name: str, script: Script, first_seed: int) -> Recording:
    for seed in range(first_seed, first_seed + MOST_SEEDS):
        with Atari(script.game, seed=seed, **script.machine) as atari:
            recorder = Recorder(None, atari)
            script.play(atari, recorder, Random(seed))
            recording = recorder.recording()
        if script.is_met_by(recording):
            return recording
    raise UserError(f"{name}: its event did not occur in {MOST_SEEDS} seeds")


def save_sharing_media(recording: Recording, path: Path) -> None:
    """Write a recording, with its disk and symbols in the folder that its neighbours share."""

    def share(attachment: Attachment) -> Attachment:
        shared = attachment.shared_path(path.parent)
        shared.parent.mkdir(parents=True, exist_ok=True)
        write_output(shared, attachment.packed, None)
        return Attachment(attachment.digest)

    header = recording.header
    medium = share(header.medium) if header.medium else None
    header = replace(header, medium=medium, symbols=tuple(map(share, header.symbols)))
    write_output(path, replace(recording, header=header).to_bytes(), None)


def _still_agrees(path: Path) -> bool:
    try:
        replay_current(Recording.load(path))
    except UserError:
        return False
    return True


def _first_seed(path: Path, name: str) -> int:
    """The seed that served last time will often serve again, and keeps the diff small."""
    if path.exists():
        return Recording.load(path).header.seed
    return 1000 * list(SCRIPTS).index(name)


def _remove_unused_media(folder: Path) -> None:
    headers = [Recording.load(path).header for path in folder.glob("*.rec")]
    attachments = [each for header in headers for each in (header.medium, *header.symbols) if each]
    used = {attachment.shared_path(folder) for attachment in attachments}
    for path in set((folder / SHARED_FOLDER).glob("*.zlib")) - used:
        path.unlink()
