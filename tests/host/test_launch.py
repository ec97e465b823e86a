"""A launch loads only what its command uses."""

import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    ("arguments", "unused"),
    [
        (["--version"], {"numpy", "pygame", "host.study"}),
        (["play", "--help"], {"host.study.review", "host.study.history", "host.commands.disk"}),
    ],
)
def test_a_command_loads_no_other(arguments, unused):
    command = [sys.executable, "-X", "importtime", "-m", "host", *arguments]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in imports.splitlines()}
    assert "click" in loaded
    assert not loaded & unused
