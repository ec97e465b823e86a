"""Two windows, outside changes, rewinds, failed writes and kills, in a random order."""

import errno
import gc
import os
import re
from contextlib import suppress
from itertools import count
from pathlib import Path
from random import Random

import pytest

from host import UserError, saves
from host.recording import Recording
from tests.host.play.sitting import Sitting, files_on, put


class Killed(BaseException):
    pass


class Storage:
    """From some operation on, each one fails; or the process is dead, and none happens."""

    def __init__(self, monkeypatch):
        self.left, self.failure = None, None
        for name in ("fsync", "replace", "rename", "unlink"):
            monkeypatch.setattr(os, name, self._faulty(getattr(os, name)))

    def _faulty(self, operation):
        def attempt(*arguments, **keywords):
            if self.left is not None:
                self.left -= 1
                if self.left < 0:
                    raise self.failure
            return operation(*arguments, **keywords)

        return attempt


class Story:
    def __init__(self, disk, source, chance, storage):
        self.disk, self.source, self.chance, self.storage = disk, source, chance, storage
        self.windows = [None, None]
        self.promised, self.reported_paths = set(), set()
        self.names = (f"F{number}" for number in count())

    def act(self):
        place, chance = self.chance.randrange(2), self.chance
        if self.windows[place] is None:
            self.windows[place] = self.open()
        window = self.windows[place]
        trouble = chance.choice([None, None, None, OSError(errno.ENOSPC, "full"), Killed()])
        if trouble:
            self.storage.left, self.storage.failure = chance.randrange(8), trouble
        try:
            chance.choice([self.store] * 3 + [self.rewind, self.change_outside, self.close])(window)
        except Killed:
            self.windows[place] = None
        self.storage.left = None
        self.note_promises(window)
        del window, trouble
        self.storage.failure = None
        gc.collect()  # A dead process holds no locks.

    def open(self):
        options = {"write": self.source != "basic", "record": self.disk.with_name("game.rec")}
        if self.chance.random() < 0.7:
            with suppress(IndexError, UserError):  # No such offer, or one that cannot be recorded.
                return Sitting(self.source, resume=self.chance.choice([0, 0, 1]), **options)
        gc.collect()
        return Sitting(self.source, **options)

    def store(self, window):
        window.enter("\x1b")  # Whatever a rewind has left half typed is entered, and refused.
        window.store(next(self.names))

    def rewind(self, window):
        window.rewind(self.chance.choice([1, 4, 50]))
        window.wait()

    def change_outside(self, _window):
        put(self.disk, name := next(self.names))
        self.promised.add(name)

    def close(self, window):
        self.windows[self.windows.index(window)] = None
        with suppress(UserError):
            window.session.finish()

    def note_promises(self, window):
        while window.said:
            if found := re.search(r"(?:Wrote|ours is now|kept as) (.*\.atr)", window.said.pop()):
                self.reported_paths.add(Path(found[1]))
                self.promised |= files_on(found[1])


@pytest.mark.parametrize("seed", range(4))
def test_whatever_was_reported_as_written_can_still_be_found(disk, home, monkeypatch, seed):
    source = "basic" if seed % 2 else disk
    if source == "basic":
        Sitting(source).session.finish()
        disk = home / "disks" / "basic.atr"
    story = Story(disk, source, Random(seed), Storage(monkeypatch))
    for _ in range(30):
        story.act()
        on_disks = [files_on(path) for path in {disk, *story.reported_paths}]
        assert story.promised <= set().union(*on_disks)
    assert len(story.promised) > 5
    assert len(story.reported_paths) > 1
    assert all(saves.read(path).machine.frame for path in home.rglob("*.save"))
    assert all(Recording.load(path).header.medium for path in disk.parent.glob("*.rec"))
