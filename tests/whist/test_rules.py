"""W1 to W8, each shown on the emulated machine."""

from random import Random

import pytest

from host import Atari
from host.games.cards import Card, parse_cards
from host.games.table import ANSWER_DOWN, Side, Waiting
from host.games.whist import (
    MENU_ITEM,
    OPPONENT_ITEM,
    PLAY_AGAIN_ITEM,
    Game,
    Phase,
    Strength,
    Whist,
)
from tests.whist.player import CLUBS, DIAMONDS, lay, play, play_until
from tools.bots.whist import play_game, start_game
from tools.referee import Disagreement
from tools.referee.whist import Referee


def finish_with_scores(view, you, me):
    """Play to the last trick, and let it bring the scores to these."""
    play_until(view, 50)
    view.choose(0)
    view.atari.run_until(lambda: view.phase is Phase.TRICK)
    start = view.atari.address("score")
    view.atari.memory[start : start + 2] = you, me
    view.run_to_prompt()


@pytest.mark.parametrize(
    ("game", "name"), [(Game.WHIST, "WALBURGE WHIST"), (Game.MARIA, "BLACK MARIA")]
)
def test_w1_the_menu_offers_both_games(menu, game, name):
    assert name in menu.atari.text()
    menu.choose(game)
    menu.run_to_prompt()
    assert menu.game is game
    assert menu.atari.text().split("\n")[0].strip().startswith(name)


def test_w1_aces_are_high(deal):
    game = deal(you="AC", me="KC " + DIAMONDS[3:], stock="2S")
    play(game, "AC")
    assert game.played[:2] == parse_cards("AC KC")
    assert game.scores == (1, 0)


def test_w2_each_side_gets_13_cards_and_chance_picks_the_leader():
    leaders, packs = [], set()
    for seed in range(10):
        with Atari("whist", seed=seed) as atari:
            view = Whist(atari)
            start_game(view, Game.MARIA)
            view.run_to_prompt()
            assert len(view.hand(Side.YOU)) == 13
            assert len(view.hand(Side.ME) + view.played) == 13
            assert len(view.stock) == 26
            leaders.append(view.leader)
            packs.add(tuple(view.pack))
    assert set(leaders) == set(Side)
    assert len(packs) == len(leaders)


@pytest.mark.parametrize("kind", Game)
def test_w3_a_revoke_is_refused_with_the_reason_from_the_first_trick(deal, kind):
    game = deal(kind, you="AD 5S", me=DIAMONDS[:-3] + " KS", stock="2S", leader=Side.ME)
    assert game.led.suit == "D"
    play(game, "5S")
    assert game.message == "YOU MUST FOLLOW SUIT\nPLAY ONE OF YOUR DIAMONDS"
    assert len(game.played) == 1
    assert len(game.hand()) == 13


@pytest.mark.parametrize(("reply", "winner"), [("2S", Side.YOU), ("AH", Side.ME)])
def test_w3_without_the_suit_any_card_may_be_played_and_only_a_trump_wins(deal, reply, winner):
    game = deal(you="2S AH", me=DIAMONDS, stock="3S", leader=Side.ME)
    play(game, reply)
    assert game.scores[winner] == sum(game.scores) == 1
    assert game.leader is winner
    assert (game.led is None) == (winner is Side.YOU)


@pytest.mark.parametrize(("lead", "winner"), [("9C", Side.YOU), ("7C", Side.ME)])
def test_w3_the_higher_card_of_the_suit_wins_and_leads_next(deal, lead, winner):
    game = deal(you="9C 7C", me="8C " + DIAMONDS[3:], stock="2S")
    play(game, lead)
    assert game.scores[winner] == 1
    assert game.leader is winner


@pytest.mark.parametrize("kind", Game)
@pytest.mark.parametrize(("lead", "yours", "mine"), [("9C", "KS", "QH"), ("7C", "QH", "KS")])
def test_w4_w5_the_winner_draws_the_top_card_and_the_loser_the_next(deal, kind, lead, yours, mine):
    game = deal(kind, you="9C 7C", me="8C " + DIAMONDS[3:], stock="KS QH")
    play(game, lead)
    assert Card.parse(yours) in game.hand(Side.YOU)
    assert Card.parse(mine) in game.hand(Side.ME) + game.played
    assert len(game.hand()) == 13
    assert "STOCK 24" in game.atari.text()


@pytest.mark.parametrize("kind", Game)
def test_w4_a_face_down_draw_stays_private(menu, deal, kind):
    """Every frame of a trick and its draws is the same whichever card the computer draws."""
    start, films = menu.atari.snapshot(), []
    for hidden in "2H", "AH":
        menu.atari.restore(start)
        game = deal(kind, you=CLUBS, me=DIAMONDS, stock=f"2S {hidden} 3S")
        lay(game, "AC")
        film = []
        while not game.at_prompt:
            game.atari.run()
            film.append(hash(game.atari.pixels.tobytes()))
        assert Card.parse(hidden) in game.hand(Side.ME)
        films.append(film)
    assert films[0] == films[1]


@pytest.mark.parametrize("kind", Game)
def test_w4_without_a_stock_the_hands_are_played_out(deal, kind):
    game = deal(kind)
    play_until(game, 26)
    assert (game.stock, game.up_card, len(game.hand())) == ([], None, 13)
    assert "STOCK 0 " in game.atari.text()
    play_until(game, 28)
    assert len(game.hand()) == 12
    play_until(game, 52)
    assert game.phase is Phase.RESULT


@pytest.mark.parametrize("suit", ["CLUBS", "DIAMONDS", "SPADES", "HEARTS"])
def test_w5_the_first_face_up_card_fixes_trumps(deal, suit):
    later = "9H" if suit == "CLUBS" else "9C"
    game = deal(you="AS", stock=f"K{suit[0]} 8D {later}")
    assert game.up_card == Card.parse(f"K{suit[0]}")
    play(game, "AS")
    assert game.up_card == Card.parse(later)
    assert game.trumps == suit[0]
    assert f"TRUMPS: {suit}" in game.atari.text()


def test_w5_the_next_card_is_turned_only_after_both_draws(deal):
    game = deal(you=CLUBS, me=DIAMONDS, stock="2S 3S 4S")
    lay(game, "AC")
    game.atari.run_until(lambda: game.up_card == Card.parse("4S"))
    assert Card.parse("2S") in game.hand(Side.YOU)
    assert Card.parse("3S") in game.hand(Side.ME)


@pytest.mark.parametrize(
    ("kind", "you", "me", "banner", "tally"),
    [
        (Game.WHIST, 14, 12, "YOU WIN!", (1, 0, 0)),
        (Game.WHIST, 12, 14, "I WIN!", (0, 1, 0)),
        (Game.WHIST, 13, 13, "A DRAW", (0, 0, 1)),
        (Game.MARIA, 8, 10, "YOU WIN!", (1, 0, 0)),
        (Game.MARIA, 10, 8, "I WIN!", (0, 1, 0)),
        (Game.MARIA, 9, 9, "A DRAW", (0, 0, 1)),
    ],
)
def test_w6_w7_most_tricks_or_fewest_points_wins(deal, kind, you, me, banner, tally):
    game = deal(kind)
    finish_with_scores(game, you, me)
    assert banner in game.atari.text()
    assert f"YOU {you}  ME {me}" in game.atari.text()
    assert game.tally(kind) == tally
    assert game.tally(Game(1 - kind)) == (0, 0, 0)


def test_w7_there_are_no_trumps_and_no_face_up_card(deal):
    game = deal(Game.MARIA, you="AS", me=DIAMONDS, stock="2S", leader=Side.ME)
    assert (game.trumps, game.up_card) == (None, None)
    play(game, "AS")
    assert (game.leader, game.scores) == (Side.ME, (0, 0))


@pytest.mark.parametrize(
    ("lead", "mine", "points"),
    [("AC", "2C", 0), ("AH", "2H", 2), ("AC", "2H", 1), ("AS", "QS", 5), ("AH", "QS", 6)],
)
def test_w7_a_heart_costs_1_and_the_queen_of_spades_5(deal, lead, mine, points):
    game = deal(Game.MARIA, you=lead, me=f"{mine} {DIAMONDS[3:]}")
    lay(game, lead)
    game.atari.run_until(lambda: game.waiting is Waiting.PAUSE)
    assert game.played == parse_cards(f"{lead} {mine}")
    assert game.scores == (points, 0)
    assert game.message.strip() == "YOUR TRICK" + (f": PENALTY {points}" if points else "")


def test_w8_the_hand_is_sorted_and_the_card_just_drawn_is_marked(deal):
    game = deal(you="AH 2H KS 3S AC 2C TC 9S 4H 5C JH QS 7C", me=DIAMONDS, stock="8S 3H 6C")
    assert game.hand() == parse_cards("2C 5C 7C TC AC 3S 9S QS KS 2H 4H JH AH")
    assert game.marked == []
    play(game, "AH")
    assert game.hand() == parse_cards("2C 5C 7C TC AC 3S 8S 9S QS KS 2H 4H JH")
    assert game.marked == parse_cards("8S")
    play(game, "KS")
    assert game.marked == parse_cards("6C")


@pytest.mark.parametrize("tv", ["ntsc", "pal"])
def test_w8_a_finished_trick_stays_in_view_for_a_second(tv):
    with Atari("whist", tv=tv, seed=1) as atari:
        view = Whist(atari)
        start_game(view, Game.WHIST)
        view.run_to_prompt()
        view.choose(view.cursor)
        atari.run_until(lambda: view.phase is Phase.TRICK)
        frames = atari.run_until(lambda: view.phase is Phase.DRAW)
        assert 1 <= frames / atari.frame_rate < 1.3


def test_w8_pulling_the_stick_down_shows_the_last_trick_until_the_next_card(deal):
    game = deal(you="9C 7C", me="8C " + DIAMONDS[3:], stock="2S")
    game.choose(ANSWER_DOWN)
    game.run_to_prompt()
    assert (game.last_trick_shown, game.message.strip()) == ([], "THIS IS THE FIRST TRICK")
    play(game, "7C")
    game.choose(ANSWER_DOWN)
    game.run_to_prompt()
    assert game.last_trick_shown == parse_cards("7C 8C")
    assert game.message.endswith("MY TRICK")
    game.choose(game.cursor)
    game.run_to_prompt()
    assert game.last_trick_shown == []


def test_w8_games_are_tallied_across_play_again_and_the_menu(deal):
    game = deal()
    finish_with_scores(game, 20, 6)
    game.choose(PLAY_AGAIN_ITEM)
    game.run_to_prompt()
    assert (game.phase, game.scores, len(game.stock)) == (Phase.PLAY, (0, 0), 26)
    finish_with_scores(game, 20, 6)
    game.choose(MENU_ITEM)
    game.run_to_prompt()
    assert game.phase is Phase.MENU
    finish_with_scores(deal(), 6, 20)
    assert game.tally(Game.WHIST) == (2, 1, 0)
    assert "GAMES TO YOU: 2  ME: 1  DRAWN: 0" in game.atari.text()


def test_w8_a_tally_stops_at_its_largest(deal):
    game = deal()
    game.atari.memory[game.atari.address("tallies")] = 255
    finish_with_scores(game, 20, 6)
    assert "GAMES TO YOU: 255" in game.atari.text()


def test_w8_the_menu_changes_between_the_gentle_and_the_strong_opponent(menu):
    for strength in Strength.GENTLE, Strength.STRONG, Strength.GENTLE:
        assert menu.strength is strength
        assert f"OPPONENT: {strength.name}" in menu.atari.text()
        menu.choose(OPPONENT_ITEM)
        menu.run_to_prompt()


@pytest.mark.parametrize("model", ["800", "xl"])
@pytest.mark.parametrize("tv", ["ntsc", "pal"])
def test_a_bot_finishes_both_games_against_both_opponents_under_a_referee(model, tv):
    rng = Random(model + tv)
    with Atari("whist", model=model, tv=tv, seed=rng.getrandbits(32)) as atari:
        view = Whist(atari)
        for game, total in (Game.WHIST, 26), (Game.MARIA, 18):
            for strength in Strength:
                start_game(view, game, strength)
                play_game(view, rng, skip_pauses=strength is Strength.STRONG)
                assert sum(view.scores) == total
            assert sum(view.tally(game)) == len(Strength)


@pytest.mark.parametrize("symbol", ["score", "leader", "trump_suit", "taken", "slots"])
def test_the_referee_notices_a_wrong_byte(deal, symbol):
    game = deal()
    referee = Referee(game)
    referee.check()
    play_until(game, 6)
    referee.check()
    game.atari.memory[game.atari.address(symbol)] ^= 1
    with pytest.raises(Disagreement):
        referee.check()
