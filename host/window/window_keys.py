"""The keys that work on every screen: full screen, screenshots and the volume."""

import io
from collections.abc import Callable

import pygame

from host import UserError, folders
from host.files import write_numbered
from host.play import sound_level
from host.settings import Action
from host.window.display import Display
from host.window.speaker import Speaker

VOLUME_STEP = 10

_VOLUME_STEPS = {Action.LOUDER: VOLUME_STEP, Action.QUIETER: -VOLUME_STEP}

Say = Callable[[str], None]


class WindowKeys:
    def __init__(self, display: Display, speaker: Speaker, volume_setting: int) -> None:
        self._display = display
        self._speaker = speaker
        self._setting = volume_setting
        speaker.volume, speaker.muted = sound_level.recall(volume_setting)

    def obey(self, action: Action, name: str, notify: Say, report: Say) -> None:
        speaker = self._speaker
        if action is Action.FULL_SCREEN:
            self._display.toggle_full_screen()
        elif action is Action.SCREENSHOT:
            report(self._take_screenshot(name))
        elif action is Action.MUTE:
            speaker.muted = not speaker.muted
            notify(self._remember("Sound off" if speaker.muted else "Sound on"))
        elif action in _VOLUME_STEPS:
            speaker.volume = min(100, max(0, speaker.volume + _VOLUME_STEPS[action]))
            speaker.muted = False
            notify(self._remember(f"Volume {speaker.volume}%"))

    def _remember(self, news: str) -> str:
        level = sound_level.SoundLevel(self._speaker.volume, self._speaker.muted)
        try:
            sound_level.remember(level, self._setting)
        except UserError as error:
            return f"{news}, for this session only: {error}"
        return news

    def _take_screenshot(self, name: str) -> str:
        pygame.image.save(self._display.picture(), png := io.BytesIO(), "png")
        try:
            path = write_numbered(folders.screenshots(), name, ".png", png.getvalue())
        except UserError as error:
            return f"No screenshot was saved: {error}"
        return f"Screenshot saved as {path}"
