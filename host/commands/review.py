"""The `review` command."""

from pathlib import Path

import click

from host import UserError, folders
from host.coach import ask
from host.command_line import PATH, warn
from host.commands.options import player_option
from host.play.recorded_games import read_file_of_games
from host.study.history.store import History
from host.study.review.as_json import write_json
from host.study.review.judgement import judge
from host.study.review.report import write_report


@click.command("review")
@click.argument(
    "file",
    type=PATH,
    required=False,
    help="A recording or a saved game. Without it, your last finished game.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the review as JSON.")
@click.option("--watch", is_flag=True, help="Show it in a window.")
@click.option("--game", type=int, metavar="N", help="The game with this number in the history.")
@player_option
def review_command(
    file: Path | None, as_json: bool, watch: bool, game: int | None, player: str | None
) -> None:
    """Go over a game with the coach: what each choice cost, and why."""
    if as_json and watch:
        raise UserError("--json prints the review and --watch shows it: choose one")
    history = History(folders.history(player), warn)
    if file is None:
        first = history.last_number() if game is None else game
        records, truncated = [history.record(first)], False
    elif game is not None or player is not None:
        raise UserError("--game and --player choose from the history, so they go without a FILE")
    else:
        first, (found, _, truncated) = 1, read_file_of_games(file, warn)
        records = [record for record in found if record.has_a_choice]
        if not records:
            raise UserError(f"{file} ends before any cards are laid away or played")
    if watch:
        from host.window.screens import studying  # pygame is slow to load.

        title = f"Review of {file.name}" if file else "Review"
        return studying.watch("review", title, warn, player, records)
    try:
        reviews = [judge(record, ask) for record in records]
    except UserError as error:
        raise UserError(f"{file or history.path}: {error}") from None
    return click.echo(write_json(reviews) if as_json else write_report(reviews, first, truncated))
