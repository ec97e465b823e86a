"""No key is lost to the debounce in Atari's own OS."""

from host import Atari
from host.catalogue import DISK_IMAGES
from tests.host.debounce import CRITIC, Debounce


def test_the_model_loses_a_key_that_comes_again_after_two_frames():
    with Atari() as atari:
        model = Debounce(atari)
        for key, frames in [("L", 2), (None, 2), ("L", 2), (None, 3), ("L", 2)]:
            atari.hold(key=key)
            atari.run(frames)
    assert (model.presses, len(model.lost)) == (3, 1)


def test_typing_and_pressing_wait_for_it():
    with Atari() as atari:
        atari.wait_for("READY")
        model = Debounce(atari)
        atari.type("PRINT 1000")
        atari.press("0")
        atari.type("\n\n")
        assert "\n  10000\n" in atari.text()
    assert (model.presses, model.lost) == (13, [])


def test_a_press_waits_while_the_count_stands_still():
    def work_the_disk():
        atari.memory[CRITIC] = atari.frame < busy_until

    with Atari() as atari:
        atari.wait_for("READY")
        busy_until = atari.frame + 40
        atari.observers.append(work_the_disk)
        model = Debounce(atari)
        atari.type("AA")
    assert (model.presses, model.lost) == (2, [])


def test_a_tape_gets_both_its_returns():
    with Atari(DISK_IMAGES / "whist.cas", autoload=False) as atari:
        model = Debounce(atari)
        list(atari.load_steps())
        atari.wait_for("BLACK MARIA")
    assert (model.presses, model.lost) == (len("CLOAD\n\nRUN\n"), [])
