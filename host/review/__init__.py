"""Judging games. `judge.judge` makes a `Review` of one, and the text and the JSON are its views."""

from pathlib import Path

from host.recording import Recording
from host.review.judge import judge_recording
from host.review.report import write_report


def review(path: str | Path) -> str:
    """The text that `python -m host review` prints for a recording."""
    recording = Recording.load(path)
    return write_report(judge_recording(recording), truncated=recording.truncated)
