import multiprocessing
from pathlib import Path

import psutil
import pytest

from host import Atari, Crashed, Snapshot, UserError
from host.catalogue import DISK_IMAGES
from host.games.cribbage import MANUAL_ITEM, Cribbage, Level
from host.recording import Recorder, Recording, replay, replay_current
from tests.host.recording.conftest import deal_whist, play_cards


def replayed(path):
    recording = Recording.load(path)
    atari = recording.switch_on()
    replay(recording, atari)
    return atari


def assert_same(replica, original):
    assert replica.frame == original.frame
    assert (replica.memory == original.memory).all()
    assert (replica.pixels == original.pixels).all()


@pytest.fixture
def file(tmp_path):
    return tmp_path / "new.rec"


def test_keys_console_and_reset_replay_frame_for_frame(file):
    with Atari(model="800", tv="pal", seed=9) as atari, Recorder(file, atari):
        atari.wait_for("ready")
        atari.type("10 ?RND(0),PEEK(53279);:GOTO 10\nRUN\n")
        for key in ("start", "option", "L", "break"):
            atari.press(key)
        atari.reset()
        atari.run(60)
        atari.type("RUN\n")
        atari.push("up-left")
    assert_same(replayed(file), atari)


def test_a_game_with_no_seed_replays_after_its_disk_has_gone(tmp_path, file):
    disk = tmp_path / "copy.atr"
    disk.write_bytes((DISK_IMAGES / "whist.atr").read_bytes())
    with Atari(disk) as atari, Recorder(file, atari):
        play_cards(deal_whist(atari), 3)
    disk.unlink()
    assert Recording.load(file).game == "whist"
    assert str(tmp_path) not in file.read_text()
    assert_same(replayed(file), atari)


def test_a_tape_replays_both_ways(file):
    with Atari(DISK_IMAGES / "whist.cas", autoload=False) as atari, Recorder(file, atari):
        list(atari.load_steps())
        play_cards(deal_whist(atari), 3)
    assert_same(replayed(file), atari)
    replay_current(Recording.load(file))


def test_a_recording_stays_true_across_rewind_and_resume(tmp_path, file):
    with Atari("whist") as atari, Recorder(file, atari) as recorder:
        view = deal_whist(atari)
        atari.hold("left")
        atari.run(3)
        early = atari.snapshot()
        play_cards(view, 6, seed=1)
        atari.restore(early)
        recorder.rewind()
        play_cards(view, 2, seed=2)
        saved = atari.snapshot().to_bytes()
        play_cards(view, 2)
        so_far = recorder.to_bytes()
    assert file.read_bytes() == so_far
    assert_same(replayed(file), atari)

    resumed = Atari.from_snapshot(Snapshot.from_bytes(saved))
    with Recorder.resume(file, resumed, so_far):
        play_cards(type(view)(resumed), 3, seed=3)
    assert_same(replayed(file), resumed)
    replay_current(Recording.load(file))


def test_reset_and_a_visit_to_the_manual_replay_on_todays_disk(file):
    with Atari("cribbage") as atari, Recorder(file, atari):
        game = Cribbage(atari)
        game.run_to_prompt()
        game.choose(Level.EXPERT)
        game.run_to_prompt()
        atari.reset()
        atari.run_until(lambda: not game.at_prompt)
        game.run_to_prompt()
        game.choose(MANUAL_ITEM)
        atari.wait_for("printer")
        atari.run(30)
        atari.push("up")
        atari.fire()
        game.run_to_prompt()
        game.choose(Level.NOVICE)
        for _ in range(3):
            game.run_to_prompt()
            game.choose()
    recording = Recording.load(file)
    assert [prompt.facts["phase"] for prompt in recording.prompts[:4]] == [
        *("menu", "cut", "menu", "menu")
    ]
    replay_current(recording)


def test_a_recorded_crash_replays(file):
    with Atari() as atari, Recorder(file, atari):
        atari.wait_for("ready")
        with pytest.raises(Crashed):
            atari.type("POKE 1536,2:?USR(1536)\n   ")
    assert_same(replayed(file), atari)


def play_and_be_killed(path):
    atari = Atari("whist", seed=3)
    Recorder(path, atari)
    play_cards(deal_whist(atari), 5)
    psutil.Process().kill()


def test_a_killed_host_leaves_every_prompt_in_the_file(file, path):
    host = multiprocessing.get_context("spawn").Process(target=play_and_be_killed, args=[file])
    host.start()
    host.join()
    assert host.exitcode not in (0, 1)  # neither an end nor an exception
    recording = Recording.load(file)
    assert recording.truncated
    assert recording.events == Recording.load(path).events[:-1]
    replay(recording)


def test_recording_replaces_only_a_recording(tmp_path, path):
    (letter := tmp_path / "letter.txt").write_text("Dear Sir")
    with Atari() as atari:
        for bad, cause in [
            (letter, "is not a recording"),
            (tmp_path, "is not a recording"),
            (Path(tmp_path, "no", "folder.rec"), "cannot record: .*folder does not exist"),
        ]:
            with pytest.raises(UserError, match=cause):
                Recorder(bad, atari)
        Recorder(path, atari).close()
        assert Recording.load(path).frames == 0
        atari.run()
        with pytest.raises(UserError, match="must begin when the Atari is switched on"):
            Recorder(None, atari)
    assert letter.read_text() == "Dear Sir"
