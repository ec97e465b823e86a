"""A toy game, added as docs/architecture.md says: in the catalogue, and nowhere else."""

import shutil
from pathlib import Path

import pytest

from host import catalogue
from host.games.table import Table
from host.machine import media
from host.recording import Recording, replay
from host.symbols import Symbols
from tools.basic import tokenize
from tools.build.system import Launcher, boot_disk

STATE = 1536
FIELDS = {"state_signature": 0, "seed_status": 4, "seed": 5, "waiting": 10, "prompt_count": 11}
FIELDS |= {"cursor": 13, "answer": 14, "snaps": 15}
LISTING = f"""10 GRAPHICS 0:S={STATE}:FOR I=0 TO 15:POKE S+I,0:NEXT I:POKE S+4,1
20 POKE S,83:POKE S+1,78:POKE S+2,65:POKE S+3,80
30 PRINT "SNAPS ";PEEK(S+15):POKE S+11,PEEK(S+11)+1:POKE S+10,4
40 IF STRIG(0) THEN 40
50 POKE S+10,0:POKE S+15,PEEK(S+15)+1
60 IF STRIG(0)=0 THEN 60
70 GOTO 30"""
ENTRY = f"Program('snap', 'Snap', (), b'SNAP', 'snaps', view_name='{__name__}:Snap')"


class Snap(Table):
    SIGNATURE = b"SNAP"

    def describe(self):
        return {"phase": "play", "snaps": self.byte("snaps")}


@pytest.fixture
def snap(tmp_path, monkeypatch):
    disks = shutil.copytree(catalogue.DISK_IMAGES, tmp_path / "disks")
    files = {"SNAP.BAS": tokenize(LISTING.splitlines())}
    (disks / "snap.atr").write_bytes(boot_disk(files, Launcher("Snap", "SNAP.BAS", 2048)))
    symbols = Symbols({name: STATE + offset for name, offset in FIELDS.items()})
    (disks / "snap.symbols.json").write_bytes(symbols.to_json())

    source, edited = Path(catalogue.__file__).read_text("utf-8"), dict(vars(catalogue))
    exec(source.replace("\nGAME_DISKS = (", f"\nGAME_DISKS = ({ENTRY}, "), edited)
    for name, value in (edited | {"DISK_IMAGES": disks}).items():
        if name.isupper():
            monkeypatch.setattr(catalogue, name, value)
    media.built_symbols.cache_clear()
    yield
    media.built_symbols.cache_clear()


@pytest.mark.usefixtures("snap")
def test_it_is_played_seeded_saved_and_recorded(desk, tmp_path):
    def snap_once(desk, count):
        yield from desk.until(lambda: Snap(desk.atari).at_prompt)
        yield from desk.frames(40)
        desk.down("space")
        yield from desk.until(lambda: Snap(desk.atari).byte("snaps") == count)
        desk.up("space")
        yield from desk.sees(f"SNAPS {count}")
        yield from desk.frames(10)

    def first(desk):
        yield from snap_once(desk, 1)
        assert (desk.atari.game, Snap(desk.atari).byte("seed")) == ("snap", 7)

    def second(desk):
        yield from desk.choose("Resume")
        yield from desk.until(lambda: desk.panel is None)
        yield from snap_once(desk, 2)

    desk.play(first, "snap", "--seed", 7)
    desk.play(second, "snap", "--record", tmp_path / "snap.rec")
    replay(recording := Recording.load(tmp_path / "snap.rec"))
    assert [prompt.facts["snaps"] for prompt in recording.prompts] == [0, 1, 2]
