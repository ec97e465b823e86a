"""Each game is kept once and whole, and no file is ever written over."""

import os
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import replace
from random import Random

import pytest

from host import UserError, folders
from host.games.cribbage import Level
from host.games.table import Pair
from host.play.history_writer import HistoryWriter
from host.study.history import database
from host.study.history.entry import Attempt, KeptGame, Verdict
from host.study.history.report import write_json, write_report
from host.study.history.standing import standings
from host.study.history.store import MAX_RECORD_BYTES, History
from host.study.record.packing import pack
from tests.released import SECOND

QUIET = pytest.fail


def another(game, name):
    return replace(game, identity=str(name))


def alter(history, statement):
    with closing(sqlite3.connect(history.path)) as file, file:
        file.execute(statement)


def test_a_game_comes_back_whole_and_reading_makes_no_file(history, game):
    assert history.entries() == []
    with pytest.raises(UserError, match="no finished game yet"):
        history.last_number()
    assert not history.add(replace(game, finished=False), 1)
    assert not history.path.exists()
    history.add(game, 2000)
    history.add(another(game, "earlier"), 1000)
    assert (history.record(1), history.last_number()) == (game, 2)
    assert [entry.number for entry in history.entries()] == [2, 1]
    assert history.entries()[1][3:8] == ("cribbage", "expert", "lost", 99, 121)
    with pytest.raises(UserError, match=f"no game {10**30} in"):
        history.record(10**30)


def test_only_play_gives_a_game_another_ending_and_that_marks_it(history, game):
    won = replace(game, scores=Pair(121, 118))
    assert history.add(game, 1)
    history.set_verdict(1, game, Verdict(3.0))
    assert not history.add(won, 2)
    assert not history.add(game, 2, replaces=True)
    assert [(e.result, e.marks, e.verdict.cost) for e in history.entries()] == [("lost", [], 3)]
    assert history.add(won, 3, replaces=True)
    history.set_verdict(1, game, Verdict(3.0))
    assert [(e.result, e.marks, e.verdict) for e in history.entries()] == [
        ("won", ["rewound"], None)
    ]


def test_the_longest_games_take_under_10_kb_each_and_a_longer_is_refused(history, game):
    longest = replace(game, options={"x": "x" * (MAX_RECORD_BYTES - len(pack(game)) - 6)})
    for number in range(30):
        history.add(another(longest, f"{number:024}"), number)
    assert MAX_RECORD_BYTES < history.path.stat().st_size / 30 < 10_000
    with pytest.raises(UserError, match="too long to keep"):
        history.add(replace(game, deals=game.deals * 9), 1)


def test_several_windows_can_add_at_once_even_to_a_damaged_file(history, game, said):
    history.path.parent.mkdir()
    history.path.write_text("Not a history. " * 100)
    with ThreadPoolExecutor(4) as windows:
        games = [another(game, number // 2) for number in range(24)]
        added = list(windows.map(lambda each: history.add(each, 1), games))
    assert sum(added) == len(history.entries()) == 12
    assert len(said) == 1


def test_another_window_may_set_the_file_aside_just_as_it_is_looked_at(history, game, monkeypatch):
    history.path.parent.mkdir()
    history.path.write_text("Not a history. " * 100)
    aside = history.path.with_suffix(".damaged")

    def then_moved(look):
        def look_and_move(path, **options):
            status = look(path, **options)
            if path == history.path and not aside.exists():
                history.path.rename(aside)
            return status

        return look_and_move

    for name in "stat", "lstat":
        monkeypatch.setattr(os, name, then_moved(getattr(os, name)))
    assert history.add(game, 1)
    assert aside.exists()
    assert history.record(1) == game


def test_a_folder_in_the_files_place_is_named(history):
    history.path.mkdir(parents=True)
    with pytest.raises(UserError, match="is not a file"):
        history.entries()


def test_a_kill_in_the_middle_of_a_write_loses_no_earlier_game(history, game):
    history.add(game, 1)
    before = history.path.read_bytes()
    writer = (
        "import os, pathlib, sys; from host.study.history.database import transaction\n"
        "with transaction(pathlib.Path(sys.argv[1]), writes=True) as file:\n"
        "    file.execute('DELETE FROM games')\n"
        "    file.execute('UPDATE records SET record = zeroblob(9000000)')\n"
        "    os._exit(9)"
    )
    assert subprocess.run([sys.executable, "-c", writer, history.path], check=False).returncode == 9
    assert history.path.read_bytes() != before
    assert history.record(1) == game


def test_a_file_with_no_game_to_be_read_is_refused_by_name_and_then_set_aside(history, game, said):
    history.add(another(game, "old"), 1)
    history.path.write_bytes(damaged := history.path.read_bytes()[:5000])
    with pytest.raises(UserError, match=r"history\.sqlite is damaged"):
        history.entries()
    history.add(game, 2)
    assert [entry.identity for entry in history.entries()] == [game.identity]
    assert history.path.with_name("history-1.damaged").read_bytes() == damaged
    assert "history-1.damaged" in said[0]


@pytest.mark.parametrize("damage", [1, "DROP TABLE games", "PRAGMA application_id = 7"])
def test_what_can_be_read_of_a_damaged_file_is_carried_over(history, game, said, damage):
    history.add_all([KeptGame(another(game, n), 1000 + n, n == 5) for n in range(1, 101)])
    if isinstance(damage, int):  # pages cut off
        history.path.write_bytes(history.path.read_bytes()[: -4096 * damage])
    else:
        alter(history, damage)
    damaged = history.path.read_bytes()
    assert history.add(game, 2000)
    numbers = {entry.identity: entry.number for entry in history.entries()}
    assert len(numbers) >= (99 if isinstance(damage, int) else 101)
    assert history.record(numbers["42"]) == another(game, 42)
    assert history.path.with_name("history-1.damaged").read_bytes() == damaged
    (message,) = said
    assert f"{len(numbers) - 1} games could be read" in message
    if damage == "DROP TABLE games":
        assert "100 without the date" in message
    else:
        assert (history.entries()[4].ended, history.entries()[4].marks) == (1005, ["rewound"])


@pytest.mark.parametrize(
    "damage", ["games SET result = 'zzz'", "games SET ended = 'noon'", "games SET strength = 9"]
)
def test_damage_to_one_game_costs_that_game_only(history, game, said, damage):
    for number in (1, 2, 3):
        history.add(another(game, number), number)
        history.set_verdict(number, another(game, number), Verdict(1.0))
    alter(history, f"UPDATE {damage} WHERE number = 2")
    assert [entry.number for entry in history.entries()] == [1, 3]
    assert said == [f"{history.path}: game 2 is damaged, and is left out"]


@pytest.mark.parametrize("change", [{"level": Level.NOVICE}, {"strength": 0}, {"seeded": True}])
def test_another_game_with_the_same_first_cards_replaces_nothing(history, game, change):
    first = replace(game, seeded="seeded" in change)
    second = replace(game, scores=Pair(121, 118), **change)
    history.add(first, 1, replaces=True)
    later_session = History(history.path, QUIET)
    assert later_session.add(second, 2, rewound=True, replaces=True)
    assert not later_session.add(first, 3) | later_session.add(second, 3)
    assert [history.record(number) for number in (1, 2)] == [first, second]
    assert len({entry.identity for entry in history.entries()}) == 2
    third = replace(second, scores=Pair(121, 60))
    assert later_session.add(third, 4, rewound=True, replaces=True)
    assert [history.record(entry.number) for entry in history.entries()] == [first, third]


@pytest.mark.parametrize("damage", ["cost = -1", "decisions = 'many'", "chance_cost = 1e9"])
def test_a_damaged_verdict_is_only_a_game_to_judge_again(history, game, said, damage):
    history.add(game, 1)
    history.set_verdict(1, game, Verdict(1.0))
    alter(history, f"UPDATE verdicts SET {damage}")
    assert ([entry.is_judged for entry in history.entries()], said) == ([False], [])


def test_format_1_is_read_unchanged_and_then_migrated_by_the_first_write(history, game):
    history.path.parent.mkdir()
    history.path.write_bytes(released := (SECOND / "history.sqlite").read_bytes())
    before = history.entries()
    assert history.path.read_bytes() == released
    assert [entry.strength for entry in before] == [3, 0, 1, 0, 0]
    assert [(entry.cost, entry.verdict.best_hand) for entry in before[:2]] == [
        (None, 12),
        (None, 14),
    ]
    history.add(game, 1)
    assert history.path.read_bytes() != released
    assert history.entries()[1:] == before


def test_deleting_takes_one_game_or_everything(history, game):
    practice = [Attempt(5.0, "discards", "{}", 1)]
    history.add_all([KeptGame(another(game, n), n) for n in (1, 2)], practice * 2)
    history.remove(1)
    assert ([entry.number for entry in history.entries()], history.attempts()) == ([2], practice)
    history.remove(None)
    assert history.entries() == history.attempts() == []
    assert b"cribbage" not in history.path.read_bytes()


def test_marks_are_never_taken_off(history, game):
    hinted = replace(game, deals=(replace(game.deals[0], discard_hinted=True), *game.deals[1:]))
    history.add(hinted, 1)
    history.add(hinted, 1, rewound=True)
    history.add(hinted, 1)
    assert history.entries()[0].marks == ["hints", "rewound"]
    assert history.add(game, 2, replaces=True)
    assert history.entries()[0].marks == ["hints", "rewound"]


def test_a_newer_file_is_left_as_it_is(history, game):
    history.add(another(game, "old"), 1)
    alter(history, "PRAGMA user_version = 3")
    newer = history.path.read_bytes()
    for use in (history.entries, history.last_number, lambda: history.add(game, 1)):
        with pytest.raises(UserError, match=r"history\.sqlite has the newer format 3"):
            use()
    assert history.path.read_bytes() == newer


def test_no_changed_byte_causes_anything_but_an_error_for_the_user(history, game):
    history.add(game, 1)
    history.set_verdict(1, game, Verdict(2.5, 9, 70, 4, 18, 14, "AC 2S 2H 3C JS"))
    sound, chance = history.path.read_bytes(), Random(1)
    places = [place for place, byte in enumerate(sound) if byte]
    for place in [*chance.sample(places, 150), *places[-40:]]:
        history.path.write_bytes(sound[:place] + chance.randbytes(1) + sound[place + 1 :])
        with suppress(UserError):
            entries = history.entries()
            found = standings(history, entries)
            assert write_report(entries, found, None)
            assert write_json(entries, found)
            history.record(1)


def test_a_game_waits_while_the_file_is_busy_and_is_kept_at_the_close(history, game, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0)
    writer = HistoryWriter(None, (said := []).append)
    with database.transaction(history.path, writes=True):
        writer.keep(game, rewound=True)
        while writer.is_busy or not said:
            writer.tell()
    cause = f"The game is not in the history: {history.path}: database is locked"
    assert said == [f"{cause}. Later, `history --add` can take it from the saved game"]
    writer.close()
    assert [entry.marks for entry in history.entries()] == [["rewound"]]


def test_players_are_apart_and_a_name_chooses_no_path(history, game):
    History(folders.history("../../Ann"), QUIET).add(game, 1)
    assert history.entries() == History(folders.history("Ann"), QUIET).entries() == []
    assert History(folders.history("../../ANN"), QUIET).record(1) == game
    assert (
        history.path.parent in History(folders.history("../../Ann"), QUIET).path.resolve().parents
    )
