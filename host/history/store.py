"""One player's finished games. Each call is a transaction, so any thread or process may make it."""

import os
import re
import sqlite3
from collections.abc import Callable
from pathlib import Path

from host import folders, locks
from host.errors import UserError
from host.files import names_beside
from host.games.cards import RANKS, SUITS
from host.games.record import CribbageRecord, GameRecord
from host.games.record_format import pack, unpack
from host.games.table import Side
from host.history.database import DamagedError, transaction
from host.history.entry import DRAWN, LEVELS, LOST, WON, Entry, Verdict

FILE_NAME = "history.sqlite"
MAX_RECORD_BYTES = 8000
"""With its rows in the other tables, a game then stays under 10 KB."""

_RESULTS = {Side.YOU: WON, Side.ME: LOST, None: DRAWN}
_FIVE_CARDS = re.compile(" ".join([f"[{RANKS}][{SUITS}]"] * 5))
_MOST_COST = 100_000
_ENTRY_TYPES = tuple(Entry.__annotations__.values())[:-1]
_VERDICT_TYPES = tuple(Verdict.__annotations__.values())


class History:
    def __init__(self, path: Path) -> None:
        self.path = path

    @classmethod
    def of_player(cls, name: str | None) -> "History":
        return cls(folders.of_player(name) / FILE_NAME)

    def entries(self) -> list[Entry]:
        """Every game, the earliest first."""
        with transaction(self.path) as database:
            rows = database.execute(
                "SELECT * FROM games LEFT JOIN verdicts USING (number) ORDER BY ended, number"
            ).fetchall()
        try:
            return [_entry(row) for row in rows]
        except ValueError:
            raise DamagedError(self.path) from None

    def record(self, number: int | None = None) -> GameRecord:
        """All that a review needs of a game: by default, of the one that ended last."""
        with transaction(self.path) as database:
            row = database.execute(
                "SELECT number, record FROM games JOIN records USING (number)"
                " WHERE ?1 IS NULL OR number = ?1 ORDER BY ended DESC, number DESC LIMIT 1",
                [None if number is None else str(number)],
            ).fetchone()
        if row is None:
            which = "no finished game yet" if number is None else f"no game {number}"
            raise UserError(f"there is {which} in the history")
        try:
            return unpack(row[1])
        except UserError as error:
            raise UserError(f"{self.path}, game {row[0]}: {error}") from None

    def unjudged(self) -> list[int]:
        """The numbers of the games that have no verdict, the last kept first."""
        with transaction(self.path) as database:
            query = "SELECT number FROM games EXCEPT SELECT number FROM verdicts ORDER BY 1 DESC"
            return [number for (number,) in database.execute(query)]

    def set_verdict(self, number: int, record: GameRecord, verdict: Verdict) -> None:
        """It is dropped if the game has meanwhile been given another ending."""
        with transaction(self.path, writes=True) as database:
            if _holds(database, number, record):
                _put(database, "verdicts", number, *verdict)

    def add(
        self,
        record: GameRecord,
        ended: float,
        report: Callable[[str], None],
        *,
        rewound: bool = False,
        replaces: bool = False,
    ) -> bool:
        """Keep a finished game, and return whether that changed anything.

        A game that is there already stays as it is, unless this `replaces` it with another ending,
        which marks it as rewound. A damaged file is set aside, and `report` is told.
        """
        if not record.finished:
            return False
        if len(text := pack(record)) > MAX_RECORD_BYTES:
            raise UserError(f"the game is too long to keep (over {MAX_RECORD_BYTES} bytes)")

        def attempt() -> bool:
            with transaction(self.path, writes=True) as database:
                query = "SELECT number FROM games WHERE identity = ?"
                (number,) = database.execute(query, [record.identity]).fetchone() or [None]
                if number and (not replaces or _holds(database, number, record)):
                    return False
                row = _row(record, int(ended), rewound or bool(number))
                number = _put(database, "games", number, *row)
                _put(database, "records", number, text)
                database.execute("DELETE FROM verdicts WHERE number = ?", [number])
                return True

        try:
            return attempt()
        except DamagedError:
            with locks.turn_to_write(self.path.parent):
                try:
                    return attempt()  # Another window may have set it aside first.
                except DamagedError:
                    report(f"{self.path} was damaged, and is kept as {self._set_aside()}")
                return attempt()

    def _set_aside(self) -> Path:
        aside = next(names_beside(self.path.with_suffix(".damaged"), 1))
        if os.path.lexists(journal := f"{self.path}-journal"):
            Path(journal).rename(f"{aside}-journal")
        return self.path.rename(aside)


def _put(database: sqlite3.Connection, table: str, *values: object) -> int | None:
    """Returns the row's number, which SQLite chooses if the first value is None."""
    places = ", ".join("?" * len(values))
    return database.execute(f"INSERT OR REPLACE INTO {table} VALUES ({places})", values).lastrowid


def _holds(database: sqlite3.Connection, number: int, record: GameRecord) -> bool:
    row = database.execute("SELECT record FROM records WHERE number = ?", [number]).fetchone()
    return bool(row) and unpack(row[0]) == record


def _row(record: GameRecord, ended: int, rewound: bool) -> tuple[object, ...]:
    worth = record.worth if isinstance(record, CribbageRecord) else 1
    return (
        *(record.identity, ended, record.name, record.level_name, _RESULTS[record.winner]),
        *(*record.scores, worth, record.hints, rewound, record.seeded),
    )


def _entry(row: tuple[object, ...]) -> Entry:
    """SQLite notices damage to its own structure, but not to a value."""
    fields, judged = row[: len(_ENTRY_TYPES)], row[len(_ENTRY_TYPES) :]
    verdict = Verdict._make(judged) if judged[0] is not None else None
    entry = Entry._make((*fields, verdict))
    if (
        tuple(map(type, fields)) != _ENTRY_TYPES
        or entry.level not in LEVELS.get(entry.game, ())
        or entry.result not in _RESULTS.values()
    ):
        raise ValueError
    if verdict and (
        tuple(map(type, verdict)) != _VERDICT_TYPES
        or not 0 <= verdict.cost < _MOST_COST
        or (verdict.hands and not _FIVE_CARDS.fullmatch(verdict.best_cards))
    ):
        raise ValueError
    return entry
