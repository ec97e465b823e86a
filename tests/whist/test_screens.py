"""What the screens show: the result, the celebration, flights, and where it all lies."""

from itertools import product
from random import Random

import numpy as np
import pytest

from host.games.cards import PACK, Card, parse_cards
from host.games.table import ANSWER_DOWN, Pace, Side, Waiting
from host.games.whist import Game, Phase, Strength
from tests.whist.player import CLUBS, DIAMONDS, lay, play, play_until
from tools.bots.whist import start_game
from tools.referee.whist import Deal, legal_cards

FIRST_LINE, LAST_LINE, TOP_OF_PICTURE = 24, 231, 8


def cells(view):
    start = view.atari.symbols.segments["VIDEO"].start
    return view.atari.memory[start : start + 25 * 40].reshape(25, 40).copy()


def picture_of(view, card):
    view.atari.call("compose_card", a=card.to_byte(ace_high=True))
    return np.frombuffer(view.bytes_at("card_picture", 30), np.uint8).reshape(6, 5)


def fan(view, row, below=0):
    """The cards whose rank and suit can be read on a row, from the left."""
    top = view.atari.address(row) + below
    corners = cells(view)[top : top + 4]
    cards = {picture_of(view, card)[:4, :2].tobytes(): card for card in PACK}
    return [cards[key] for at in range(39) if (key := corners[:, at : at + 2].tobytes()) in cards]


def lay_last_card(view, scores):
    play_until(view, 50)
    view.choose(0)
    view.atari.run_until(lambda: view.phase is Phase.TRICK)
    start = view.atari.address("score")
    view.atari.memory[start : start + 2] = scores
    view.atari.run_until(lambda: view.phase is Phase.RESULT)


def assert_on_a_television(view):
    """Above and below the lines that a television shows there is nothing but plain border."""
    view.atari.run(2)
    pixels = view.atari.pixels
    for border in pixels[: FIRST_LINE - TOP_OF_PICTURE], pixels[LAST_LINE - TOP_OF_PICTURE + 1 :]:
        assert len(np.unique(border)) == 1


def test_every_screen_lies_within_the_lines_that_a_television_shows(menu, deal):
    assert_on_a_television(menu)
    game = deal()
    play_until(game, 2)
    assert_on_a_television(game)
    game.choose(ANSWER_DOWN)
    game.run_to_prompt()
    assert_on_a_television(game)
    lay_last_card(game, (20, 6))
    game.atari.run(100)
    assert_on_a_television(game)
    game.run_to_prompt()
    assert_on_a_television(game)


@pytest.mark.parametrize("kind", Game)
def test_the_result_shows_the_cards_that_scored(deal, kind):
    game = deal(kind, you="AC KC QC 2C AD 3D 4D AS 2S 3S 9H TH 2H", stock="5S")
    rules, scoring = Deal(kind, game.pack, Side.YOU), {side: [] for side in Side}
    play_until(game, 52)
    for lead, reply in zip(game.played[::2], game.played[1::2], strict=True):
        cards = {rules.leader: lead, rules.leader.other: reply}
        rules.play(lead)
        rules.play(reply)
        if kind is Game.WHIST:
            scoring[rules.leader].append(cards[rules.leader])
        else:
            both = cards[Side.ME], cards[Side.YOU]
            scoring[rules.leader] += [c for c in both if c.suit == "H" or c == Card.parse("QS")]
    assert all(0 < len(cards) <= 17 for cards in scoring.values())
    fewer = Side.YOU if game.scores.you < game.scores.me else Side.ME
    assert fan(game, "FEW_SPOILS_ROW") == scoring[fewer]
    assert fan(game, "MANY_SPOILS_ROW") == scoring[fewer.other]
    labels = [line.split()[0] for line in game.atari.text().split("\n") if "CARDS" in line]
    assert labels == [("YOUR", "MY")[side] for side in (fewer, fewer.other)]


def test_all_26_tricks_fit_the_result(deal):
    spades = CLUBS.replace("C", "S")
    stock = [f"{s} {s[0]}H" for s in spades.split()]
    game = deal(you=CLUBS, me=DIAMONDS, stock=" ".join(stock))
    while game.phase is not Phase.RESULT:
        game.choose(0)
        game.run_to_prompt()
    assert game.scores == (26, 0)
    assert fan(game, "MANY_SPOILS_ROW") + fan(game, "MANY_SPOILS_ROW", 4) == game.played[::2]
    assert fan(game, "FEW_SPOILS_ROW") == []


def test_the_figures_above_the_table_follow_the_game(deal):
    game = deal()
    while game.phase is not Phase.RESULT:
        you, me = game.scores
        shown = game.atari.text().split("\n")[1].split()
        assert " ".join(shown) == f"STOCK {len(game.stock)} TRICKS: YOU {you} ME {me}"
        game.choose(game.cursor)
        game.run_to_prompt()


def film_celebration(game):
    """Its frames, the colours of the felt, and the different pictures."""
    atari, felts, pictures = game.atari, set(), set()
    start = atari.frame
    while not game.at_prompt:
        atari.run()
        if game.waiting is Waiting.PAUSE:
            felts.add(int(atari.pixels[120, 2]))
            pictures.add(cells(game).tobytes())
    return atari.frame - start, felts, pictures


def test_a_win_has_colour_and_movement_a_rout_more_and_a_loss_none(deal):
    game, films = deal(), {}
    play_until(game, 50)
    start = game.atari.snapshot()
    for scores in (14, 12), (20, 6), (12, 14), (13, 13):
        game.atari.restore(start)
        lay_last_card(game, scores)
        films[scores] = film_celebration(game)
    frames, felts, pictures = films[14, 12]
    assert len(felts) >= 5
    assert len(pictures) > 150
    assert films[20, 6][0] > 1.5 * frames
    assert films[12, 14][1:] == films[13, 13][1:] == (set(), set())


def test_the_trigger_cuts_the_celebration_short_and_chooses_nothing(deal):
    game = deal()
    felt = game.atari.pixels[120, 2]
    lay_last_card(game, (14, 12))
    game.atari.run(60)
    game.atari.hold(trigger=True)
    assert game.atari.run_until(lambda: game.at_prompt) < 30
    game.atari.run(60)
    assert (game.phase, game.at_prompt, game.atari.pixels[120, 2]) == (Phase.RESULT, True, felt)


def test_reset_finds_a_tally_whole_or_absent(deal):
    game = deal()
    play_until(game, 50)
    game.choose(0)
    game.atari.run_until(lambda: game.phase is Phase.DRAW)
    start, tallies = game.atari.snapshot(), set()
    frames = game.atari.run_until(lambda: game.phase is Phase.RESULT)
    counted = game.tally(Game.WHIST)
    for wait in range(frames - 3, frames + 1):
        game.atari.restore(start)
        game.atari.run(wait)
        game.atari.reset()
        game.atari.wait_for("QUIT TO BASIC")
        tallies.add(game.tally(Game.WHIST))
    assert tallies == {(0, 0, 0), counted}


def test_a_card_in_flight_is_whole_in_every_frame(deal):
    game, film = deal(you="KC", me=DIAMONDS, stock="2S"), []
    game.atari.observers.append(observer := lambda: film.append(game.atari.pixels.copy()))
    lay(game, "KC")
    game.atari.run_until(lambda: game.phase is Phase.TRICK)
    game.atari.observers.remove(observer)
    row = game.byte("slot_rows", game.atari.address("TRICK_SLOTS"))
    column = game.byte("slot_columns", game.atari.address("TRICK_SLOTS"))
    rows_above_hand = game.byte("slot_rows") - row
    top = game.atari.address("HAND_LINE") - TOP_OF_PICTURE - 8 * rows_above_hand
    left = 8 + 8 * column
    king = film[-1][top : top + 48, left : left + 40]

    def rows_to_go(picture):
        places = product(range(rows_above_hand), range(8, 296, 8))
        return [
            rows
            for rows, x in places
            if np.array_equal(picture[top + 8 * rows :, x:][:48, :40], king)
        ]

    seen = [rows_to_go(picture) for picture in film]
    flight = seen[[bool(rows) for rows in seen].index(True) :]
    assert all(flight)
    assert len({rows[0] for rows in flight}) >= 4


def test_the_recalled_trick_is_labelled_until_the_next_card(deal):
    game = deal(you=CLUBS, me=DIAMONDS, stock="2S")

    def is_labelled():
        return "LAST TRICK" in game.atari.text().split("\n")[2]

    play(game, "AC")
    assert not is_labelled()
    game.choose(ANSWER_DOWN)
    game.run_to_prompt()
    assert is_labelled()
    assert game.last_trick_shown[:1] == parse_cards("AC")
    play(game, "KC")
    assert not is_labelled()


@pytest.mark.parametrize("kind", Game)
def test_the_prize_is_named_while_there_is_one(deal, kind):
    game = deal(game=kind)
    play_until(game, 24)
    assert ("PRIZE" in game.atari.text()) == (kind is Game.WHIST)
    play_until(game, 26)
    assert "PRIZE" not in game.atari.text()


def test_a_raised_card_is_no_wider_than_its_place_in_the_fan(deal):
    game = deal(you=CLUBS, me=DIAMONDS, stock="3S 2H 2S 3H")
    play(game, "AC")
    play(game, "KC")
    assert game.marked == parse_cards("2S")
    above_the_hand = cells(game)[game.byte("slot_rows") - 1]
    assert np.count_nonzero(above_the_hand) == 2


def test_the_cursor_never_shows_as_noise_when_a_prompt_begins(menu):
    """The players have no picture between prompts, so that the 6502 has their cycles."""
    atari, seen = menu.atari, set()
    start_game(menu, Game.WHIST, Strength.GENTLE, Pace.BRISK)
    menu.run_to_prompt()
    atari.run(2)
    foot = slice(-28, None)
    usual = set(np.unique(atari.pixels[foot]))
    atari.observers.append(lambda: seen.update(np.unique(atari.pixels[foot])))
    rng = Random(1)
    for _ in range(12):
        hand = menu.hand()
        menu.choose(hand.index(rng.choice(legal_cards(hand, menu.led))))
        menu.run_to_prompt(skip_pauses=False)
    assert seen == usual
