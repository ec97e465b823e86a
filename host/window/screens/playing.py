"""The screen on which a session is played, and its pause menu."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import pygame

from host import Crashed, UserError, catalogue
from host.play.session import Session
from host.settings import Action
from host.study.record.base import Record
from host.window.loop import Screen, Tick, Window
from host.window.overlays import Hint
from host.window.screens.clipboard import copy_screen, paste
from host.window.screens.menus import Choices, HelpScreen, MenuScreen, nothing
from host.window.screens.rules import show_rules
from host.window.screens.running import Controlled

if TYPE_CHECKING:
    from host.play.tutoring import Tutoring

REWIND_STEP_FRAMES = 8
CATCH_UP_FRAMES = 300  # Judging older games waits until the launch is over.
REVIEW = "Review this game"
NEWCOMERS = "New here? Get some help"

_UP_AND_DOWN = (Action.UP, Action.DOWN)

Switch = Callable[["Playing", catalogue.Program], None]
"""Ends this screen, and starts another program in the same window."""


class Playing(Controlled):
    def __init__(self, window: Window, session: Session, switch: Switch) -> None:
        super().__init__(window, session.atari)
        self.session = session
        self._switch = switch
        self._polls = 0
        self._tutoring: Tutoring | None = None
        self._set_tutor(session.preferences.now.tutor)

    def offer(self) -> tuple[str, Callable[[], None]] | None:
        """The button under the picture, which a push to the right chooses too."""
        session = self.session
        if session.recorder.at_result:
            return REVIEW, self._review
        is_new = session.view and session.request.source not in session.preferences.now.options
        return (NEWCOMERS, self._offer_help) if is_new and session.recorder.at_menu else None

    def hints(self) -> tuple[Hint, ...]:
        hints = super().hints()
        if not (offer := self.offer()):
            return hints
        button = self.window.bindings.hint(offer[0], Action.RIGHT)
        return replace(button, stands_out=True), *hints[:3]

    def handle(self, event: pygame.Event) -> None:
        is_click = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if is_click and self.window.display.is_on_strip_button(event.pos):
            self.window.switches.tap(Action.RIGHT)
        else:
            super().handle(event)

    def step(self, tick: Tick) -> None:
        window, presses = self.window, tick.presses
        if Action.TYPING in presses:
            window.keyboard.toggle_typing()
        if Action.BREAK in presses:
            window.keyboard.press_break()
        if Action.COPY in presses:
            copy_screen(window)
        if Action.PASTE in presses:
            paste(window, self.session)
        elif _is_straight_right(window, presses) and (offer := self.offer()):
            offer[1]()
        elif Action.REWIND in presses:
            window.push(Rewinding(window, self.session), keep_held=True)
        elif Action.RESET in presses:
            self._end_game("RESET", self.session.reset)
        else:
            super().step(tick)

    def poll(self) -> None:
        self._polls += 1
        if self._polls == CATCH_UP_FRAMES and self.atari.game:
            self.session.history_writer.catch_up()
        self.session.history_writer.tell()

    def run_frame(self) -> bool:
        try:
            self.session.advance(self.next_input())
        except Crashed as crash:
            self.window.push(CrashMenu(self.window, self.session, crash))
            return False
        if self._tutoring and (page := self._tutoring.look()):
            from host.window.screens.tutor import TutorScreen

            self.window.push(TutorScreen(self.window, page, self._tutoring, self._toggle_tutor))
            return False
        return True

    def pause(self) -> None:
        window, game = self.window, catalogue.PROGRAMS.get(self.atari.game or "")
        choices: dict[str, Callable[[], object]] = {"Continue": nothing}
        if games := self._games():
            recorder = self.session.recorder
            is_on_show = recorder.at_result or (recorder.in_game and not games[-1].finished)
            label = REVIEW if is_on_show else "Review the last game"
            choices[label] = self._review
        if game and game is self.session.request.program:
            choices["New game"] = partial(self._end_game, "New game", self.session.restart)
        if game:
            choices["Rules"] = partial(show_rules, window, game)
            choices["Practice and the daily deal"] = partial(self._study, "practice")
            choices["History"] = partial(self._study, "history")
            choices[self._tutor_label] = self._toggle_tutor
        else:
            choices["Paste"] = partial(paste, window, self.session)
            choices["Copy the screen's text"] = partial(copy_screen, window)
        choices["Other games"] = self._offer_other_games
        choices["Controls"] = lambda: window.push(HelpScreen(window))
        choices["Save and quit"] = self._save_and_quit
        window.push(MenuScreen(window, "Paused", "", choices, "Continue", ("History", "Controls")))

    def take_close(self) -> bool:
        self._save_and_quit()
        return True

    def close(self) -> None:
        self._set_tutor(False)
        self.session.finish()

    @property
    def _tutor_label(self) -> str:
        return f"Turn the tutor {'off' if self._tutoring else 'on'}"

    def _toggle_tutor(self) -> None:
        self.session.preferences.set_tutor(is_on := not self._tutoring)
        self._set_tutor(is_on)
        self.window.notify("The tutor will stop you at a blunder" if is_on else "The tutor is off")

    def _set_tutor(self, is_on: bool) -> None:
        if self._tutoring:
            self._tutoring.close()
        self._tutoring = None
        if is_on:
            from host.play.tutoring import Tutoring  # A launch does not wait for the study.

            self._tutoring = Tutoring(self.session)

    def _offer_help(self) -> None:
        """It is offered until the player first begins a game on this disk."""

        def choose(change: Callable[[], None]) -> None:
            change()
            self._offer_help()

        choices = {self._tutor_label: partial(choose, self._toggle_tutor)}
        if (view := self.session.view) and view.options.get("counting") == "original":
            count = partial(view.set_options, {"counting": "automatic"})
            choices["Count my points for me"] = partial(choose, count)
        detail = "The tutor guides a first game, and stops you at a blunder"
        self.window.push(
            MenuScreen(self.window, "Some help", detail, {**choices, "Done": nothing}, "Done")
        )

    def _games(self) -> list[Record]:
        return [record for record in self.session.recorder.games() if record.has_a_choice]

    def _review(self) -> None:
        if self._games():
            self._study("review")
        else:
            self.window.notify("This game's past was not kept, so it cannot be reviewed")

    def _study(self, link: str) -> None:
        from host.window.screens.studying import study_beside  # A launch does not wait for it.

        self.window.push(study_beside(self.window, self.session, self._games(), link))

    def _save_and_quit(self) -> None:
        window = self.window
        try:
            self.session.save()
        except UserError as error:
            window.report(f"The window stays open, since {error}")
            window.push(NotSavedMenu(window, self._save_and_quit))
        else:
            window.quit()

    def _end_game(self, action: str, act: Callable[[], None]) -> None:
        """Ask first, if that would cut a game short."""
        self.session.end_decided_game()
        if not self.session.recorder.in_game:
            act()
            return
        choices = {"Keep playing": nothing, action: act}
        detail = "The game in progress will end, with no winner"
        self.window.push(MenuScreen(self.window, "End this game?", detail, choices, "Keep playing"))

    def _offer_other_games(self) -> None:
        others = [*catalogue.GAME_DISKS, catalogue.BASIC]
        choices: Choices = {
            **{
                program.title: partial(self._switch_to, program)
                for program in others
                if program is not self.session.request.program
            },
            "Back": self.pause,
        }
        detail = "This one is saved, and waits for you"
        self.window.push(MenuScreen(self.window, "Other games", detail, choices, "Back"))

    def _switch_to(self, program: catalogue.Program) -> None:
        try:
            self.session.save()
            self._switch(self, program)
        except UserError as error:
            self.window.report(f"{program.title} was not opened: {error}")


def _is_straight_right(window: Window, presses: list[Action]) -> bool:
    """A stick that slips sideways on its way up or down a menu means nothing by it."""
    is_slanting = any(way in presses or window.switches.is_held(way) for way in _UP_AND_DOWN)
    return Action.RIGHT in presses and not is_slanting


class Rewinding(Screen):
    """One step for a tap, and more for as long as the key is held."""

    takes_keys = True

    def __init__(self, window: Window, session: Session) -> None:
        super().__init__(window)
        self._session = session
        self._frames = 0
        window.keyboard.release_all()
        session.rewind()

    def hints(self) -> tuple[Hint, ...]:
        return ()

    def status(self) -> str:
        if self._session.is_at_last_write:
            return "Rewinding stops here, where your disk was written"
        return "Rewinding"

    def step(self, tick: Tick) -> None:
        self._frames += 1
        if not self.window.switches.is_held(Action.REWIND):
            self.leave()
        elif self._frames % REWIND_STEP_FRAMES == 0:
            self._session.rewind()


class NotSavedMenu(MenuScreen):
    """The player has been warned, so now the close button closes."""

    def __init__(self, window: Window, try_again: Callable[[], None]) -> None:
        choices = {"Keep playing": nothing, "Try again": try_again, "Quit": window.quit}
        detail = "If you quit now, what was not written is lost"
        super().__init__(window, "Not saved", detail, choices, "Keep playing")

    def take_close(self) -> bool:
        self.window.quit()
        return True


class CrashMenu(MenuScreen):
    """Unless the player goes on, the crash is the program's failure."""

    def __init__(self, window: Window, session: Session, crash: Crashed) -> None:
        choices = {"Rewind": session.rewind, "RESET": session.reset, "Quit": window.quit}
        super().__init__(window, "Crashed", str(crash), choices, stays_for=("Quit",))
        self._crash = crash

    def close(self) -> None:
        if self.window.is_closing:
            raise self._crash
