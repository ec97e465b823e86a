"""Waiting and tapping, for any machine that can run frames, hold a stick and show its text."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from host.machine.failures import TimedOut

TAP_FRAMES = 2
DEFAULT_LIMIT = 3000


class Driver(ABC):
    """What `Atari` shares with any other emulator that the games' views are to be run on."""

    @abstractmethod
    def run(self, frames: int = 1, *, until_change: str | int | None = None) -> None:
        """Run whole frames; fewer if the byte at `until_change` changes first."""

    @abstractmethod
    def hold(self, stick: str | int = 0, trigger: bool = False) -> None:
        """Hold these down, and let go of everything else, until the next `hold`."""

    @abstractmethod
    def text(self) -> str:
        """Every line of text in view, top to bottom."""

    def timed_out(self, message: str) -> TimedOut:
        """The error for a wait that has failed, with the text on screen. Raise it yourself."""
        return TimedOut(message, self.text().strip("\n"))

    def run_until(self, condition: Callable[[], object], limit: int = DEFAULT_LIMIT) -> int:
        """Run until `condition` holds, and return the frames taken. Past `limit`, raise TimedOut.

        >>> later = atari.frame + 5
        >>> atari.run_until(lambda: atari.frame == later)
        5
        """
        for frames in range(limit):
            if condition():
                return frames
            self.run()
        if not condition():
            raise self.timed_out(f"still waiting after {limit} frames")
        return limit

    def wait_for(self, text: str, limit: int = DEFAULT_LIMIT) -> int:
        """Run until `text` is on screen, in either case, as `run_until` does.

        >>> atari.wait_for("READY")  # It is there already.
        0
        """
        return self.run_until(lambda: text.upper() in self.text().upper(), limit)

    def push(self, direction: str | int, frames: int = TAP_FRAMES) -> None:
        """Tap the stick "up", "down", "left", "right", or a diagonal such as "up-left"."""
        self.hold(stick=direction)
        self.let_go_after(frames)

    def fire(self, frames: int = TAP_FRAMES) -> None:
        """Tap the trigger."""
        self.hold(trigger=True)
        self.let_go_after(frames)

    def let_go_after(self, frames: int, rest: int = TAP_FRAMES) -> None:
        """Run `frames` with whatever is held, and then `rest` more with nothing held."""
        self.run(frames)
        self.hold()
        self.run(rest)
