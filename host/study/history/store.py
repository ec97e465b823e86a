"""One player's finished games. Each call is a transaction, so any thread or process may make it."""

import json
import os
import shutil
import sqlite3
import zlib
from collections.abc import Callable, Collection, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, TypeVar

from host import locks
from host.errors import UserError
from host.files import names_beside
from host.games.table import Side
from host.study.history.database import DamagedError, transaction
from host.study.history.entry import (
    DRAWN,
    LOST,
    WON,
    Attempt,
    Entry,
    KeptGame,
    Mistake,
    Verdict,
    read_attempt,
    read_entry,
    read_mistakes,
)
from host.study.history.salvage import Salvage, finished_record, salvage
from host.study.record.base import Record, cards_of
from host.study.record.packing import pack, unpack

MAX_RECORD_BYTES = 8000

_T = TypeVar("_T")

_RESULTS = {Side.YOU: WON, Side.ME: LOST, None: DRAWN}
_GAME_TABLES = ("games", "records", "verdicts", "mistakes")


class History:
    """`report` is told of any damage that is met, and of what was done about it."""

    def __init__(
        self,
        path: Path,
        report: Callable[[str], None],
        turn: Callable[[Path], AbstractContextManager[object]] = locks.turn_to_write,
    ) -> None:
        """`turn` keeps others out of a folder while a damaged file is replaced."""
        self.path = path
        self._turn = turn
        self._report = report
        self._said: set[str] = set()
        self._added: set[int] = set()

    def report(self, message: str) -> None:
        """Each piece of news is told once."""
        if message not in self._said:
            self._said.add(message)
            self._report(message)

    def entries(self) -> list[Entry]:
        """Every game that can be read, the earliest first."""
        entries = []
        query = "SELECT * FROM games LEFT JOIN verdicts USING (number) ORDER BY ended, number"
        for row in self._select(query):
            if entry := read_entry(row):
                entries.append(entry)
            else:
                self.report(f"{self.path}: game {row[0]} is damaged, and is left out")
        return entries

    def last_number(self) -> int:
        """That of the game that was kept last, whatever the clock said."""
        if (number := self._select("SELECT max(number) FROM games")[0][0]) is None:
            raise UserError("there is no finished game yet in the history")
        return int(number)

    def has_played(self, game: str) -> bool:
        return bool(self._select("SELECT 1 FROM games WHERE game = ? LIMIT 1", game))

    def record(self, number: int) -> Record:
        """All that a review needs of a game."""
        rows = self._select("SELECT record FROM records WHERE number = ?", str(number))
        if not rows:
            raise UserError(f"there is no game {number} in the history")
        try:
            return unpack(rows[0][0])
        except UserError as error:
            raise UserError(f"{self.path}, game {number}: {error}") from None

    def mistakes(self, numbers: Collection[int]) -> dict[int, list[Mistake]]:
        """Those of some games that have been judged, by number."""
        query = "SELECT * FROM mistakes WHERE number IN (SELECT value FROM json_each(?))"
        found = {}
        for number, text in self._select(query, json.dumps([*numbers])):
            if (mistakes := read_mistakes(text)) is None:
                self.report(f"{self.path}: the mistakes of game {number} are damaged, and left out")
            else:
                found[number] = mistakes
        return found

    def attempts(self) -> list[Attempt]:
        """All the player's practice, the earliest first."""
        rows = self._select("SELECT made, topic, puzzle, solved FROM attempts ORDER BY made")
        if len(attempts := [*filter(None, map(read_attempt, rows))]) < len(rows):
            self.report(f"{self.path}: some practice is damaged, and is left out")
        return attempts

    def set_verdict(
        self, number: int, record: Record, verdict: Verdict, mistakes: Sequence[Mistake] = ()
    ) -> None:
        """It is dropped if the game has meanwhile been given another ending."""

        def put(database: sqlite3.Connection) -> None:
            if _stored(database, number) == record:
                _put(database, "verdicts", number, *verdict)
                _put(database, "mistakes", number, json.dumps(mistakes))

        self._transact(put, writes=True)

    def add(
        self,
        record: Record,
        ended: float,
        *,
        rewound: bool = False,
        tutored: bool = False,
        replaces: bool = False,
    ) -> bool:
        """Keep a finished game, and return whether it, or its ending, is new.

        A game that is there already only gains marks, unless this `replaces` it with another
        ending, which marks it as rewound.
        """
        game = KeptGame(record, int(ended), rewound, tutored)
        return record.finished and self._transact(
            lambda database: self._add(database, game, replaces), writes=True
        )

    def add_all(self, games: Collection[KeptGame], attempts: Collection[Attempt] = ()) -> int:
        """Keep all of it or none, and return how many games were new."""

        def add(database: sqlite3.Connection) -> int:
            _put_attempts(database, attempts)
            return sum(self._add(database, game, False) for game in games)

        return self._transact(add, writes=True) if games or attempts else 0

    def remove(self, number: int | None) -> None:
        """Delete a game; or with None every game, and all practice."""

        def delete(database: sqlite3.Connection) -> None:
            database.execute("PRAGMA secure_delete = ON")
            for table in _GAME_TABLES if number is not None else (*_GAME_TABLES, "attempts"):
                database.execute(f"DELETE FROM {table} WHERE ifnull(number = ?, 1)", [number])

        self._transact(delete, writes=True)

    def _add(self, database: sqlite3.Connection, game: KeptGame, replaces: bool) -> bool:
        record = game.record
        namesakes = database.execute(
            "SELECT number, identity, hints, tutored FROM games"
            " WHERE identity BETWEEN ?1 AND ?1 || '.'",
            [record.identity],
        ).fetchall()
        for number, *_ in namesakes:
            if _stored(database, number) == record:
                database.execute(
                    "UPDATE games SET rewound = rewound | ?, tutored = tutored | ?"
                    " WHERE number = ?",
                    [game.rewound, game.tutored, number],
                )
                return False
        for number, identity, hints, tutored in namesakes:
            if self._is_another_ending(game, number, _stored(database, number)):
                if replaces:
                    marked = game._replace(rewound=True, tutored=game.tutored or bool(tutored))
                    _put_game(database, number, marked, identity, hints)
                return replaces
        suffix = f"-{zlib.crc32(pack(record).encode()):08x}" if namesakes else ""
        self._added.add(_put_game(database, None, game, record.identity + suffix))
        return True

    def _is_another_ending(self, game: KeptGame, number: int, stored: Record | None) -> bool:
        """Chance never deals the same cards twice, but a seed, a date or a challenge does."""
        record = game.record
        if stored is None or _start(stored) != _start(record):
            return False
        is_taken_back = game.rewound and number in self._added and stored.frame == record.frame
        return is_taken_back or not (record.seeded or record.is_set or stored.is_set)

    def _select(self, query: str, *values: object) -> list[Any]:
        return self._transact(lambda database: database.execute(query, values).fetchall())

    def _transact(self, work: Callable[[sqlite3.Connection], _T], *, writes: bool = False) -> _T:
        def attempt() -> _T:
            with transaction(self.path, writes=writes) as database:
                return work(database)

        try:
            return attempt()
        except DamagedError:
            with self._turn(self.path.parent):
                try:
                    return attempt()  # Another window may have mended it first.
                except DamagedError:
                    found = salvage(self.path)
                    if not (found.games or writes):
                        raise
                    self._start_again(found)
            return attempt()

    def _start_again(self, found: Salvage) -> None:
        """Put the damaged file aside, and in its place a new one with all that could be read."""
        aside = next(names_beside(self.path.with_suffix(".damaged"), 1))
        draft = self.path.with_suffix(".draft")
        draft.unlink(missing_ok=True)
        with transaction(draft, writes=True) as database:
            for number, game in found.games.items():
                taken = "SELECT 1 FROM games WHERE identity = ?"
                is_taken = database.execute(taken, [game.record.identity]).fetchone()
                _put_game(
                    database, number, game, game.record.identity + f"-{number}" * bool(is_taken)
                )
            _put_attempts(database, found.attempts)
        shutil.copyfile(self.path, aside)
        if os.path.lexists(journal := f"{self.path}-journal"):
            Path(journal).rename(f"{aside}-journal")
        draft.replace(self.path)
        self.report(f"{self.path} was damaged, and is kept as {aside}: {found.outcome}")


def _start(record: Record) -> tuple[object, ...]:
    return record.game.name, record.level_name, record.strength, record.options.get("rules")


def _put_game(
    database: sqlite3.Connection, number: int | None, game: KeptGame, identity: str, hints: int = 0
) -> int:
    """`hints` were taken on the way to an ending that this one replaces."""
    record = game.record
    if len(text := pack(record)) > MAX_RECORD_BYTES:
        raise UserError(f"the game is too long to keep (over {MAX_RECORD_BYTES} bytes)")
    row = identity, game.ended, record.game.name, record.level_name, _RESULTS[record.winner]
    is_seen = record.seeded or identity != record.identity  # A namesake has had these cards.
    marks = record.hints or hints, game.rewound, is_seen, game.tutored
    kind = record.strength, record.options.get("counting", ""), cards_of(record.generators)
    number = _put(database, "games", number, *row, *record.scores, record.worth, *marks, *kind)
    _put(database, "records", number, text)
    _put(database, "mistakes", number, json.dumps(game.mistakes))
    database.execute("DELETE FROM verdicts WHERE number = ?", [number])
    if game.verdict:
        _put(database, "verdicts", number, *game.verdict)
    return number


def _put_attempts(database: sqlite3.Connection, attempts: Collection[Attempt]) -> None:
    database.executemany("INSERT OR IGNORE INTO attempts VALUES (NULL, ?, ?, ?, ?)", attempts)


def _put(database: sqlite3.Connection, table: str, *values: object) -> int:
    """Returns the row's number, which SQLite chooses if the first value is None."""
    places = ", ".join("?" * len(values))
    done = database.execute(f"INSERT OR REPLACE INTO {table} VALUES ({places})", values)
    return done.lastrowid or 0


def _stored(database: sqlite3.Connection, number: int) -> Record | None:
    row = database.execute("SELECT record FROM records WHERE number = ?", [number]).fetchone()
    return finished_record(row[0]) if row else None
