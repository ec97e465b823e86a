import json

import pytest
from click.testing import CliRunner

from host import cli
from host.coach import ask
from host.play.recorded_games import read_games
from host.recording import Recording
from host.study.review.judgement import judge
from tools.recordings import RECORDINGS


def review(path):
    return CliRunner().invoke(cli.app, ["review", str(path)], catch_exceptions=False).stdout


def judge_recording(recording):
    return [judge(record, ask) for record in read_games(recording) if record.has_a_choice]


@pytest.fixture
def made_up(tmp_path):
    """Writes a recording from (changed facts, answer) pairs."""
    header = Recording.load(RECORDINGS / "cribbage-expert.rec").header

    def write(*steps):
        lines = [f"1 prompt 00000000 {json.dumps(facts)}\n1 answer {n}\n" for facts, n in steps]
        (path := tmp_path / "game.rec").write_text(str(header) + "".join(lines))
        return path

    return write
