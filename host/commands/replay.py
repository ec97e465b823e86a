"""The `replay` command."""

import io
import math
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import takewhile
from pathlib import Path

import click

from host.atari import Atari
from host.command_line import PATH
from host.commands.options import basic_rom_option, os_rom_option
from host.errors import UserError, one_line
from host.files import check_output, write_numbered, write_output
from host.machine.setup import FRAME_RATES
from host.play.recorded_games import with_prompts
from host.recording.current import current_steps, switch_on_current
from host.recording.format import Recording
from host.recording.gif import GIF, GifWriter
from host.recording.mismatch import Mismatch
from host.recording.recorder import Recorder
from host.recording.replay import exact_steps

_STRIDE = 600  # frames between updates of the progress bar
_PARTLY_SHOWN = "agrees as far as it was shown"


@dataclass(frozen=True)
class Options:
    current: bool = False
    watch: bool = False
    gif: Path | None = None
    start: float | None = None
    """Seconds into the recording at which showing begins; by default, at the first prompt."""
    seconds: float | None = None
    os_rom: Path | None = None
    basic_rom: Path | None = None

    @property
    def shows(self) -> bool:
        return self.watch or self.gif is not None


class _WindowClosed(Exception):  # noqa: N818
    """The viewer has seen enough, of this recording and of any that follow."""


@click.command("replay")
@click.argument("files", type=PATH, nargs=-1, required=True, metavar="FILE...", help="Recordings.")
@click.option("--current", is_flag=True, help="Make the same choices on today's disk.")
@click.option("--watch", is_flag=True, help="Show it in a window.")
@click.option("--gif", type=PATH, metavar="OUT", help="Write it as a GIF.")
@click.option("--start", type=float, metavar="S", help="Show it from S seconds after power-on.")
@click.option("--seconds", type=float, metavar="S", help="Show only S seconds of it.")
@os_rom_option
@basic_rom_option
def replay_command(
    files: tuple[Path, ...],
    current: bool,
    watch: bool,
    gif: Path | None,
    start: float | None,
    seconds: float | None,
    os_rom: Path | None,
    basic_rom: Path | None,
) -> None:
    """Replay recordings, and check that the game goes as it did."""
    replay_files([*files], Options(current, watch, gif, start, seconds, os_rom, basic_rom))


def replay_files(paths: list[Path], options: Options) -> None:
    """Replay each, even if an earlier one fails."""
    _check(options, paths)
    failures = 0
    for path in paths:
        try:
            print(one_line(f"{path}: {_replay_file(path, options)}"), flush=True)
        except _WindowClosed:
            print(one_line(f"{path}: {_PARTLY_SHOWN}"))
            break
        except UserError as error:
            if len(paths) == 1:
                raise
            print(f"error: {one_line(str(error))}", file=sys.stderr)
            failures += 1
    if failures:
        raise UserError(f"{failures} of {len(paths)} recordings failed")


def _check(options: Options, paths: list[Path]) -> None:
    for name, value in (("start", options.start), ("seconds", options.seconds)):
        if value is not None and not options.shows:
            raise UserError(f"--{name} goes with --watch or --gif")
        if value is not None and not 0 <= value < 1e9:
            raise UserError(f"--{name} must be a number of seconds, not {value}")
    if options.gif is None:
        return
    if len(paths) > 1:
        raise UserError("--gif takes one recording")
    check_output(options.gif, GIF)


def _replay_file(path: Path, options: Options) -> str:
    recording = Recording.load(path)
    try:
        if not (recording.header.setup.os_rom or recording.header.setup.basic_rom):
            recording = with_prompts(recording)
        finished = (_replay_current if options.current else _replay_exact)(recording, options)
    except Mismatch as mismatch:
        raise UserError(f"{mismatch}{_screenshot(mismatch, path)}") from None
    if not finished:
        return _PARTLY_SHOWN
    minutes, seconds = divmod(round(recording.frames / FRAME_RATES[recording.header.setup.tv]), 60)
    prompts = "1 prompt" if len(recording.prompts) == 1 else f"{len(recording.prompts)} prompts"
    result = f"agrees ({prompts}, {minutes}:{seconds:02} of play)"
    if recording.truncated:
        return f"{result}, but is truncated: it was played as far as it goes"
    return result


def _replay_current(recording: Recording, options: Options) -> bool:
    """Steering cannot pause for a window, so what it does is recorded, and that is shown."""
    with switch_on_current(recording, os_rom=options.os_rom, basic_rom=options.basic_rom) as atari:
        if not options.shows:
            _follow(current_steps(recording, atari), recording.frames)
            return True
        recorder = Recorder(None, atari)

        def show() -> bool:
            return _replay_exact(replace(recorder.recording(), path=recording.path), options)

        try:
            _follow(current_steps(recording, atari, leisurely=True), recording.frames)
        except Mismatch:
            with suppress(_WindowClosed, Mismatch):  # The first mismatch is the one to tell.
                show()
            raise
        show()
        return True


def _replay_exact(recording: Recording, options: Options) -> bool:
    """Returns whether the end was reached."""
    roms = {"os_rom": options.os_rom, "basic_rom": options.basic_rom}
    with recording.switch_on(**roms, sound=options.watch) as atari:
        if options.shows:
            return _show(recording, atari, options)
        _follow(exact_steps(recording, atari, _STRIDE), recording.frames)
        return True


def _show(recording: Recording, atari: Atari, options: Options) -> bool:
    first = next((prompt.frame for prompt in recording.prompts), 0)
    first = first if options.start is None else round(options.start * atari.frame_rate)
    if first > recording.frames:
        raise UserError(f"{recording.path} lasts only {recording.frames / atari.frame_rate:.0f} s")
    last = math.inf if options.seconds is None else first + options.seconds * atari.frame_rate
    steps = exact_steps(recording, atari)
    while atari.frame < first:
        next(steps)

    picture = io.BytesIO()
    writer = GifWriter(picture, atari)
    if options.gif:
        atari.observers.append(writer.capture)
    shown = takewhile(lambda frame: frame < last, steps)
    try:
        if options.watch:
            from host.window import watch  # Loading pygame is slow, and only a window needs it.

            if not watch(atari, shown, recording.path.name):
                raise _WindowClosed
        else:
            _follow(shown, min(recording.frames, last))
        return atari.frame < last
    finally:
        if options.gif:
            writer.finish()
            write_output(options.gif, picture.getvalue(), GIF)


def _follow(steps: Iterator[int], frames: float) -> None:
    """Take all the steps, with a progress bar if there is a terminal."""
    from rich.console import Console  # Slow to load, and every command loads this module.
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("Replaying", total=frames)
        for frame in steps:
            progress.update(task, completed=frame)


def _screenshot(mismatch: Mismatch, recording: Path) -> str:
    """Save the screen where it replaces nothing, and say where."""
    folder, png = Path(tempfile.gettempdir()), mismatch.screenshot()
    try:
        return f"; screenshot: {write_numbered(folder, recording.stem[:40], '.png', png)}"
    except UserError as error:
        return f"; no screenshot: {error}"
