"""Where a click, a touch or a digit becomes pushes of the stick and a press of the trigger.

The game gets nothing else, and only a deliberate press answers a prompt (see attention.py).
web/steering.js does the same for the web page, and tests/steering.toml holds both to it.
"""

import math
from collections import deque
from dataclasses import dataclass
from typing import NamedTuple

from host.atari import Atari
from host.games.table import Waiting
from host.machine.controls import Input, Stick
from host.machine.driver import TAP_FRAMES
from host.play.attention import Attention
from host.play.choices import Box, Choices, Point

_NUMBER_FRAMES = 90  # a digit within this time of another belongs to the same number
_SWIPE = 12  # pixels of the picture: a press that travels further is no click
_PATIENCE = 30  # frames for the game to take a tap
_MOST_TAPS = 100
_MOST_QUEUED = 16  # frames: a spun wheel is not remembered for long
_RELEASED = Input()
_SIDEWAYS = int(Stick.LEFT | Stick.RIGHT)


class Aim(NamedTuple):
    """What a click would do."""

    box: Box
    """The item, card, hole or message that it is on."""
    answer: int
    confirms: bool


@dataclass
class _Press:
    serial: int
    point: Point
    is_swipe: bool = False


@dataclass
class _Goal:
    serial: int
    answer: int | None = None
    """None for wherever the cursor is."""
    confirms: bool = False
    taps: int = 0
    last_cursor: int | None = None
    """Where the cursor was when the latest tap began."""
    last_push: int = Stick.CENTRE
    expected: int | None = None
    """Where that tap should have taken it."""
    frames_waited: int = 0

    def next_push(self, choices: Choices, answer: int) -> int:
        """A peg that the player has tapped round a corner keeps its way until the stick turns."""
        has_strayed = choices.kind is Waiting.PEG and self.expected not in (None, choices.cursor)
        if has_strayed and self.last_push & _SIDEWAYS:
            self.last_push, self.expected = self.last_push ^ _SIDEWAYS, None
        elif answer > choices.cursor:
            self.last_push, self.expected = choices.onwards, choices.cursor + 1
        else:
            self.last_push, self.expected = choices.back, choices.cursor - 1
        self.last_cursor, self.frames_waited = choices.cursor, 0
        return self.last_push


class Steerer:
    """Works the stick for the player. Pass every frame's input through `next_input`.

    A click is a `press` and a `lift`. They set a goal, which `_pursue` then taps towards.
    """

    def __init__(self, atari: Atari) -> None:
        self.attention = Attention()
        self._atari = atari
        self._goal: _Goal | None = None
        self._queued: deque[Input] = deque()
        self._press: _Press | None = None
        self._pointed = (-1, -1)  # the prompt and the answer
        self._typed = (-1, 0, 0.0)  # the prompt, the number so far, and when
        self._click_frames, self._trigger_hurries = 0, False
        self._held = self._sent = _RELEASED

    @property
    def is_busy(self) -> bool:
        return bool(self._goal or self._queued or self._click_frames)

    def prompt(self) -> Choices | None:
        """The prompt that is waiting, unless its answer is already on the way."""
        choices, goal = Choices.of(self._atari), self._goal
        if choices and goal and goal.confirms and goal.serial == choices.serial:
            choices = None
        self.attention.show(choices)
        return choices

    def aim(self, point: Point) -> Aim | None:
        """What a click would choose. A hole only moves the peg, and the message confirms it."""
        if not (choices := self.prompt()):
            return None
        is_peg, answer = choices.kind is Waiting.PEG, choices.at(point)
        if is_peg and choices.message.holds(point):
            return Aim(choices.message, self._heading(choices), True)
        return None if answer is None else Aim(choices.boxes[answer], answer, not is_peg)

    def press(self, point: Point) -> None:
        """A finger or a button comes down. With no prompt on show, that hurries the game."""
        choices, is_admitted = self.prompt(), self.attention.admits_press(point)
        self._press = _Press(choices.serial, point) if choices and is_admitted else None
        if not choices:
            self._click_frames = TAP_FRAMES

    def slide(self, point: Point) -> None:
        """It moves while it is down. Along a hand of cards, the cursor follows."""
        if (press := self._press) and (choices := self.prompt()) and choices.serial == press.serial:
            press.is_swipe |= math.dist(point, press.point) > _SWIPE
            if press.is_swipe and choices.kind is Waiting.CARD:
                self._point_at(choices, choices.at(point))

    def lift(self, is_finger: bool = False) -> None:
        """It lifts, and chooses what it came down on.

        A finger may land where it did not mean to, so it confirms only a peg that has been placed.
        """
        press, self._press, choices = self._press, None, self.prompt()
        if not (press and choices and choices.serial == press.serial) or press.is_swipe:
            return
        aim = self.aim(press.point)
        if choices.kind is Waiting.TRIGGER:
            self._goal_at(choices).confirms = True
        elif aim and not aim.confirms:
            self._point_at(choices, aim.answer)
        elif aim:
            is_placed = self._pointed == (choices.serial, aim.answer)
            may_claim = is_placed or not is_finger
            if choices.kind is not Waiting.PEG or (may_claim and self.attention.admits_claim()):
                goal = self._goal_at(choices)
                goal.answer, goal.confirms = aim.answer, True

    def push(self, direction: Stick) -> None:
        """Tap the stick up or down, for a wheel or a second button. Up moves a live peg on."""
        choices = self.prompt()
        self.attention.note_push()
        if choices and choices.kind is Waiting.PEG:
            self._point_at(choices, self._heading(choices) + (1 if direction is Stick.UP else -1))
        elif not self._goal and len(self._queued) < _MOST_QUEUED:
            self._queued += TAP_FRAMES * [Input(stick=direction)] + TAP_FRAMES * [_RELEASED]

    def digit(self, digit: int) -> bool:
        """Move the peg by a number as it is typed, or point at the card or item with that number.

        Returns whether the game has a use for digits now.
        """
        choices, (serial, number, time) = self.prompt(), self._typed
        if self.attention.admits_digit() and choices:
            goes_on = serial == choices.serial and self.attention.now - time < _NUMBER_FRAMES
            longer = 10 * number + digit
            self._type(choices, longer if goes_on and longer <= choices.highest_number else digit)
        return bool(choices and choices.boxes)

    def rub_out(self) -> None:
        """Take the last digit off the number."""
        if choices := self.prompt():
            serial, number, _ = self._typed
            self._type(choices, number // 10 if serial == choices.serial else 0)

    def next_input(self, held: Input, speed: int = 1) -> Input:
        """What the Atari should get in the next frame, of which `speed` run in the time of one.

        The player's own stick takes over from a cursor that is only being pointed.
        """
        choices, earlier, self._held = self.prompt(), self._held, held
        if held.stick & ~earlier.stick:
            self.attention.note_push()
        if held.stick and not (self._goal and self._goal.confirms):
            self._goal = None
            self._queued.clear()
        self._trigger_hurries &= held.trigger
        if held.trigger and not earlier.trigger:
            self._trigger_hurries = not choices
            if self.attention.admits_press(None) and choices:
                self._goal_at(choices).confirms = True

        hurries = self._hurries(choices)
        stick = 0 if self._goal and self._goal.answer is not None else held.stick
        ours = self._queued.popleft() if self._queued else self._pursue()
        self._sent = held._replace(stick=stick | ours.stick, trigger=hurries or ours.trigger)
        self.attention.now += 1 / speed
        return self._sent

    def _hurries(self, choices: Choices | None) -> bool:
        """A press that hurries must not reach a prompt, even one that opens in this very frame."""
        hurries = self._trigger_hurries or self._click_frames > 0
        self._click_frames = max(0, self._click_frames - 1)
        begins = hurries and not self._sent.trigger
        if self._goal or (begins and (choices or self._is_about_to_prompt())):
            self._click_frames, self._trigger_hurries, hurries = 0, False, False
        return hurries

    def _is_about_to_prompt(self) -> bool:
        return self._atari.game is not None and self._atari.would_change("prompt_count")

    def _heading(self, choices: Choices) -> int:
        """Where the cursor is, or is on its way to."""
        answer = self._goal.answer if self._goal and self._goal.serial == choices.serial else None
        return choices.cursor if answer is None else answer

    def _goal_at(self, choices: Choices) -> _Goal:
        if not (self._goal and self._goal.serial == choices.serial):
            self._goal = _Goal(choices.serial)
        return self._goal

    def _point_at(self, choices: Choices, answer: int | None) -> None:
        if answer is not None and 0 <= answer < len(choices.boxes):
            self._pointed = choices.serial, answer
            self.attention.note_placing()
            self._goal_at(choices).answer = answer

    def _type(self, choices: Choices, number: int) -> None:
        """A count that would pass the game hole stops there."""
        self._typed = choices.serial, number, self.attention.now
        is_peg = choices.kind is Waiting.PEG
        self._point_at(choices, min(number, len(choices.boxes) - 1) if is_peg else number - 1)

    def _pursue(self) -> Input:
        """Tap, let go, and see where the cursor went before tapping again."""
        goal = self._goal
        choices = Choices.of(self._atari) if goal else None
        if not (goal and choices and choices.serial == goal.serial and goal.taps < _MOST_TAPS):
            self._goal = None
            return _RELEASED
        if choices.cursor == goal.last_cursor and goal.frames_waited < _PATIENCE:
            goal.frames_waited += 1
            return _RELEASED
        if goal.answer is not None and goal.answer != choices.cursor:
            tap = Input(stick=goal.next_push(choices, goal.answer))
        elif goal.confirms:
            goal.last_cursor, tap = None, Input(trigger=True)
        else:
            self._goal = None
            return _RELEASED
        goal.taps += 1
        self._queued.append(_RELEASED)
        return tap
