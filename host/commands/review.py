"""What the `review` command does."""

from pathlib import Path

from host import saves
from host.review.as_json import write_json
from host.review.judge import judge_recording
from host.review.report import write_report


def review_file(path: Path, *, as_json: bool = False) -> str:
    """The review of each game in a recording or a save."""
    recording = saves.recording_in(path)
    reviews = judge_recording(recording)
    return write_json(reviews) if as_json else write_report(reviews, truncated=recording.truncated)
