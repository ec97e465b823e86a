"""What the window says can be read whole."""

from host.window import notices
from host.window.notices import Notices
from host.window.overlays import Strip


def test_a_report_is_hidden_by_nothing_until_it_has_been_read(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(notices.time, "monotonic", lambda: now[0])
    shown = Notices()
    for message in ("first", "second", "second"):
        shown.report(message)
        shown.remark(f"after the {message}")
    assert shown.text("") == "first\nsecond\nafter the second"
    assert shown.text("Rewinding") == "first\nsecond\nRewinding"
    now[0] = 10
    assert shown.text("") == ""


def test_a_message_with_long_paths_keeps_all_its_words():
    folder = "/home/margaret/Documents/Atari disks/from the loft"
    message = f"{folder}/my.atr was changed by something else, so ours is now {folder}/my-2.atr"
    strip = Strip((), message)
    assert (" ".join(strip.rows), len(strip.rows)) == (message, 2)
