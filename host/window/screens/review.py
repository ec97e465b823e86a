"""The review in the window: the wait for the coach, the summary, and each decision."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial

from host import Atari, UserError
from host.games.record import GameRecord
from host.play.practice import DealStarts, exercises
from host.play.session import Session
from host.review.judge import can_be_reviewed, judge
from host.review.judgement import Review
from host.settings import Action, load_settings
from host.window.front import Front, Screen, Tick, open_front
from host.window.overlays import Hint, Menu, Panel
from host.window.review.decision import DecisionPage
from host.window.review.luck import LuckPage
from host.window.review.summary import SummaryPage, featured
from host.window.screens.pages import PageScreen
from host.window.screens.practice import practise

Act = Callable[[], object]
Buttons = dict[str, Act]

_ACROSS = {Action.LEFT: -1, Action.RIGHT: 1}
_DOWN = {Action.UP: -1, Action.DOWN: 1}
_FRAMES_A_DOT = 15
_DOTS = 3
_REPEAT_AFTER, _REPEAT_EVERY = 24, 6


@dataclass
class Shelf:
    """The games that can be gone over, oldest first."""

    records: Sequence[GameRecord]
    way_out: str
    """The words on the button that ends the review."""
    starts: DealStarts | None = None
    """For a session's own games, whose deals can be played again."""
    reviews: dict[int, Review] = field(default_factory=dict)


def show_review(front: Front, shelf: Shelf, place: int | None = None) -> None:
    """Open the review of one of the games, or of the last."""
    place = len(shelf.records) - 1 if place is None else place
    front.push((Summary if place in shelf.reviews else Judging)(front, shelf, place))


def games_to_review(session: Session) -> list[GameRecord]:
    return [record for record in session.log.games() if can_be_reviewed(record)]


def review_session(front: Front, session: Session) -> None:
    if records := games_to_review(session):
        show_review(front, Shelf(records, "Back to the game", session.deals))
    else:
        front.notify("This game's past was not kept, so it cannot be reviewed")


def watch_reviews(reviews: Sequence[Review], title: str) -> None:
    """A window with nothing but the review in it."""
    shelf = Shelf([each.record for each in reviews], "Close", reviews=dict(enumerate(reviews)))
    with Atari() as atari, open_front(atari, "review", title, load_settings()) as front:
        show_review(front, shelf)
        front.run()


class Judging(Screen):
    """The judge works on another thread, so that the window stays alive."""

    def __init__(self, front: Front, shelf: Shelf, place: int) -> None:
        super().__init__(front)
        self._shelf, self._place, self._frames = shelf, place, 0
        pool = ThreadPoolExecutor(1)
        self._review = pool.submit(judge, shelf.records[place])
        pool.shutdown(wait=False)

    def hints(self) -> tuple[Hint, ...]:
        return (self.front.bindings.hint("Cancel", Action.PAUSE),)

    def panel(self) -> Panel:
        dots = "  ".join("\N{BULLET}" * (1 + self._frames // _FRAMES_A_DOT % _DOTS))
        return Menu("Going over the game", dots)

    def step(self, tick: Tick) -> None:
        self._frames += 1
        if Action.PAUSE in tick.presses:
            self.leave()
        elif self._review.done():
            self.leave()
            try:
                self._shelf.reviews[self._place] = self._review.result()
            except UserError as error:
                self.front.report(f"The game cannot be reviewed: {error}")
            else:
                show_review(self.front, self._shelf, self._place)


class Summary(PageScreen):
    """Left and right go along the tiles and then the buttons. Up and down go between the rows."""

    def __init__(self, front: Front, shelf: Shelf, place: int) -> None:
        super().__init__(front)
        self._shelf, self._review = shelf, shelf.reviews[place]
        decisions = self._review.decisions
        self._tiles = [decisions.index(decision) for decision in featured(self._review)]
        self._buttons: Buttons = {"Every decision": partial(self._open, 0)} if decisions else {}
        if any(self._review.luck.values()):
            self._buttons["Luck and skill"] = lambda: front.push(Luck(front, self._review))
        for label, other in (("Earlier game", place - 1), ("Later game", place + 1)):
            if other in range(len(shelf.records)):
                self._buttons[label] = partial(self._turn_to, other)
        self._buttons[shelf.way_out] = self.leave
        self._actions: list[Act] = [partial(self._open, index) for index in self._tiles]
        self._actions += self._buttons.values()
        self._chosen = 0

    def hints(self) -> tuple[Hint, ...]:
        hint = self.front.bindings.hint
        return (
            hint("Move", Action.LEFT, Action.UP, Action.DOWN, Action.RIGHT),
            hint("Choose", Action.FIRE),
            hint(self._shelf.way_out, Action.PAUSE),
        )

    def panel(self) -> Panel:
        return SummaryPage(self._review, tuple(self._buttons), self._chosen)

    def point_at(self, target: int) -> None:
        if target < len(self._actions):
            self._chosen = target

    def click(self, target: int) -> None:
        if target < len(self._actions):
            self._chosen = target
            self._actions[target]()
        else:
            self._open(target - len(self._actions))

    def press(self, action: Action) -> None:
        tiles, count = len(self._tiles), len(self._actions)
        if action is Action.FIRE:
            self.click(self._chosen)
        elif action in _DOWN and self._chosen < tiles:
            self._chosen = min(self._chosen + tiles, count - 1)
        elif action in _DOWN and tiles:
            self._chosen = min(self._chosen - tiles, tiles - 1)
        else:
            self._chosen = (self._chosen + (_ACROSS | _DOWN).get(action, 0)) % count

    def _open(self, index: int) -> None:
        self.front.push(Stepping(self.front, self._review, index, self._shelf.starts))

    def _turn_to(self, place: int) -> None:
        self.leave()
        show_review(self.front, self._shelf, place)


class Stepping(PageScreen):
    """Left and right step through the decisions. Up and down pick a button."""

    def __init__(self, front: Front, review: Review, index: int, starts: DealStarts | None) -> None:
        super().__init__(front)
        self._review, self._starts = review, starts
        self._buttons: Buttons = {}
        self._chosen = self._frames_held = 0
        self._go_to(index)

    def step(self, tick: Tick) -> None:
        """A stick that is held goes on stepping."""
        held = [way for way in _ACROSS if self.front.switches.is_held(way)]
        self._frames_held = self._frames_held + 1 if held and not tick.presses else 0
        repeats = self._frames_held >= _REPEAT_AFTER and self._frames_held % _REPEAT_EVERY == 0
        super().step(tick._replace(presses=held) if repeats else tick)

    def hints(self) -> tuple[Hint, ...]:
        hint = self.front.bindings.hint
        return (
            hint("Previous and next", Action.LEFT, Action.RIGHT),
            *self.front.bindings.menu_hints(),
            hint("Summary", Action.PAUSE),
        )

    def panel(self) -> Panel:
        return DecisionPage(self._review, self._index, tuple(self._buttons), self._chosen)

    def point_at(self, target: int) -> None:
        if target < len(self._buttons):
            self._chosen = target

    def click(self, target: int) -> None:
        actions = list(self._buttons.values())
        actions += [partial(self.press, way) for way in _ACROSS]
        self.point_at(target)
        if target < len(actions):
            actions[target]()
        else:
            self._go_to(target - len(actions))

    def press(self, action: Action) -> None:
        if action is Action.FIRE:
            self.click(self._chosen)
        elif action in _DOWN:
            self._chosen = (self._chosen + _DOWN[action]) % len(self._buttons)
        elif action in _ACROSS:
            self._go_to(min(max(self._index + _ACROSS[action], 0), len(self._review.decisions) - 1))

    def _go_to(self, index: int) -> None:
        """The pointer stays on its button, if the new decision has that one too."""
        self._index, pointed = index, [*self._buttons][self._chosen : self._chosen + 1]
        self._buttons = self._make_buttons()
        self._chosen = next((n for n, label in enumerate(self._buttons) if label in pointed), 0)

    def _make_buttons(self) -> Buttons:
        buttons: Buttons = {}
        decisions, record = self._review.decisions, self._review.record
        mistakes = [place for place, decision in enumerate(decisions) if decision.weight]
        if mistakes:
            later = [place for place in mistakes if place > self._index]
            label = "Next mistake" if later else "First mistake"
            buttons[label] = partial(self._go_to, (later or mistakes)[0])
        for exercise in exercises(record, decisions[self._index].round):
            if self._starts and self._starts.has(exercise.frame):
                buttons[exercise.title] = partial(practise, self.front, self._starts, exercise)
        return buttons | {"Summary": self.leave}


class Luck(PageScreen):
    def __init__(self, front: Front, review: Review) -> None:
        super().__init__(front)
        self._page = LuckPage(review, ("Summary",))

    def hints(self) -> tuple[Hint, ...]:
        return (self.front.bindings.hint("Summary", Action.FIRE),)

    def panel(self) -> Panel:
        return self._page

    def click(self, target: int) -> None:
        self.leave()

    def press(self, action: Action) -> None:
        if action is Action.FIRE:
            self.leave()
