"""The pages of the daily deal and of challenges.

| Link | Asks the front end to |
|---|---|
| `!begin?game=&cards=&given=&then=` | Play or resume those cards apart, and then open `then` |
| `!copy?text=` | Put the text on the clipboard |
| `!ask?for=code&then=` | Get a code, or a `name`, from the player, and open `then` with it added |
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta

from host.catalogue import CARD_GAMES, Game
from host.errors import UserError
from host.games.given import given_as_text
from host.games.table import Pair
from host.study.challenge import words
from host.study.challenge.coach_game import SwitchOn, coach_game
from host.study.challenge.codes import Challenge, plain_name
from host.study.challenge.opening import Opening
from host.study.history.entry import Entry
from host.study.history.store import History
from host.study.pages.addresses import Address
from host.study.pages.blocks import (
    Block,
    Box,
    Button,
    Columns,
    Page,
    Row,
    Size,
    Table,
    Text,
    Tone,
    link_to,
)
from host.study.pages.jobs import Jobs
from host.study.record.base import Record
from host.study.record.packing import pack
from host.study.review.judgement import Ask, judging

BEGIN, COPY, ASK = "!begin", "!copy", "!ask"
DAYS_SHOWN = 7

_BACK = Button("Back", "practice")
_FIRST_LEVEL = 1


def day_named(text: str, today: date) -> date:
    try:
        return date.fromisoformat(text.strip().replace("/", "-")) if text else today
    except ValueError:
        raise UserError(f"{text[:20]!r} is no date: write it like {today}") from None


@dataclass(frozen=True)
class ChallengePages:
    ask: Ask
    switch_on: SwitchOn
    history: History
    jobs: Jobs
    name: str | None
    """The player's, for a challenge. None where the player can be asked for one."""
    site: str
    """The web page's public address, if it has one, from which links are made."""
    today: date
    """By the player's own clock."""

    def daily(self, address: Address) -> Page:
        day = day_named(address.text("date"), self.today)
        if not (game := address.game()):
            return self._week(day)
        here, title = link_to("daily", game=game.name, date=day), f"Daily deal, {words.day(day)}"
        page = Page(title, buttons=[Button("This week", "daily")], address=here)
        return self._about(Opening.of_day(game, day), page, address)

    def challenge(self, address: Address) -> Page:
        if "code" not in address.query:
            paste = Button("Paste a code", _asking("code", "challenge?"))
            ways = {"To take one up": words.TO_TAKE_ONE, "To send one": words.TO_SEND_ONE}
            boxes = [Box([Text(how)], Text(title)) for title, how in ways.items()]
            return Page("Challenges", words.CHALLENGES, boxes, [paste, _BACK], _BACK.link)
        theirs = Challenge.parse(address.text("code"))
        title, here = (
            f"A challenge from {theirs.name or 'a friend'}",
            f"challenge?code={theirs.code}",
        )
        page = Page(title, buttons=[_BACK], address=here)
        return self._about(theirs.opening, page, address, theirs)

    def invitation(self, record: Record, review: str, address: Address) -> Page:
        """For a finished game, whether or not the history has it."""
        summary, here = Button("Summary", review), f"{review}&show=challenge"
        page = Page("Challenge a friend", record.setting, [], [summary], review, address=here)
        if (opening := Opening.of_record(record)) is None:
            return replace(page, blocks=[Box([Text(words.TOO_OLD)])])
        return self._about(opening, page, address, at_hand=record)

    def begin(self, opening: Opening, then: str) -> str:
        """The player keeps the level, the pace and the counting of their last such game."""
        game, level, options = opening.game, _FIRST_LEVEL, {}
        for last in self._entries(game)[-1:]:
            level = game.levels.index(last.level)
            options = dict(self.history.record(last.number).options)
        given = given_as_text(opening.given(level, options))
        return link_to(BEGIN, game=game.name, cards=opening.cards, given=given, then=then)

    def _week(self, today: date) -> Page:
        now, earlier = [], []
        for game in CARD_GAMES.values():
            firsts = {each.cards: each for each in reversed(self._entries(game))}
            rows = []
            for ago in range(min(DAYS_SHOWN, today.toordinal())):
                day = today - timedelta(ago)
                first = firsts.get(Opening.of_day(game, day).cards)
                unplayed = Text("Play", Tone.QUIET if ago else Tone.NOTABLE)
                cells = [Text(f"{day:%A}"), _outcome(game, first) if first else unplayed]
                rows.append(Row(cells, link=link_to("daily", game=game.name, date=day)))
            outcome = replace(rows[0].cells[1], size=Size.LARGE)
            now.append([Box([outcome], Text(game.title), "Today", link=rows[0].link)])
            earlier.append([Box([Table([], rows[1:])], Text(game.title), "The last few days")])
        title = f"Daily deal, {words.day(today)}"
        return Page(title, words.DAILY, [Columns(now), Columns(earlier)], [_BACK], _BACK.link)

    def _about(
        self,
        opening: Opening,
        page: Page,
        address: Address,
        theirs: Challenge | None = None,
        at_hand: Record | None = None,
    ) -> Page:
        """Before the first attempt, the way to play. After it, the results."""
        game, here, (back,) = opening.game, page.address, page.buttons
        attempts = [each for each in self._entries(game) if each.cards == opening.cards]
        page, begin = (
            replace(page, detail=opening.setting, back=back.link),
            self.begin(opening, here),
        )
        record = self.history.record(attempts[0].number) if attempts else at_hand
        if record is None:
            lead_in = Text(words.dare(theirs) if theirs else words.DAILY, size=Size.LARGE)
            blocks = [Box([lead_in]), Box([*map(Text, words.FIRST_ATTEMPT)])]
            return replace(page, blocks=blocks, buttons=[Button("Play", begin), back])

        name = plain_name(address.text("name") or self.name or "")
        had_help = any([record.hints, *(e.hints or e.rewound or e.tutored for e in attempts[:1])])
        result = self._result(record, had_help, name, theirs)
        text = result.message("" if at_hand or theirs else page.title, self.site)
        buttons = [Button("Copy the result", link_to(COPY, text=text))]
        if self.name is None:
            buttons.append(Button("Add your name", _asking("name", f"{here}&")))
        if not at_hand:
            buttons.append(Button("Review", link_to("review", number=attempts[0].number)))
        return replace(
            page,
            blocks=_results(result, attempts[1:]),
            buttons=[*buttons, Button("Play again", begin), back],
            verdict=result.verdict,
            address=f"{here}&{link_to('', name=name)[1:]}" if address.text("name") else here,
        )

    def _result(
        self, record: Record, had_help: bool, name: str, theirs: Challenge | None
    ) -> words.Result:
        opening = Opening.of_record(record)
        assert opening
        coach = self.jobs.get(opening, lambda: coach_game(opening, self.switch_on, self.ask))
        review = self.jobs.get(pack(record), lambda: judging(record, self.ask))
        scores = coach.latest if coach.is_done else None
        return words.Result(
            Challenge(opening, record.scores, had_help, name),
            theirs,
            scores and Challenge(opening, scores, name="The coach"),
            review.latest if review.is_done else None,
        )

    def _entries(self, game: Game) -> list[Entry]:
        """In the order in which they were kept, which no clock can change."""
        return sorted(each for each in self.history.entries() if each.game == game.name)


def _results(result: words.Result, later_attempts: Sequence[Entry]) -> list[Block]:
    yours, rows = result.yours, result.rows
    for again in later_attempts[-1:]:
        cells = "You again, not counted", _outcome(yours.opening.game, again).words
        rows.append(Row([Text(cell, Tone.QUIET) for cell in cells]))
    compared = Box([Table([], rows), Text(words.THE_COACH, Tone.QUIET, Size.NOTE)])
    code = [Text(words.SENDING), Text(yours.code, Tone.NOTABLE)]
    return [
        Columns([[compared], [Box([Text(result.play)], Text("Your play"))]], (3, 2)),
        Box(code, Text(f"A challenge from {yours.name}" if yours.name else "Your challenge")),
    ]


def _outcome(game: Game, entry: Entry) -> Text:
    return words.outcome(game, Pair(entry.your_score, entry.my_score))


def _asking(what: str, address: str) -> str:
    return link_to(ASK, **{"for": what}, then=f"{address}{what}=")
