"""Plays a planned game in the real window, with real key events, and records it there.

The plan is a recording made headless. The same seed and the same choices give the same game, so
its taps need only be repeated at each prompt, which the window's own growing recording announces.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from host import UserError
from host.machine.controls import Stick
from host.recording import Recording
from host.recording.events import Answer, Hold, Prompt
from tools.desktop import THIS_PYTHON, Desktop, virtual_desktop, wait_until

# The time that a person takes to look, which also outlasts a peg's deafness to the trigger.
GLANCE_SECONDS = 0.4
RETRY_SECONDS = 5

_KEYS = {Stick.UP: "Up", Stick.DOWN: "Down", Stick.LEFT: "Left", Stick.RIGHT: "Right"}
_FIRE = "space"

Onlooker = Callable[[Desktop, Prompt], object]


def perform(
    plan: Recording, onlooker: Onlooker | None = None, python: Sequence[str] = THIS_PYTHON
) -> Recording:
    """Takes as long as the game does. `onlooker` sees each prompt just before it is answered."""
    setup = plan.header.setup
    with virtual_desktop(python) as desktop:
        desktop.home.mkdir()
        path = desktop.home / "game.rec"
        options = ["--seed", plan.header.seed, "--model", setup.model, "--tv", setup.tv]
        with desktop.play(plan.game, *options, "--record", path) as process:
            desktop.focus_window(process.pid)
            for number, (prompt, keys) in enumerate(_keys_for_prompts(plan), 1):
                _wait_for_prompt(path, number)
                for key in keys[:-1]:
                    desktop.xdotool("key", "--delay", 0, key)
                time.sleep(GLANCE_SECONDS)
                if onlooker:
                    onlooker(desktop, prompt)
                if keys:
                    _answer(desktop, path, number, keys[-1])
            process.terminate()
            process.wait()
        recording = Recording.parse(path.read_bytes())
    if [each.facts for each in recording.prompts] != [each.facts for each in plan.prompts]:
        raise UserError("the game in the window did not go as planned")
    return recording


def _keys_for_prompts(plan: Recording) -> Iterator[tuple[Prompt, list[str]]]:
    prompt: Prompt | None = None
    keys: list[str] = []
    for event in plan.events:
        if isinstance(event, Prompt):
            prompt, keys = event, []
        elif isinstance(event, Hold) and event.input.stick:
            keys.append(_KEYS[Stick(event.input.stick)])
        elif isinstance(event, Hold) and event.input.trigger and _FIRE not in keys:
            keys.append(_FIRE)
        elif isinstance(event, Answer) and prompt:
            yield prompt, keys
            prompt = None
    if prompt:
        yield prompt, []


def _wait_for_prompt(path: Path, number: int) -> None:
    wait_until(lambda: _count(path, "prompt") >= number, f"prompt {number}")


def _answer(desktop: Desktop, path: Path, number: int, key: str) -> None:
    """A loaded computer may still be behind the peg's quarter second, so try again at need."""
    next_try = 0.0

    def is_answered() -> bool:
        nonlocal next_try
        if _count(path, "answer") >= number:
            return True
        if time.monotonic() > next_try:
            desktop.xdotool("key", "--delay", 0, key)
            next_try = time.monotonic() + RETRY_SECONDS
        return False

    wait_until(is_answered, f"prompt {number} to take its answer")


def _count(path: Path, event: str) -> int:
    lines = path.read_text().splitlines() if path.exists() else []
    return sum(line.split(maxsplit=2)[1:2] == [event] for line in lines)
