"""From a request to play: the offer to resume, and the boot."""

import time
from contextlib import closing
from datetime import date, datetime
from functools import partial

from host import UserError, catalogue
from host.play.boot import skip_boot
from host.play.opening import Offer, Opening
from host.play.request import Request
from host.settings import Settings
from host.window.front import Front, Screen, Tick, open_front
from host.window.overlays import Hint, Panel, Progress
from host.window.screens.menus import MenuScreen
from host.window.screens.playing import Playing

SLICE_SECONDS = 0.03


def play(request: Request, settings: Settings) -> None:
    """Play until the window is closed."""
    opening = Opening(request)
    with (
        closing(opening),
        open_front(opening.fresh, request.name, request.title, settings) as front,
    ):
        opening.look_for_saves(front.report)
        _offer(front, opening)
        front.run()


def _switch(playing: Playing, program: catalogue.Program) -> None:
    front, opening = playing.front, Opening(playing.session.request.for_another(program))
    try:
        opening.look_for_saves(front.report)
    except UserError:
        opening.close()
        raise
    playing.leave()
    front.name = opening.request.name
    front.display.set_title(opening.request.title)
    _offer(front, opening)


def _offer(front: Front, opening: Opening) -> None:
    if opening.offers and not opening.request.is_save:
        front.push(Welcome(front, opening))
    else:
        _start(front, opening, next(iter(opening.offers), None))


def _start(front: Front, opening: Opening, offer: Offer | None) -> None:
    playing = Playing(front, opening.start(offer, front.report), _switch)
    front.push(playing)
    if offer:
        _begin(playing)
    else:
        loading = Loading(playing)
        front.push(loading)
        loading.step(Tick(0, []))


def _begin(playing: Playing) -> None:
    playing.session.begin()
    playing.front.keyboard.begin(playing.atari)


class Welcome(MenuScreen):
    """Offers the saved games, and shows behind it the one that is pointed at."""

    def __init__(self, front: Front, opening: Opening) -> None:
        request, (newest, *older) = opening.request, opening.offers
        afresh = "Start afresh" if request.seed is None else f"Start with seed {request.seed}"
        if opening.is_current(newest):
            title, detail = "Welcome back", _describe(newest, request)
            offers = {"Resume": newest, afresh: None}
        else:
            title, detail = "Your file has changed", "The game that you saved has it as it was"
            offers, older = {afresh: None}, opening.offers
        for offer in older:
            words = f"Resume as left {_when(offer.when)}"
            offers[words + " (older)" * sum(each.startswith(words) for each in offers)] = offer
        choices = {words: partial(_start, front, opening, each) for words, each in offers.items()}
        super().__init__(front, title, detail, choices)
        self._machines = [(each or newest).atari for each in offers.values()]
        self.atari = newest.atari

    def step(self, tick: Tick) -> None:
        super().step(tick)
        self.atari = self._machines[self.menu.chosen]


class Loading(Screen):
    """Runs a machine that has just been switched on flat out, with progress if it has a tape."""

    def __init__(self, playing: Playing) -> None:
        super().__init__(playing.front)
        self._playing = playing
        self._steps = playing.atari.load_steps()
        self._done = 0.0

    def hints(self) -> tuple[Hint, ...]:
        return ()

    def panel(self) -> Panel:
        return Progress("Loading the tape", round(100 * self._done))

    def step(self, tick: Tick) -> None:
        deadline = time.monotonic() + SLICE_SECONDS
        for done in self._steps:
            self._done = done
            if time.monotonic() >= deadline:
                return
        self.leave()
        skip_boot(self._playing.atari)
        _begin(self._playing)


def _describe(offer: Offer, request: Request) -> str:
    setup, detail = offer.save.machine.setup, f"You left off {_when(offer.when)}"
    if (setup.model, setup.tv) != (request.model, request.tv):
        detail += f", on the {setup.tv.upper()} {setup.model.upper()}"
    if (request.os_rom and not setup.os_rom) or (request.basic_rom and not setup.basic_rom):
        detail += ", with a built-in ROM"
    return detail


def _when(moment: datetime) -> str:
    days = {0: "today", 1: "yesterday"}
    day = days.get((date.today() - moment.date()).days, f"on {moment.day} {moment:%B %Y}")
    return f"{day} at {moment:%H:%M}"
