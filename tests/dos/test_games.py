"""The games, when they are started or stopped in ways that the launcher cannot prevent."""

import pytest

from host import Atari
from host.games.cribbage import Level, Phase
from tests.cribbage.player import Player
from tests.dos.driver import file_system
from tests.dos.large_dos import under_large_dos
from tools.paths import DISK_IMAGES

TALLY_BYTES = 15


@pytest.mark.parametrize("dos_end", [None, 0x1CFC])
def test_cribbage_names_autorun_when_that_has_not_run(tmp_path, dos_end):
    disk = file_system((DISK_IMAGES / "cribbage.atr").read_bytes())
    disk.delete("AUTORUN.SYS")
    atr = disk.image.to_atr()
    with Atari(under_large_dos(atr, dos_end, tmp_path) if dos_end else atr) as atari:
        atari.wait_for("READY")
        atari.type('RUN "D:CRIBBAGE.BAS"\n')
        atari.wait_for("AUTORUN.SYS", 600)
        atari.type("? 6*7\n")
        assert atari.wait_for("42") < 10


def test_reset_in_any_frame_leaves_cribbages_tally_whole_or_absent():
    with Atari("cribbage", model="800", seed=1) as atari:
        game = Player(atari)
        game.run_to_prompt()
        game.answer_with(Level.NOVICE)
        game.cut_to("KS", "2S")
        game.deal("8C 4D 5S 6H QC KD", "7C 2D 2S 3H AC AD", "JH")
        game.set_scores(100, 119)

        def tallies():
            return atari.memory[atari.address("tallies") :][:TALLY_BYTES].tobytes()

        absent, moments = tallies(), []
        atari.observers.append(lambda: moments.append((tallies(), atari.snapshot())))
        game.discard("QC KD")
        atari.observers.clear()
        assert game.phase is Phase.RESULT
        whole, outcomes = tallies(), set()
        first = next(frame for frame, (seen, _) in enumerate(moments) if seen != absent)
        for _, moment in moments[first - 3 : first + 4]:
            atari.restore(moment)
            atari.reset()
            atari.wait_for("BEGINNER")
            outcomes.add(tallies())
        assert outcomes == {absent, whole}
