"""A machine being played: its past, its printer, its disk and its saved game."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from host import Atari, Crashed, Snapshot, UserError, saves
from host.errors import describe
from host.machine.controls import Input
from host.machine.disk_file import DiskFile
from host.recording import Recorder
from host.request import Request
from host.window.history import History
from host.window.printout import Printout

MOMENT_FRAMES = 30
AUTOSAVE_FRAMES = 3600
BEFORE_CRASH_FRAMES = 120
# Play is recorded even without --record, so that a resumed game can be recorded from its start.
# Past a few games it is dropped, since it is all that would make the window grow.
MAX_UNASKED_RECORDING_BYTES = 256 * 1024

_NO_INPUT = Input()


class Session:
    """A file that cannot be written is reported once, and never stops the game."""

    def __init__(
        self, atari: Atari, request: Request, report: Callable[[str], None], save: saves.Save | None
    ) -> None:
        """`atari` has just been switched on, or restored from `save`."""
        self.atari = atari
        self._recorder = _start_recording(atari, request, save)
        self._crashed = self._resetting = False
        self._request = request
        self._report = report
        self._history: History[Snapshot] = History()
        self._printout = Printout(request.name, atari.printed)
        self._save_path = request.save_path
        self._disk_seen = atari.disk()
        self._disk_on_file = request.medium.data if request.medium else b""
        self._said: set[str] = set()
        self._played = False
        self._frames_unsaved = 0

    def begin(self) -> None:
        """Mark the moment before which there is no rewinding."""
        self._remember()

    def advance(self, held: Input) -> None:
        """Run one frame."""
        self._played = self._played or self._resetting or held != _NO_INPUT
        self._frames_unsaved += 1
        if self._resetting:
            self.atari.reset()
            self._crashed = self._resetting = False
        self.atari.hold(*held)
        try:
            self.atari.run()
        except Crashed:
            self._crashed = True
            raise
        if self.atari.frame % MOMENT_FRAMES == 0:
            self._remember()
            self._collect_printing()
            self._watch_disk()
            if self._frames_unsaved >= AUTOSAVE_FRAMES:
                self._save_in_passing()

    def reset(self) -> None:
        """Press RESET with the next frame, so that no snapshot falls between the two."""
        self._resetting = True

    def rewind(self) -> None:
        """Go back one step; from a crash, far enough to have a chance of avoiding it."""
        if self._history:
            frames = BEFORE_CRASH_FRAMES if self._crashed else MOMENT_FRAMES // 2
            self._crashed = False
            self._collect_printing()
            self.atari.restore(self._history.back_to(self.atari.frame - frames))
            self._printout.skip_to(self.atari.printed)
            if self._recorder:
                self._recorder.rewind()

    def finish(self) -> None:
        """Keep everything. Here a failure is the caller's to report."""
        self._collect_printing()
        if self._recorder:
            self._recorder.close()
        try:
            self._save()
        except (OSError, UserError) as error:
            raise UserError(f"the game was not saved: {describe(error)}") from None

    def _remember(self) -> None:
        if self.atari.idle:
            self._history.add(self.atari.frame, self.atari.snapshot())

    def _latest(self) -> Snapshot:
        """The latest moment that is fit to resume from."""
        if self._history and (self._crashed or not self.atari.idle):
            return self._history.back_to(self.atari.frame - BEFORE_CRASH_FRAMES * self._crashed)
        return self.atari.snapshot()

    def _recording(self) -> bytes:
        data = self._recorder.to_bytes() if self._recorder else b""
        if self._recorder and not self._request.record and len(data) > MAX_UNASKED_RECORDING_BYTES:
            self._recorder.close()
            self._recorder, data = None, b""
        return data

    def _collect_printing(self) -> None:
        with self._surviving("The printout was not written"):
            if self._printout.update(self.atari.printed):
                self._report(f"Printing to {self._printout.path}")

    def _watch_disk(self) -> None:
        """Act on a changed disk once it has settled, so not in the middle of a file."""
        disk, before = self.atari.disk(), self._disk_seen
        self._disk_seen = disk
        if disk and disk == before and disk != self._disk_on_file:
            if self._request.write:
                self._save_in_passing()
            elif not self._request.is_built_in:
                self._say_once("Only a copy of the disk has changed: play with --write to keep it")

    def _save_in_passing(self) -> None:
        with self._surviving("The game was not saved"):
            self._save()

    def _save(self) -> None:
        """A session that nobody played leaves the last save alone."""
        self._frames_unsaved = 0
        disk = self.atari.disk()
        writes_disk = self._request.write and disk != self._disk_on_file
        old_path = self._save_path
        path = saves.path_for(self._request.name, disk) if writes_disk else old_path
        try:
            if self._played and self._request.is_resumable:
                saves.write(path, saves.Save(self._latest(), self._recording()))
        finally:
            if writes_disk:
                DiskFile(Path(self._request.source)).write(disk)
                self._disk_on_file, self._save_path = disk, path
                self._report(f"Wrote {self._request.source}")
        if path != old_path:
            old_path.unlink(missing_ok=True)

    @contextmanager
    def _surviving(self, consequence: str) -> Iterator[None]:
        try:
            yield
        except (OSError, UserError) as error:
            self._say_once(f"{consequence}: {describe(error)}")

    def _say_once(self, message: str) -> None:
        if message not in self._said:
            self._said.add(message)
            self._report(message)


def _start_recording(atari: Atari, request: Request, save: saves.Save | None) -> Recorder | None:
    if save is None:
        return Recorder(request.record, atari)
    if not request.record:
        with suppress(UserError):
            return Recorder.resume(None, atari, save.recording)
        return None
    if not save.recording:
        raise UserError("the saved game is too long to record from its start; --new starts afresh")
    return Recorder.resume(request.record, atari, save.recording)
