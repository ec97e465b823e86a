"""How the build fails. `.ci/check-install` shows how it succeeds."""

import os
import subprocess
import sys

import pytest

from tools.paths import ROOT


def build_wheel(folder, **environment):
    command = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder / "dist"]
    environment = {**os.environ, "ATARI_CARDS_OMNIVORE": "", **environment}
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("environment", "advice"),
    [
        ({"CC": "no-such-cc -O1"}, "CC names no-such-cc, which is not a working C compiler"),
        ({"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": ""}, "could not download omnivore-1.99.9.tar.gz"),
        ({"ATARI_CARDS_OMNIVORE": "LICENSE"}, "its SHA-256 differs"),
        ({"ATARI_CARDS_OMNIVORE": "missing.tar.gz"}, "which is not a file"),
    ],
)
def test_a_failed_build_ends_with_the_cause(tmp_path, environment, advice):
    result = build_wheel(tmp_path, **environment)
    assert result.returncode == 1
    assert advice in result.stderr.splitlines()[-1]
    assert "Traceback" not in result.stderr
    assert not list(tmp_path.glob("dist/*"))
