"""The volume and the mute, remembered in a file of ours so that the user's settings stay theirs."""

import json
from contextlib import suppress
from typing import NamedTuple

from host import UserError, folders
from host.files import make_folder, read_file, write_output

VERSION = 1
_MOST_BYTES = 1024


class SoundLevel(NamedTuple):
    volume: int
    muted: bool = False


def recall(setting: int) -> SoundLevel:
    """The level last chosen, unless the volume in the settings has been changed since."""
    with suppress(KeyError, TypeError, UserError, ValueError):
        kept = json.loads(read_file(folders.sound_file(), _MOST_BYTES, "a sound level"))
        if (kept["version"], kept["setting"]) == (VERSION, setting):
            return SoundLevel(range(101).index(kept["volume"]), bool(kept["muted"]))
    return SoundLevel(setting)


def remember(level: SoundLevel, setting: int) -> None:
    kept = {"version": VERSION, "setting": setting, **level._asdict()}
    make_folder(folders.sound_file().parent)
    write_output(folders.sound_file(), json.dumps(kept).encode(), None)
