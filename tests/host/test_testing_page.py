import re
import subprocess
import sys

from host import Atari
from host.games.cribbage import Cribbage
from host.games.whist import Whist
from tools.paths import ROOT


def test_the_examples_on_the_testing_page_pass(tmp_path):
    page = (ROOT / "docs" / "testing.md").read_text()
    code = "\n\n".join(re.findall(r"^```python\n(.*?)^```", page, re.MULTILINE | re.DOTALL))
    (examples := tmp_path / "test_examples.py").write_text(code)
    command = [sys.executable, "-m", "pytest", "-q", "--basetemp", tmp_path / "run", examples]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout
    assert f"{code.count('def test_')} passed" in result.stdout


def test_the_page_names_every_public_member_of_the_machine_and_the_views():
    page = (ROOT / "docs" / "testing.md").read_text("utf-8")
    named = set(re.findall(r"`(?:Atari\.)?(\w+)", page))
    with Atari() as atari:
        members = {name for each in (atari, Cribbage, Whist) for name in dir(each)}
    assert {name for name in members if name[0].islower()} - named == set()
