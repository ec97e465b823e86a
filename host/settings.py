"""The player's settings file. docs/playing.md describes it."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from enum import StrEnum, auto
from pathlib import Path
from typing import Any

from host import folders
from host.errors import UserError, suggestion
from host.formats.text import plain_text
from host.machine.setup import FRAME_RATES, RAM_SIZES

VERSION = 1
MAX_SETTINGS_BYTES = 64 * 1024


class Action(StrEnum):
    """Everything that a key or a pad's button can do, other than type."""

    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    FIRE = auto()
    START = auto()
    SELECT = auto()
    OPTION = auto()
    RESET = auto()
    BREAK = auto()
    TYPING = auto()
    HELP = auto()
    PAUSE = auto()
    REWIND = auto()
    FAST_FORWARD = auto()
    FULL_SCREEN = auto()
    SCREENSHOT = auto()
    MUTE = auto()
    LOUDER = auto()
    QUIETER = auto()
    PASTE = auto()
    COPY = auto()


DEFAULT_KEYS: Mapping[Action, tuple[str, ...]] = {
    Action.UP: ("Up",),
    Action.DOWN: ("Down",),
    Action.LEFT: ("Left",),
    Action.RIGHT: ("Right",),
    Action.FIRE: ("Space",),
    Action.HELP: ("F1",),
    Action.OPTION: ("F2",),
    Action.SELECT: ("F3",),
    Action.START: ("F4",),
    Action.RESET: ("F5",),
    Action.TYPING: ("F6",),
    Action.BREAK: ("F7",),
    Action.REWIND: ("F8",),
    Action.FAST_FORWARD: ("F9", "Tab"),
    Action.MUTE: ("F10",),
    Action.FULL_SCREEN: ("F11",),
    Action.SCREENSHOT: ("F12",),
    Action.PAUSE: ("Escape", "Pause"),
    Action.LOUDER: ("PageUp",),
    Action.QUIETER: ("PageDown",),
    Action.PASTE: (),  # Ctrl+V and Ctrl+C are not bindings, which have no modifiers.
    Action.COPY: (),
}


@dataclass(frozen=True)
class Settings:
    """`keys` holds only the player's own choices; the other actions keep DEFAULT_KEYS."""

    tv: str = "ntsc"
    model: str = "xl"
    scale: int = 3
    full_screen: bool = False
    pause_on_focus_loss: bool = True
    volume: int = 70
    dead_zone: int = 40
    keys: Mapping[Action, tuple[str, ...]] = field(default_factory=dict)


_CHOICES = {"tv": tuple(FRAME_RATES), "model": tuple(RAM_SIZES)}
_RANGES = {"scale": (1, 10), "volume": (0, 100), "dead_zone": (5, 95)}


class SettingError(UserError):
    """Something wrong in the settings file."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"{folders.settings_file()}: {cause}")


def load_settings() -> Settings:
    """The player's settings, or the defaults where there is no file."""
    path = folders.settings_file()
    if not path.exists():
        return Settings()
    table = _read_table(path)
    if (version := str(table.pop("version", VERSION))) != str(VERSION):
        raise SettingError(f"it is version {version}, and this program reads version {VERSION}")
    names = [setting.name for setting in fields(Settings)]
    return Settings(
        **{
            _known(name, names, "setting"): _checked(_plain(name), value)
            for name, value in table.items()
        }
    )


def _read_table(path: Path) -> dict[str, Any]:
    if not path.is_file():
        raise SettingError("it is not a file")
    if path.stat().st_size > MAX_SETTINGS_BYTES:
        raise SettingError(f"it is over {MAX_SETTINGS_BYTES // 1024} KB, so it is not settings")
    try:
        # Only comments can hold anything but ASCII, so a legacy code page does no harm.
        return tomllib.loads(plain_text(path.read_bytes()))
    except (ValueError, RecursionError) as error:
        raise SettingError(f"it is not valid TOML: {error}") from None


def _plain(name: str) -> str:
    return name.strip().lower().replace("-", "_")


def _known(name: str, names: list[str], kind: str) -> str:
    if _plain(name) not in names:
        raise SettingError(f"there is no {kind} '{name}'{suggestion(name, names)}")
    return _plain(name)


def _checked(name: str, value: object) -> Any:
    if name == "keys":
        return _checked_keys(value)
    if name in _CHOICES:
        if (choice := str(value).strip().lower()) not in _CHOICES[name]:
            raise SettingError(f"{name} is {value!r}; use {' or '.join(_CHOICES[name])}")
        return choice
    if name in _RANGES:
        low, high = _RANGES[name]
        if isinstance(value, str) and value.isdecimal() and len(value) <= len(str(high)):
            value = int(value)
        if type(value) is not int or not low <= value <= high:
            raise SettingError(f"{name} is {value!r}; use a whole number from {low} to {high}")
    elif not isinstance(value, bool):
        raise SettingError(f"{name} is {value!r}; use true or false")
    return value


def _checked_keys(table: object) -> dict[Action, tuple[str, ...]]:
    if not isinstance(table, dict):
        raise SettingError("keys must be a [keys] section")
    keys = {}
    for name, value in table.items():
        is_setting = _plain(name) in (setting.name for setting in fields(Settings))
        if is_setting and (_plain(name) != Action.FULL_SCREEN or isinstance(value, bool)):
            raise SettingError(f"{name} must come before the [keys] section")
        action = Action(_known(name, list(Action), "action"))
        names = value if isinstance(value, list) else [value]
        if not all(isinstance(key, str) for key in names):
            raise SettingError(f'keys.{name} is {value!r}; use names in quotes, such as "W"')
        keys[action] = tuple(names)
    return keys
