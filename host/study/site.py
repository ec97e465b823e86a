"""The study's door for a front end: give it an address, and get a page.

    study = Study(coach.ask, Atari, history, games=records)
    page = study.page("review")
    while page.is_partial:   # showing each, and following any link that is chosen
        study.work()
        page = study.page(page.address)

| Address | Page |
|---|---|
| `review`, `review?game=N` | One of `games`, from 0; by default the last |
| `review?number=N` | A game of the history |
| `review?...&show=practice`, `&show=challenge` | Its mistakes as puzzles; its cards for a friend |
| `history`, `leaks?game=NAME` | The history, and what costs most in it |
| `delete`, `delete?number=N` | Asks, and then deletes all of it or one game |
| `practice`, `practice?topic=NAME` | The way in to all practice; a drill, or with `due` what is |
| `daily`, `daily?game=NAME&date=DAY`, `challenge?code=CODE` | Cards that others play too |
| `analyse?hand=CARDS` | Any position of Cribbage |

A front end follows the links that begin with "!" itself: `!close`, `!replay?...` (see `replay_of`),
and those of challenge/pages.py.
"""

import secrets
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from host.catalogue import CARD_GAMES
from host.errors import UserError
from host.games.table import Pair
from host.study.challenge.coach_game import SwitchOn
from host.study.challenge.pages import ChallengePages
from host.study.history.entry import Entry, local_time
from host.study.history.pages import deletion_page, history_page
from host.study.history.standing import Standing
from host.study.history.store import History
from host.study.history.verdicts import judge_unjudged, mistakes_of
from host.study.pages.addresses import Address
from host.study.pages.blocks import CLOSE, Button, Page, link_to
from host.study.pages.jobs import Jobs
from host.study.practice.drill import Drill
from host.study.practice.pages import DUE, practice_page, schedule_of
from host.study.practice.puzzles import drill_named
from host.study.practice.schedule import Due
from host.study.practice.sitting import Sitting
from host.study.record.base import Record, Replay
from host.study.record.packing import pack
from host.study.review.cribbage.picker import analysis_page
from host.study.review.judgement import Ask, judging
from host.study.review.pages import ReviewPages

REPLAY = "!replay"

_ANSWERS_KEPT = 400
"""About two games' worth: a review's serve again for its verdict and its puzzles."""


@dataclass
class Study:
    ask: Ask
    switch_on: SwitchOn
    """For the coach to play a challenge's cards on."""
    history: History
    player: str | None = None
    games: Sequence[Record] = ()
    """Those at hand, such as a session's or a file's, oldest first."""
    way_out: str = "Close"
    """The words on the button that ends their review."""
    can_replay: Callable[[Record, int], bool] = lambda record, frame: False
    """Whether the front end can take up a game again at this frame."""
    offers: Callable[[Record | None], Sequence[Button]] = lambda record: ()
    """The front end's own buttons for a game's summary, or with None for the history."""
    site: str = ""
    """The web page's public address, if it has one, from which links are made."""
    asks_names: bool = False
    """Whether the front end can ask for a name to put in a challenge. If not, it is `player`."""
    now: Callable[[], float] = lambda: time.time()
    jobs: Jobs = field(default_factory=Jobs)
    _consent: str = ""
    """The link that deletes, known only to the page that has just asked."""
    _sitting: Sitting | None = None

    def __post_init__(self) -> None:
        self.ask = lru_cache(_ANSWERS_KEPT)(self.ask)

    def page(self, link: str) -> Page:
        """It does not wait for the coach. A page that cannot be given raises UserError."""
        address, self.jobs.awaited = Address(link), []
        routes: dict[str, Callable[[Address], Page]] = {
            "review": self._review,
            "history": self._history,
            "leaks": self._leaks,
            "delete": self._delete,
            "practice": self._practice,
            "daily": self._challenges.daily,
            "challenge": self._challenges.challenge,
            "analyse": lambda address: analysis_page(address, self.ask, self.site),
        }
        if address.path not in routes:
            raise UserError(f"there is no page called {address.path[:20]!r}")
        page = routes[address.path](address)
        if self._sitting and self._sitting.address != page.address:
            self._sitting = None
        return replace(page, address=page.address or link, is_partial=bool(self.jobs.awaited))

    def work(self) -> None:
        """Do a fifth of a second or so of what the latest page waits for."""
        self.jobs.work()

    @property
    def _challenges(self) -> ChallengePages:
        name, today = None if self.asks_names else self.player or "", local_time(self.now()).date()
        return ChallengePages(
            self.ask, self.switch_on, self.history, self.jobs, name, self.site, today
        )

    def _entries(self) -> list[Entry]:
        """A page that shows them fills in as they are judged."""
        entries = self.history.entries()
        if not all(entry.is_judged for entry in entries):
            key = "verdicts", len(entries), max(entry.number for entry in entries)
            self.jobs.get(key, lambda: judge_unjudged(self.history, self.ask))
        return entries

    def _history(self, address: Address) -> Page:
        number, offers = address.number("number"), self.offers(None)
        return history_page(self.history, self._entries(), self.player, number, offers)

    def _leaks(self, address: Address) -> Page:
        game = address.game() or next(iter(CARD_GAMES.values()))
        return Standing.at(game, self.history, self._entries()).page(address.number("at") or 0)

    def _practice(self, address: Address) -> Page:
        topic, way_out = address.text("topic"), Button("Stop", "practice")
        if topic and topic != DUE:
            drill = drill_named(topic)
            return self._sit(link_to("practice", topic=drill.name), address, way_out, drill=drill)
        if topic:
            due = schedule_of(self.history, self.history.entries(), self.now()).due
            if due or self._sitting:
                return self._sit(link_to("practice", topic=DUE), address, way_out, due)
        return practice_page(self.history, self._entries(), self.now())

    def _sit(
        self,
        link: str,
        address: Address,
        way_out: Button,
        queue: Sequence[Due] = (),
        drill: Drill | None = None,
    ) -> Page:
        if self._sitting is None or self._sitting.address != link:
            shared = self.ask, self.history, self.jobs, self.now
            self._sitting = Sitting(*shared, link, way_out, queue, drill)
        return self._sitting.page(address)

    def _delete(self, address: Address) -> Page:
        number = address.number("number")
        if link_to("delete", **address.query) == self._consent:
            self._consent = ""
            self.history.remove(number)
            return replace(self._history(Address("history")), address="history")
        self._consent = link_to("delete", number=number, sure=secrets.token_hex(8))
        return deletion_page(self.history.entries(), number, self._consent)

    def _review(self, address: Address) -> Page:
        number = address.number("number")
        if number is None and not self.games and "game" not in address.query:
            number = self.history.last_number()
        if number is not None:
            record, link = self.history.record(number), link_to("review", number=number)
            delete = Button("Delete", link_to("delete", number=number))
            way_out = Button("History", link_to("history", number=number))
            page = self._review_of(record, link, address, [delete], way_out)
            return page if "number" in address.query else replace(page, address=link)
        place = len(self.games) - 1 if (given := address.number("game")) is None else given
        if place not in range(len(self.games)):
            raise UserError("there is no such game to review")
        others = [
            Button(label, link_to("review", game=other))
            for label, other in (("Earlier game", place - 1), ("Later game", place + 1))
            if other in range(len(self.games))
        ]
        link = link_to("review", game=place)
        return self._review_of(
            self.games[place], link, address, others, Button(self.way_out, CLOSE)
        )

    def _review_of(
        self, record: Record, link: str, address: Address, others: list[Button], way_out: Button
    ) -> Page:
        def replays(number: int) -> list[Button]:
            offered = (
                each for each in record.replays(number) if self.can_replay(record, each.frame)
            )
            return [Button(each.title, _replay_link(record, each)) for each in offered]

        if address.text("show") == "challenge":
            return self._challenges.invitation(record, link, address)
        job = self.jobs.get(pack(record), lambda: judging(record, self.ask))
        is_whole, review = job.is_done, job.latest
        if review is None:
            return Page("Going over the game", record.setting, buttons=[way_out], back=way_out.link)
        pages = ReviewPages(review, link, is_whole)
        if (place := address.number("at")) is not None and review.decisions:
            return pages.decision(place, replays)
        if address.text("show") == "luck":
            return pages.luck()
        if address.text("show") == "practice" and is_whole:
            queue = [Due(each.puzzle, 0) for each in mistakes_of(review) if each.puzzle]
            return self._sit(f"{link}&show=practice", address, Button("Summary", link), queue)
        can_challenge = record.finished and bool(record.generators)
        challenge = [Button("Challenge", f"{link}&show=challenge")] * can_challenge
        return pages.summary([*challenge, *self.offers(record), *others], way_out)


def replay_of(address: Address) -> Replay:
    """What a `!replay` link asks to be played again. Its `identity` names the game."""
    before, after = (Pair(*map(int, address.text(name).split("-"))) for name in ("before", "after"))
    return Replay(address.text("title"), address.number("frame") or 0, before, after)


def _replay_link(record: Record, replay: Replay) -> str:
    before, after = (f"{scores.you}-{scores.me}" for scores in (replay.before, replay.after))
    where = {"identity": record.identity, "frame": replay.frame}
    return link_to(REPLAY, **where, title=replay.title, before=before, after=after)
