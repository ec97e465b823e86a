"""What the screens that fill the picture with a page share: the mouse, and the way back."""

import pygame

from host.settings import Action
from host.window.front import Screen, Tick
from host.window.screens.menus import HelpScreen


class PageScreen(Screen):
    """A target is one of the places that its panel returns, by number."""

    _clicked: int | None = None

    def point_at(self, target: int) -> None:
        """The mouse has moved over a target."""

    def click(self, target: int) -> None:
        raise NotImplementedError

    def press(self, action: Action) -> None:
        """The stick has been pushed, or the trigger pressed. The wheel pushes left and right."""
        raise NotImplementedError

    def handle(self, event: pygame.Event) -> None:
        button_at, tap = self.front.display.button_at, self.front.switches.tap
        if event.type == pygame.MOUSEWHEEL and event.y:
            tap(Action.LEFT if event.y > 0 else Action.RIGHT)
        elif event.type == pygame.MOUSEMOTION and event.rel != (0, 0):
            if (target := button_at(event.pos)) is not None:
                self.point_at(target)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            tap(Action.PAUSE)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._clicked = button_at(event.pos)

    def step(self, tick: Tick) -> None:
        """Whatever may lead to another screen is the last thing done."""
        clicked, self._clicked = self._clicked, None
        if clicked is not None:
            return self.click(clicked)
        for action in tick.presses:
            if action is Action.PAUSE:
                return self.leave()
            if action is Action.HELP:
                return self.front.push(HelpScreen(self.front))
            self.press(action)
            if action is Action.FIRE:
                break
        return None
