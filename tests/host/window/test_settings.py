from dataclasses import replace

import pytest

from host.errors import UserError
from host.settings import Action, Settings, load_settings
from host.window.bindings import Bindings
from tools.paths import ROOT

TEXT = """tv = "PAL"  # caf\xe9
model = 800
version = "1"
volume = "5"
full-screen = true

[keys]
fire = ["Z", "Space"]
up = "W"
"""


def test_full_screen_is_an_action_as_well_as_a_setting(home):
    (home / "settings.toml").write_text('[keys]\nfull_screen = "F"')
    assert load_settings().keys == {Action.FULL_SCREEN: ("F",)}


def test_without_a_file_the_defaults_apply():
    assert load_settings() == Settings()


@pytest.mark.parametrize(
    ("encoding", "line_end"),
    [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\r")],
)
def test_a_file_is_read_however_an_editor_saved_it(home, encoding, line_end):
    (home / "settings.toml").write_bytes(TEXT.replace("\n", line_end).encode(encoding))
    keys = {Action.FIRE: ("Z", "Space"), Action.UP: ("W",)}
    assert load_settings() == Settings(tv="pal", model="800", volume=5, full_screen=True, keys=keys)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("volum = 3", "no setting 'volum'; did you mean 'volume'?"),
        ("volume = 101", "volume is 101; use a whole number from 0 to 100"),
        ("volume = true", "volume is True; use a whole number"),
        ('tv = "secam"', "tv is 'secam'; use ntsc or pal"),
        ('full_screen = "yes"', "use true or false"),
        ("\ntv = pal", "not valid TOML: Invalid value (at line 2"),
        ("keys = 3", "keys must be a [keys] section"),
        ('[keys]\nfier = "Z"', "no action 'fier'; did you mean 'fire'?"),
        ("[keys]\nfire = 1", "keys.fire is 1; use names in quotes"),
        ("[keys]\nvolume = 1", "volume must come before the [keys] section"),
        ("version = 2", "it is version 2"),
        pytest.param("#" * 70_000, "over 64 KB", id="huge"),
        pytest.param("a = " + "[" * 9000, "not valid TOML", id="deep"),
    ],
)
def test_a_bad_setting_is_named(home, text, cause):
    (home / "settings.toml").write_text(text)
    with pytest.raises(UserError) as refusal:
        load_settings()
    assert str(refusal.value).startswith(f"{home / 'settings.toml'}: ")
    assert cause in str(refusal.value)


def test_the_manual_gives_the_true_defaults_and_every_action(home, video):
    manual = (ROOT / "docs" / "playing.md").read_text()
    (home / "settings.toml").write_text(manual.split("```toml")[1].split("```")[0])
    settings = load_settings()
    assert replace(settings, keys={}) == Settings()
    assert Bindings(settings.keys).hint("", Action.UP, Action.RESET).keys == ("W",)
    assert [action for action in Action if f"`{action}`" not in manual] == []
