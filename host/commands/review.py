"""The `review` command."""

from pathlib import Path
from typing import Annotated

import typer

from host import UserError, saves
from host.review.as_json import write_json
from host.review.judge import judge_recording
from host.review.report import write_report


def review_command(
    file: Annotated[Path, typer.Argument(help="A recording or a saved game.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the review as JSON.")] = False,
    watch: Annotated[bool, typer.Option("--watch", help="Show it in a window.")] = False,
) -> None:
    """Go over a game with the coach: what each choice cost, and why."""
    if as_json and watch:
        raise UserError("--json prints the review and --watch shows it: choose one")
    recording = saves.recording_in(file)
    reviews = judge_recording(recording)
    if watch:
        from host.window.screens.review import watch_reviews  # pygame is slow to load.

        watch_reviews(reviews, f"Review of {file.name}")
    elif as_json:
        typer.echo(write_json(reviews))
    else:
        typer.echo(write_report(reviews, truncated=recording.truncated))
