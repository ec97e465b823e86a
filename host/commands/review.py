"""The `review` command."""

from pathlib import Path
from typing import Annotated

import typer

from host import saves
from host.review.as_json import write_json
from host.review.judge import judge_recording
from host.review.report import write_report


def review_command(
    file: Annotated[Path, typer.Argument(help="A recording or a saved game.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the review as JSON.")] = False,
) -> None:
    """Go over a game with the coach: what each choice cost, and why."""
    typer.echo(review_file(file, as_json=as_json))


def review_file(path: Path, *, as_json: bool = False) -> str:
    """The review of each game in a recording or a save."""
    recording = saves.recording_in(path)
    reviews = judge_recording(recording)
    return write_json(reviews) if as_json else write_report(reviews, truncated=recording.truncated)
