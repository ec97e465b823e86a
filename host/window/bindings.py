"""Which key does what, and how that is explained to the player."""

import sys
from collections.abc import Container, Mapping

import pygame

from host import folders
from host.errors import suggestion
from host.settings import DEFAULT_KEYS, Action, SettingError
from host.window.overlays import Help, Hint, Section

_STICK = (Action.LEFT, Action.UP, Action.DOWN, Action.RIGHT)
_SHORTCUT_KEY = "Cmd" if sys.platform == "darwin" else "Ctrl"
_PASTE = Hint((_SHORTCUT_KEY, "V"), "Paste")
_OTHER_SPELLINGS = {
    "esc": "escape",
    "enter": "return",
    "page up": "pageup",
    "page down": "pagedown",
    "caps lock": "capslock",
}


class Bindings:
    """Each key has one action at most. A key that the player binds loses its default one."""

    def __init__(self, chosen: Mapping[Action, tuple[str, ...]]) -> None:
        self._actions: dict[int, Action] = {}
        for action, names in chosen.items():
            for name in names:
                owner = self._actions.setdefault(_key_code(name), action)
                if owner is not action:
                    raise SettingError(f"the key '{name}' is given to both {owner} and {action}")
        for action, names in DEFAULT_KEYS.items():
            for name in () if action in chosen else names:
                self._actions.setdefault(_key_code(name), action)

    def action(self, key: int) -> Action | None:
        return self._actions.get(key)

    def hint(self, meaning: str, *actions: Action, without: Container[int] = ()) -> Hint:
        """The first key of each action, passing over some."""
        firsts = {a: key for key, a in reversed(self._actions.items()) if key not in without}
        return Hint(tuple(_key_name(firsts[a]) for a in actions if a in firsts), meaning)

    def playing_hints(self) -> tuple[Hint, ...]:
        return (
            *self._stick_hints(),
            self.hint("Pause", Action.PAUSE),
            self.hint("Rewind", Action.REWIND),
            self.hint("All controls", Action.HELP),
        )

    def typing_hints(self, typing_keys: Container[int]) -> tuple[Hint, ...]:
        return (
            self.hint("Switch to joystick", Action.TYPING),
            _PASTE,
            self.hint("BREAK", Action.BREAK, without=typing_keys),
            self.hint("RESET", Action.RESET, without=typing_keys),
            self.hint("Menu", Action.PAUSE, without=typing_keys),
            self.hint("All controls", Action.HELP, without=typing_keys),
        )

    def menu_hints(self) -> tuple[Hint, ...]:
        return self.hint("Move", Action.UP, Action.DOWN), self.hint("Choose", Action.FIRE)

    def _stick_hints(self) -> tuple[Hint, ...]:
        return self.hint("Stick", *_STICK), self.hint("Fire", Action.FIRE)

    def help(self) -> Help:
        hint = self.hint
        atari = (
            hint("OPTION", Action.OPTION),
            hint("SELECT", Action.SELECT),
            hint("START", Action.START),
            hint("RESET", Action.RESET),
            hint("BREAK", Action.BREAK),
            hint("Typing mode, on and off", Action.TYPING),
            Hint(("CapsLock", "End"), "CAPS, inverse"),
            Hint(("Home",), "CLEAR"),
        )
        play = (
            hint("Pause", Action.PAUSE),
            hint("Rewind (hold)", Action.REWIND),
            hint("Fast-forward (hold)", Action.FAST_FORWARD),
            hint("Volume", Action.QUIETER, Action.LOUDER),
            hint("Mute", Action.MUTE),
            hint("Full screen", Action.FULL_SCREEN),
            hint("Screenshot", Action.SCREENSHOT),
            Hint((_SHORTCUT_KEY, "C", "V"), "Copy, paste"),
        )
        pad = (
            Hint(("A", "B", "X", "Y"), "Fire"),
            Hint(("Start",), "Pause"),
            Hint(("L", "R"), "Rewind, fast-forward"),
        )
        mouse = (
            Hint(("Click",), "A card, item or hole"),
            Hint(("Right-click",), "Hint"),
            Hint(("0-9",), "Peg so many"),
        )
        joystick = Section("Joystick and mouse", (*self._stick_hints(), *mouse))
        return Help(
            (
                (joystick, Section("Atari keyboard", atari)),
                (Section("Playing", play), Section("Any gamepad", pad)),
            ),
            f"Change the keys in {folders.settings_file()}",
        )


def _key_name(key: int) -> str:
    return pygame.key.name(key, use_compat=False)


def _key_code(name: str) -> int:
    spelling = name.strip().lower()
    try:
        return pygame.key.key_code(_OTHER_SPELLINGS.get(spelling, spelling))
    except ValueError:
        known = (_key_name(key).lower() for n, key in vars(pygame).items() if n.startswith("K_"))
        raise SettingError(f"there is no key '{name}'{suggestion(name, known)}") from None
