"""Saying how a replay differs from its recording."""

import io

from host.atari import Atari
from host.errors import UserError
from host.recording.events import Event, Facts
from host.recording.format import Recording


class Mismatch(UserError):  # noqa: N818
    """The first event at which a replay went its own way."""

    def __init__(
        self, recording: Recording, event: Event, differences: list[str], atari: Atari
    ) -> None:
        if error := atari.basic_error():
            differences = [str(error), *differences]
        place = f"frame {event.frame}"
        if prompts := [prompt for prompt in recording.prompts if prompt.frame <= event.frame]:
            phase = prompts[-1].facts.get("phase", "unknown")
            place += f" (prompt {len(prompts)}, {str(phase)[:20]} phase)"
        super().__init__(f"{recording.path} differs at {place}: {'; '.join(differences)}")
        self.screen = atari.screen()

    def screenshot(self) -> bytes:
        """The screen at that moment, as a PNG."""
        from PIL import Image  # It is slow to load.

        png = io.BytesIO()
        Image.fromarray(self.screen.repeat(2, 0).repeat(2, 1)).save(png, "PNG")
        return png.getvalue()


def compare(expected: Facts, actual: Facts) -> list[str]:
    """The expected facts that are not so. Facts that a view has gained since do not matter."""
    return [
        f"{name[:40]}: expected {_word(value)}, got {_word(actual.get(name, ''))}"
        for name, value in expected.items()
        if actual.get(name) != value
    ]


def _word(value: str | int) -> str:
    return "nothing" if value == "" else str(value)[:80]
