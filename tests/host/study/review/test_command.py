import json

import pytest
from click.testing import CliRunner

from host import UserError, folders
from host.cli import app
from host.play.recorded_games import read_games
from host.recording import Recording
from host.study.history.store import History
from tests.released import RELEASED
from tools.recordings import RECORDINGS


def run(*arguments):
    result = CliRunner().invoke(app, ["review", *map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == 0
    return result.output


def test_the_command_prints_the_review():
    path = RECORDINGS / "frozen" / "format-1.rec"
    assert run(path).startswith("GAME 1\n")
    assert "Starter   AD: your hand 6, mine 8\n" in run(path)


@pytest.mark.parametrize("kind", ["recordings/{}.rec", "saves/{}.save"])
@pytest.mark.parametrize("name", ["cribbage", "whist", "maria"])
def test_released_recordings_and_saves_are_reviewed_as_json(kind, name):
    (game,) = json.loads(run(RELEASED / kind.format(name), "--json"))["games"]
    assert (game["game"], game["finished"]) == (name, kind.endswith("rec"))
    assert game["decisions"]
    for decision in game["decisions"]:
        assert decision["unit"] == ("tricks" if name == "whist" else "points")
        assert set(decision["chosen"].split()) <= set(decision["hand"].split())
        assert decision["chosen"] != decision["best"] or decision["cost"] == 0
        assert len(decision["choices"]) > 1
    costs = [each["cost"] or 0 for each in game["decisions"] + game["miscounts"]]
    assert game["cost"] == pytest.approx(sum(costs))


def test_without_a_file_it_takes_a_game_from_the_history(tmp_path, monkeypatch):
    monkeypatch.setenv(folders.HOME_VARIABLE, str(tmp_path))
    with pytest.raises(UserError, match="no finished game yet"):
        run()
    whist, maria = (RELEASED / "recordings" / f"{name}.rec" for name in ("whist", "maria"))
    for ended, path in enumerate((whist, maria)):
        History(folders.history("Ann"), pytest.fail).add(
            read_games(Recording.load(path))[0], -ended
        )
    # The clock went back between the two, and each is headed by its number in the history.
    assert run("--player", "Ann") == run(maria).replace("GAME 1", "GAME 2") != run(maria)
    assert run("--player", "Ann", "--game", 1, "--json") == run(whist, "--json")
    with pytest.raises(UserError, match="no game 3"):
        run("--player", "Ann", "--game", 3)


@pytest.mark.parametrize("flags", [["--json", "--watch"], ["--game", 1], ["--player", "Ann"]])
def test_flags_that_disagree_are_refused(flags):
    with pytest.raises(UserError, match=flags[0]):
        run(RECORDINGS / "whist.rec", *flags)
