import json

import pytest

from host.recording import Recording
from tools.recordings import RECORDINGS


@pytest.fixture
def made_up(tmp_path):
    """Writes a recording from (changed facts, answer) pairs."""
    header = Recording.load(RECORDINGS / "cribbage-expert.rec").header

    def write(*steps):
        lines = [f"1 prompt 00000000 {json.dumps(facts)}\n1 answer {n}\n" for facts, n in steps]
        (path := tmp_path / "game.rec").write_text(str(header) + "".join(lines))
        return path

    return write
