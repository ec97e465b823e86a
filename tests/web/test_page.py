"""Building the page, its first screen, and its use without sight or a mouse."""

import re
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from host import UserError
from host.games import whist
from host.games.table import ANSWER_UP
from tests.web.twin import Twin, by_keys
from tests.web.visitor import PHONE
from tools.paths import DISK_IMAGES
from tools.web.page import page, write_page

# Each visible control or run of text: its words, its colour, and the nearest colour behind it.
COLOURS = """[...document.body.querySelectorAll("*")].filter((each) => each.checkVisibility()
    && (each.matches("button, a") || [...each.childNodes].some((node) => node.data?.trim())))
  .map((each) => {
    let behind = each;
    while (getComputedStyle(behind).backgroundColor.startsWith("rgba")) behind = behind.parentNode;
    const words = each.ariaLabel ?? each.textContent.trim();
    return [words, getComputedStyle(each).color, getComputedStyle(behind).backgroundColor];
  })"""


def luminance(colour):
    channels = [int(number) / 255 for number in re.findall(r"\d+", colour)]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return sum(share * c for share, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def assert_labelled_and_legible(visitor):
    found = visitor.page.evaluate(COLOURS)
    assert len(found) > 5
    for words, *colours in found:
        dark, light = sorted(map(luminance, colours))
        assert words
        assert (light + 0.05) / (dark + 0.05) >= 4.5, words


def test_the_page_is_at_most_a_megabyte(page_file):
    assert page_file.stat().st_size <= 1_000_000


def test_the_page_replaces_only_another_page(tmp_path, page_file):
    path = tmp_path / "index.html"
    path.write_text("<p>My home page</p>")
    with pytest.raises(UserError, match="is not an Atari Cards page"):
        write_page(path)
    path.write_bytes(page_file.read_bytes() + b"older")
    write_page(path)
    assert path.read_bytes() == page_file.read_bytes()


def test_the_sources_address_is_only_ever_an_address():
    assert 'href="src/&quot;&gt;&lt;b&gt;.zip"' in page('src/"><b>.zip')
    for source in ("javascript:alert(1)", " JavaScript://%0aalert(1)", "", "http://[broken"):
        with pytest.raises(UserError, match="--source takes a web address"):
            page(source)


def test_without_webassembly_it_says_so_and_still_offers_the_disks_and_notices(visit):
    visitor = visit(script="delete globalThis.WebAssembly")
    assert "need WebAssembly" in visitor.notices
    visitor.button("OK").click()
    visitor.page.get_by_role("link", name="Cribbage").click()
    visitor.page.get_by_text("need WebAssembly").wait_for()
    for name in ("cribbage.atr", "whist.atr", "manual.atr"):
        assert visitor.download(name).read_bytes() == (DISK_IMAGES / name).read_bytes()
    for words in ("Avery Lee", "David Firth", "TERMS AND CONDITIONS"):
        assert words in visitor.page.locator("footer").text_content()


def test_it_plays_from_a_static_host_and_asks_it_for_nothing_more(visit, page_file):
    handler = partial(SimpleHTTPRequestHandler, directory=page_file.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            visitor = visit(address=f"http://127.0.0.1:{server.server_port}/{page_file.name}")
        finally:
            server.shutdown()
    assert visitor.open("cribbage")[0].startswith("BEGINNER")


@pytest.mark.parametrize("device", [{}, PHONE], ids=["desk", "phone"])
def test_every_control_has_a_label_and_all_text_has_enough_contrast(visit, device):
    visitor = visit(device)
    assert_labelled_and_legible(visitor)
    visitor.open("cribbage")
    assert_labelled_and_legible(visitor)
    visitor.press("2", "Space")
    while len(visitor.next_choices()) == 1:
        visitor.press("Space")
    visitor.press("Escape")
    assert_labelled_and_legible(visitor)


def test_the_pages_own_controls_work_from_the_keyboard(visit):
    visitor = visit()
    visitor.press("Tab", "Tab", "Enter")
    visitor.wait_for_game()
    visitor.press("Shift+Tab", "Space")
    assert visitor.is_paused
    visitor.press("Escape")
    assert not visitor.is_paused
    visitor.press("Shift+Tab", "Shift+Tab", "Enter")
    visitor.page.locator(":fullscreen").wait_for(state="attached")
    visitor.press("Tab", "Tab", "Tab", "Tab", "Enter")
    assert len(visitor.next_choices()) == 13
    assert whist.Whist(visitor.atari()).game is whist.Game.MARIA


def test_the_games_words_and_cards_are_announced(visit):
    twin = Twin(visit(), "whist", by_keys)
    for answer in (whist.Game.WHIST, ANSWER_UP):
        twin.choose(answer)
        for line in twin.game.message.splitlines():
            assert " ".join(line.split()) in twin.visitor.announced
        assert f"On {twin.offered[twin.game.cursor]}" in twin.visitor.announced
    assert all(card in twin.visitor.announced for card in twin.offered)
