import pytest

from host import command_line
from tools.cli import app


def ending(arguments):
    with pytest.raises(SystemExit) as stop:
        command_line.run(app, arguments.split())
    return stop.value.code


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("biuld", "no such command 'biuld'"),
        ("build --chek", "no such option '--chek'"),
        ("build --\x1b[2J", r"no such option '--\x1b[2J'"),
        ("arena cribbage --games many", "invalid value for '--games'"),
        ("disk get d.atr", "missing argument"),
    ],
)
def test_misuse_gets_one_line_that_points_to_the_help(arguments, cause):
    message = ending(arguments)
    assert message.startswith(f"error: {cause}")
    assert message.endswith(" --help`")
    assert message.isprintable()


@pytest.mark.parametrize(("group", "command"), [("", "build"), ("disk", "put")])
def test_a_group_lists_its_commands(group, command, capsys):
    assert f"\n  {command} " in ending(group)
    assert ending(f"{group} -h") == 0
    assert f"\n  {command} " in capsys.readouterr().out
