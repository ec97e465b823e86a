"""The `history` command."""

from pathlib import Path
from typing import Annotated

import typer

from host import saves
from host.command_line import warn
from host.commands.options import Player
from host.errors import UserError, describe, one_line
from host.games.record import GameRecord
from host.history.report import write_json, write_report
from host.history.store import History
from host.play.keeper import judge_unjudged
from host.recording.games import read_games


def history_command(
    as_json: Annotated[bool, typer.Option("--json", help="Print every game as JSON.")] = False,
    player: Player = None,
    add: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="RECORDING", help="First add the finished games of this recording or save."
        ),
    ] = None,
) -> None:
    """Show your finished games: wins, streaks, best hands, and the cost of your mistakes."""
    history = History.of_player(player)
    # Every file is read before any is added, so that a bad one changes nothing.
    for path, records in [(path, _finished_games(path)) for path in add or []]:
        added = sum(history.add(record, path.stat().st_mtime, warn) for record in records)
        typer.echo(one_line(f"{path}: {_outcome(added, len(records))}"), err=as_json)
    entries = history.entries()
    try:
        if list(judge_unjudged(history, warn)):
            entries = history.entries()
    except UserError as error:
        warn(f"some games are not judged: {describe(error)}")
    typer.echo(write_json(entries) if as_json else write_report(entries, player))


def _finished_games(path: Path) -> list[GameRecord]:
    return [record for record in read_games(saves.recording_in(path)) if record.finished]


def _outcome(added: int, found: int) -> str:
    if not found:
        return "no game in it was finished"
    news = f"added {added} game{'s' * (added != 1)}"
    return news if added == found else f"{news}; the history had {found - added} already"
