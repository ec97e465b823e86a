"""Gamepads and USB sticks: any number, coming and going, all driving port 1."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field

import pygame
from pygame._sdl2 import controller

from host.play.switches import Switches
from host.settings import Action

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: Action.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Action.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Action.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Action.RIGHT,
    pygame.CONTROLLER_BUTTON_A: Action.FIRE,
    pygame.CONTROLLER_BUTTON_B: Action.FIRE,
    pygame.CONTROLLER_BUTTON_X: Action.FIRE,
    pygame.CONTROLLER_BUTTON_Y: Action.FIRE,
    pygame.CONTROLLER_BUTTON_START: Action.PAUSE,
    pygame.CONTROLLER_BUTTON_BACK: Action.START,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Action.REWIND,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Action.FAST_FORWARD,
}
_AXES = {0: (Action.LEFT, Action.RIGHT), 1: (Action.UP, Action.DOWN)}
_FULL_TILT = 32768
# A pushed stick must come back this far inside the dead zone, so that jitter is not a tap.
_RELEASE_FRACTION = 0.75

_MAPPED_EVENTS = (
    pygame.CONTROLLERBUTTONDOWN,
    pygame.CONTROLLERBUTTONUP,
    pygame.CONTROLLERAXISMOTION,
)
_RAW_EVENTS = (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYAXISMOTION, pygame.JOYHATMOTION)


@dataclass(frozen=True)
class _Pad:
    name: str
    joystick: pygame.joystick.JoystickType
    mapping: controller.Controller | None
    centred_axes: set[int] = field(default_factory=set)


class Pads:
    """Reads a pad through SDL's mapping for it, or else as a hat, two axes and fire buttons."""

    def __init__(self, switches: Switches, dead_zone: int) -> None:
        pygame.joystick.init()
        controller.init()
        self._switches = switches
        self._dead_zone = dead_zone / 100
        self._pads: dict[int, _Pad] = {}

    def handle(self, event: pygame.Event) -> str | None:
        """Act on an event if it is a pad's. Returns news of one that came or went."""
        if event.type == pygame.JOYDEVICEADDED:
            return self._plug(event.device_index)
        if event.type == pygame.JOYDEVICEREMOVED:
            return self._unplug(event.instance_id)
        if event.type in _MAPPED_EVENTS + _RAW_EVENTS:
            pad = self._pads.get(event.instance_id)
            # A mapped pad reports everything twice, once in each form.
            if pad and (pad.mapping is not None) == (event.type in _MAPPED_EVENTS):
                self._read(event.instance_id, event)
        return None

    def close(self) -> None:
        for instance in list(self._pads):
            self._unplug(instance)
        controller.quit()

    def _plug(self, index: int) -> str | None:
        try:
            joystick = pygame.joystick.Joystick(index)
            if joystick.get_instance_id() in self._pads:
                return None
            mapping = controller.Controller(index) if controller.is_controller(index) else None
        except pygame.error:  # It has already gone again.
            return None
        pad = _Pad(joystick.get_name() or "A gamepad", joystick, mapping)
        self._pads[joystick.get_instance_id()] = pad
        return f"{pad.name} is connected"

    def _unplug(self, instance: int) -> str | None:
        pad = self._pads.pop(instance, None)
        if pad is None:
            return None
        self._switches.release_device(instance)
        if pad.mapping is not None:
            pad.mapping.quit()
        pad.joystick.quit()
        return f"{pad.name} is unplugged"

    def _read(self, pad: int, event: pygame.Event) -> None:
        match event.type:
            case pygame.CONTROLLERBUTTONDOWN:
                self._switches.set(pad, event.button, _BUTTONS.get(event.button))
            case pygame.JOYBUTTONDOWN:
                self._switches.set(pad, event.button, Action.FIRE)
            case pygame.CONTROLLERBUTTONUP | pygame.JOYBUTTONUP:
                self._switches.set(pad, event.button, None)
            case pygame.CONTROLLERAXISMOTION:
                self._tilt(pad, "stick", [(event.axis, event.value / _FULL_TILT)])
            case pygame.JOYAXISMOTION:
                # Pedals and throttles rest at one end. Only an axis that centres is a stick's.
                centred = self._pads[pad].centred_axes
                if abs(event.value) <= self._dead_zone:
                    centred.add(event.axis)
                if event.axis in centred:
                    self._tilt(pad, "stick", [(event.axis, event.value)])
            case pygame.JOYHATMOTION:
                right, up = event.value
                self._tilt(pad, ("hat", event.hat), enumerate((right, -up)))

    def _tilt(self, pad: int, part: Hashable, tilts: Iterable[tuple[int, float]]) -> None:
        for axis, tilt in tilts:
            if axis in _AXES:
                action = _AXES[axis][tilt > 0]
                pushed = self._switches.action_of(pad, (part, axis)) is action
                threshold = self._dead_zone * (_RELEASE_FRACTION if pushed else 1)
                self._switches.set(pad, (part, axis), action if abs(tilt) > threshold else None)
