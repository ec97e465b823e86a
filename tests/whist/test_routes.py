"""The two ways from the printed page to a game, key by key."""

from host import Atari
from host.games.whist import Game
from tests.whist.reader import (
    DISK_LOADER,
    FILES,
    FONT_WRITER,
    command,
    enter,
    files_on,
    printed,
    run_and_play,
    type_listing,
)
from tools.paths import DISK_IMAGES


def test_t1_t2_t4_the_disk_route():
    with Atari(DISK_IMAGES / "basic.atr", model="800", seed=2) as atari:
        atari.wait_for("READY")
        command(atari, 'RUN "D:TYPO.BAS"')
        type_listing(atari, "listing1")
        command(atari, 'SAVE "D:CARDS"')
        command(atari, "NEW")
        type_listing(atari, "listing2")
        command(atari, 'SAVE "D:PICTURES.TMP"')
        assert "GMK15 SAVED" in command(atari, "RUN")
        command(atari, 'XIO 33,#1,0,0,"D:PICTURES.TMP"')

        files = files_on(atari.disk())
        assert set(files) == {"DOS.SYS", "TYPO.BAS", "CARDS", "GMK15"}
        assert files["GMK15"] == FILES["GMK15"]
        view = run_and_play(atari, 'RUN "D:CARDS"')
        assert sum(view.scores) == 26


def test_t3_the_cassette_route():
    with Atari(None, model="xl", seed=3) as atari:
        atari.wait_for("READY")
        for _, line in printed("typo"):
            enter(atari, line)
        command(atari, "RUN")
        type_listing(atari, "listing1", leaving_out=DISK_LOADER)
        type_listing(atari, "listing2", leaving_out=FONT_WRITER)
        type_listing(atari, "listing3")
        atari.insert_tape()
        command(atari, "CSAVE\n", limit=30_000)
        tape = atari.tape()

    with Atari(None, model="800", seed=3) as atari:
        atari.wait_for("READY")
        atari.insert_tape(tape)
        command(atari, "CLOAD\n", limit=30_000)
        view = run_and_play(atari, game=Game.MARIA)
        assert sum(view.scores) == 18
        assert_has_the_built_font(atari)


def test_t3_the_built_tape_plays_with_no_drive():
    with Atari(DISK_IMAGES / "whist.cas", seed=4) as atari:
        assert atari.disk() == b""
        assert sum(run_and_play(atari, run="").scores) == 26
        assert_has_the_built_font(atari)


def assert_has_the_built_font(atari):
    font = FILES["GMK15"]
    start = atari.address("card_font")
    assert atari.memory[start : start + len(font)].tobytes() == font
