"""The `history` command."""

import time
from pathlib import Path

import click

from host import folders
from host.coach import ask
from host.command_line import PATH, warn
from host.commands.options import player_option
from host.errors import UserError, error_message, one_line
from host.play.recorded_games import read_file_of_games
from host.study.history.entry import Attempt, KeptGame
from host.study.history.report import write_json, write_report
from host.study.history.salvage import is_history, read_another
from host.study.history.standing import standings
from host.study.history.store import History
from host.study.history.verdicts import judge_unjudged

JUDGING_SECONDS = 60


@click.command("history")
@click.option("--json", "as_json", is_flag=True, help="Print every game as JSON.")
@player_option
@click.option(
    "--add",
    type=PATH,
    multiple=True,
    metavar="FILE",
    help="First add the games of this recording, save or history.",
)
def history_command(as_json: bool, player: str | None, add: tuple[Path, ...]) -> None:
    """Show your finished games: wins, streaks, best hands, and the cost of your mistakes."""
    history = History(folders.history(player), warn)
    # Every file is read before any is added, so that a bad one changes nothing.
    for path, (games, practice) in [(path, _contents(path)) for path in add]:
        added = history.add_all(games, practice)
        click.echo(one_line(f"{path}: {_outcome(added, len(games))}"), err=as_json)
    entries = history.entries()
    if not all(entry.is_judged for entry in entries):
        _judge_for_a_while(history)
        entries = history.entries()
    found = standings(history, entries)
    click.echo(write_json(entries, found) if as_json else write_report(entries, found, player))


def _judge_for_a_while(history: History) -> None:
    deadline = time.monotonic() + JUDGING_SECONDS
    try:
        if any(time.monotonic() > deadline for _ in judge_unjudged(history, ask)):
            left = sum(not entry.is_judged for entry in history.entries())
            warn(f"{left} games have no cost yet: the coach goes on while you play, or next time")
    except UserError as error:
        warn(f"some games are not judged: {error_message(error)}")


def _contents(path: Path) -> tuple[list[KeptGame], list[Attempt]]:
    if is_history(path):
        found = read_another(path, warn)
        return list(found.games.values()), found.attempts
    (records, rewound, _), ended = read_file_of_games(path, warn), int(path.stat().st_mtime)
    return [KeptGame(each, ended, each in rewound) for each in records if each.finished], []


def _outcome(added: int, found: int) -> str:
    if not found:
        return "no game in it was finished"
    news = f"added {added} game{'s' * (added != 1)}"
    return news if added == found else f"{news}; the history had {found - added} already"
