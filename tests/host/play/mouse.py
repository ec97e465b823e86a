"""A player who has only a mouse and digits, on today's disks or the released ones."""

from contextlib import contextmanager
from pathlib import Path

import pytest

from host import Atari
from host.games.cribbage import Cribbage, Level
from host.games.table import Waiting
from host.games.whist import Whist
from host.machine.controls import Input
from host.play.choices import Choices
from host.play.steering import Steerer

RELEASED = Path(__file__).parents[2] / "released" / "disks"
on_each_version = pytest.mark.parametrize("version", ["today", "released"])


class Mouse:
    def __init__(self, game):
        self.game, self.atari = game, game.atari
        self.steerer = Steerer(game.atari)

    @property
    def choices(self):
        return Choices.of(self.atari)

    def run(self, frames=1, **held):
        for _ in range(frames):
            self.atari.hold(*self.steerer.next_input(Input(**held)))
            self.atari.run()

    def settle(self):
        while self.steerer.busy:
            self.run()

    def click(self, answer):
        self.steerer.click(*self.choices.boxes[answer].centre)
        self.settle()

    def type(self, digits):
        for digit in digits:
            assert self.steerer.digit(int(digit))
            self.run(3)

    def choose(self, answer=0):
        """Answers the waiting prompt, as `Table.choose` does."""
        prompt = (self.game.waiting, self.game.prompt_count)
        for _ in range(10):
            if self.choices:
                self.click(answer)
            else:
                self.steerer.click(0, 0)
                self.settle()
            if prompt != (self.game.waiting, self.game.prompt_count):
                assert self.game.answer == answer
                return
        raise AssertionError(f"clicks do not give the answer {answer}")

    def go_to(self, kind):
        """Plays on with the first choice that the game takes, as far as a kind of prompt."""
        self.game.run_to_prompt()
        for attempt in range(100):
            if self.game.waiting is kind:
                return
            cards = self.game.waiting is Waiting.CARD
            self.game.choose(attempt % len(self.choices.boxes) if cards else 0)
            self.game.run_to_prompt()
        raise AssertionError(f"there was no {kind.name} prompt")


@contextmanager
def mouse_at_menu(name, version="today", **machine):
    disk = name if version == "today" else RELEASED / f"{name}.atr"
    with Atari(disk, seed=1, **machine) as atari:
        game = Cribbage(atari) if name == "cribbage" else Whist(atari)
        game.run_to_prompt()
        yield Mouse(game)


@contextmanager
def mouse_at_peg(version="today", score=0):
    with mouse_at_menu("cribbage", version) as mouse:
        mouse.choose(Level.EXPERT)
        mouse.go_to(Waiting.PEG)
        mouse.atari.memory[mouse.atari.address("score")] = score
        mouse.run(30)
        yield mouse
