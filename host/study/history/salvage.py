"""Reading every game that can still be read from a history's file, however damaged it is."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from host.errors import UserError
from host.study.history import database
from host.study.history.entry import (
    Attempt,
    Entry,
    KeptGame,
    read_attempt,
    read_mistakes,
    read_verdict,
)
from host.study.record.base import Record
from host.study.record.packing import unpack

MAX_BYTES = 1 << 30

_MOST_LOST_IN_A_ROW = 2000
_MOST_NAMED = 10


class Salvage(NamedTuple):
    games: dict[int, KeptGame]
    """By number."""
    lost: list[int]
    """The numbers of the games that are known to be unreadable."""
    undated: int
    """How many of `games` lost their date, and with it any mark of a rewind."""
    attempts: list[Attempt]

    @property
    def outcome(self) -> str:
        count, lost = len(self.games), ", ".join(map(str, self.lost[:_MOST_NAMED]))
        read = f"{count} game{'s' * (count != 1)} could be read"
        read += f" ({self.undated} without the date)" * bool(self.undated)
        more = f" and {len(self.lost) - _MOST_NAMED} more" * (len(self.lost) > _MOST_NAMED)
        return f"{read}, but not number {lost}{more}" if lost else read


def is_history(path: Path) -> bool:
    """Whether a file sets out to be one, whatever its name."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(database.SIGNATURE)) == database.SIGNATURE


def read_another(path: Path, report: Callable[[str], None]) -> Salvage:
    """All that can be read of another history, which is not changed."""
    if path.stat().st_size > MAX_BYTES:
        raise UserError(f"{path} is too large for a history (over {MAX_BYTES >> 20} MB)")
    found = salvage(path)
    if not found.games:
        with database.transaction(path):  # This names what is wrong, unless it is merely empty.
            pass
    if found.lost or found.undated:
        report(f"{path} is damaged: {found.outcome}")
    return found


def salvage(path: Path) -> Salvage:
    """A game needs only its record. If its date is lost, it takes that of the game before."""
    with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)) as file:
        try:
            file.execute("PRAGMA writable_schema = ON")  # This opens a file that was cut short.
            database.refuse_newer(file, path)
        except sqlite3.DatabaseError:
            return Salvage({}, [], 0, [])
        tables = "games", "records", "verdicts", "mistakes", "attempts"
        rows, records, verdicts, mistakes, attempts = (dict(_rows(file, t)) for t in tables)
    entries = {n: dict(zip(Entry._fields[1:], row, strict=False)) for n, row in rows.items()}
    dates = {n: row["ended"] for n, row in entries.items() if isinstance(row.get("ended"), int)}
    games, ended = {}, next(iter(dates.values()), int(path.stat().st_mtime))
    for number, (text, *_) in records.items():
        ended, entry = dates.get(number, ended), entries.get(number, {})
        if record := finished_record(text):
            marks = bool(entry.get("rewound")), bool(entry.get("tutored"))
            graded = read_mistakes(mistakes.get(number, [None])[0])
            verdict = None if graded is None else read_verdict(verdicts.get(number, ()))
            games[number] = KeptGame(record, ended, *marks, verdict, graded or ())
    practice = [*filter(None, map(read_attempt, attempts.values()))]
    return Salvage(games, sorted({*rows, *records} - {*games}), len({*games} - {*dates}), practice)


def _rows(file: sqlite3.Connection, table: str) -> Iterator[tuple[int, Any]]:
    """One at a time, so that a page that cannot be read is stepped over."""
    query = f"SELECT * FROM {table} WHERE number > ? ORDER BY number LIMIT 1"
    last = failures = 0
    while failures < _MOST_LOST_IN_A_ROW:
        try:
            row = file.execute(query, [last]).fetchone()
        except (sqlite3.DatabaseError, UnicodeDecodeError):
            last, failures = last + 1, failures + 1
            continue
        if row is None or len(row) < 2 or not isinstance(row[0], int):
            return
        last, failures = max(row[0], last + 1), 0
        yield row[0], row[1:]


def finished_record(text: Any) -> Record | None:
    """None if it is damaged."""
    try:
        record = unpack(text)
    except UserError:
        return None
    return record if record.finished else None
