"""What `make` asks of a computer, tried on a copy of the Makefile with only chosen programs."""

import shutil
import subprocess
import sys

import pytest

from tools.paths import ROOT

SHELL_TOOLS = ("make", "env", "bash", "rm", "touch")
PYTHON_3_10 = f"""
[ "$1" = -c ] && exec {sys.executable} -c "import sys; sys.version_info = (3, 10, 13); $2"
"""


@pytest.fixture
def project(tmp_path):
    shutil.copytree(ROOT / ".ci", tmp_path / ".ci")
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "bin").mkdir()
    for name in SHELL_TOOLS:
        (tmp_path / "bin" / name).symlink_to(shutil.which(name))
    return tmp_path


def script(path, body):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)


def make(project, target):
    environment = {"PATH": str(project / "bin")}
    return subprocess.run(
        ["make", target], cwd=project, env=environment, input="", capture_output=True, text=True
    )


@pytest.mark.parametrize(
    ("python", "advice"),
    [
        (PYTHON_3_10, "needs Python 3.11"),
        (f'[ "$1" = -c ] || ! {shutil.which("mkdir")} .venv', "apt install python3-venv"),
    ],
    ids=["too old", "without venv"],
)
def test_a_python_that_will_not_do_is_named_and_leaves_nothing(project, python, advice):
    script(project / "bin" / "python3", python)
    result = make(project, "play")
    assert result.returncode != 0
    assert advice in result.stderr.splitlines()[0]
    assert not (project / ".venv").exists()


def test_an_environment_left_by_an_old_python_is_made_again(project):
    script(project / ".venv" / "bin" / "python", PYTHON_3_10)
    script(project / "bin" / "python3", 'echo "python3 $*"')
    assert "python3 -m venv --clear .venv" in make(project, "play").stdout


def test_the_disks_need_only_cc65(project):
    script(project / ".venv" / "bin" / "python", 'echo "ran $*"')
    assert make(project, "disks").stderr.splitlines()[0].endswith("Debian packages: cc65")
    script(project / "bin" / "ca65", "")
    assert make(project, "disks").stdout.endswith("ran -m tools build\n")
