"""What the player is holding, on every device at once, and how the Atari gets to see it."""

from collections import deque
from collections.abc import Hashable

from host.settings import Action

HOLD_FRAMES = 2
MAX_QUEUED_CHANGES = 64

_OPPOSITES = {
    Action.UP: Action.DOWN,
    Action.DOWN: Action.UP,
    Action.LEFT: Action.RIGHT,
    Action.RIGHT: Action.LEFT,
}
WIRED = frozenset({*_OPPOSITES, Action.FIRE, Action.START, Action.SELECT, Action.OPTION})


class Switches:
    """Each change of the WIRED actions is queued, so that the shortest tap lasts HOLD_FRAMES."""

    def __init__(self) -> None:
        self._held: dict[tuple[Hashable, Hashable], Action] = {}
        self._presses: list[Action] = []
        self._changes: deque[frozenset[Action]] = deque(maxlen=MAX_QUEUED_CHANGES)
        self._shown: frozenset[Action] = frozenset()
        self._frames_shown = HOLD_FRAMES

    def set(self, device: Hashable, control: Hashable, action: Action | None) -> None:
        """Say what one control of one device is now doing: None when it is let go."""
        if self.action_of(device, control) is action:
            return
        self._held.pop((device, control), None)
        if action is not None:
            self._held[device, control] = action
            self._presses.append(action)
        wired = self._wired()
        if wired != (self._changes[-1] if self._changes else self._shown):
            self._changes.append(wired)

    def tap(self, action: Action) -> None:
        """A press that comes from no switch, such as a click on a menu."""
        self._presses.append(action)

    def action_of(self, device: Hashable, control: Hashable) -> Action | None:
        return self._held.get((device, control))

    def is_held(self, action: Action) -> bool:
        return action in self._held.values()

    def release_device(self, device: Hashable) -> None:
        for owner, control in list(self._held):
            if owner == device:
                self.set(owner, control, None)

    def release_all(self) -> None:
        """Let go of everything at once, and forget what the Atari has not yet seen."""
        self._held.clear()
        self._changes.clear()
        self._shown = frozenset()

    def take_presses(self) -> list[Action]:
        """The actions that have begun since the last call."""
        presses, self._presses = self._presses, []
        return presses

    def next_frame(self) -> frozenset[Action]:
        """The WIRED actions that the Atari should see for one frame."""
        if self._changes and self._frames_shown >= HOLD_FRAMES:
            self._shown, self._frames_shown = self._changes.popleft(), 0
        self._frames_shown += 1
        return self._shown

    def _wired(self) -> frozenset[Action]:
        """No real stick points both ways, so the later of two opposites wins."""
        wired: frozenset[Action] = frozenset()
        for action in self._held.values():
            wired = wired - {_OPPOSITES.get(action)} | {action}
        return wired & WIRED
