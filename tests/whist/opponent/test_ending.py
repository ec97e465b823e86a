from operator import gt

import pytest

from host.games.table import Side
from host.games.whist import Game, Strength
from tests.whist.opponent.deals import ending, random_position
from tools.arena.whist.endings import loss_in_ending
from tools.arena.whist.solver import after, perfect_margin
from tools.bench.thinking import longest_delays
from tools.referee.whist import legal_cards


def brute_force_margin(deal):
    """YOUR margin, by trying every line of play with the referee's rules."""
    if deal.is_over:
        ahead = deal.scores[Side.YOU] - deal.scores[Side.ME]
        return ahead if deal.game is Game.WHIST else -ahead
    cards = legal_cards(deal.hands[deal.turn], deal.led)
    best = max if deal.turn is Side.YOU else min
    return best(brute_force_margin(after(deal, card)) for card in cards)


def test_the_solver_agrees_with_brute_force(game):
    for seed in range(30):
        deal = random_position(game, seed, played=44 + seed % 2)
        assert perfect_margin(deal, Side.YOU) == brute_force_margin(deal)


def test_short_endings_are_played_perfectly(seat, game):
    for seed in range(120):
        deal = random_position(game, seed, played=38 + seed % 6)
        card, _ = seat.choose(deal, Strength.STRONG)
        assert perfect_margin(after(deal, card), deal.turn) == perfect_margin(deal, deal.turn)


@pytest.mark.parametrize(
    ("game", "yours", "theirs", "led", "expected"),
    [
        (Game.WHIST, "AC AH KH", "KC 2D 3D", None, "AC"),  # draw the trump first
        (Game.WHIST, "AH QH 2D", "KH JH AD", None, "2D"),  # make them lead into the tenace
        (Game.MARIA, "AC 2D", "QS 3D", None, "2D"),  # the ace would catch the queen
        (Game.MARIA, "JS QS", "2H", "KS", "QS"),  # the queen is not the jack's equal
        (Game.MARIA, "QS KS 2D", "AS 3D", "2S", "KS"),  # nor the king's
    ],
)
def test_textbook_endings(seat, game, yours, theirs, led, expected):
    assert str(seat.choose(ending(game, yours, theirs, led), Strength.STRONG)[0]) == expected


@pytest.mark.parametrize(
    ("yours", "theirs"),
    [
        ("2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH", "2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS"),
        ("2S 4S 6S 8S TS QS AS 3H 5H 7H 9H JH KH", "3S 5S 7S 9S JS KS 2H 4H 6H 8H TH QH AH"),
        ("2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS 2H", "AS 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH"),
    ],
)
def test_the_longest_suits(seat, game, yours, theirs):
    for side in Side:
        assert loss_in_ending(seat.strong_card, ending(game, yours, theirs), side) == 0


def test_whole_endings_lose_little(seat, game):
    deals = (random_position(game, seed, played=26) for seed in range(25))
    assert sum(loss_in_ending(seat.strong_card, deal, Side.YOU) for deal in deals) <= 3


def test_a_real_game_never_waits_a_second_beyond_the_usual_pause(game):
    """Games are played until the search has spent its whole allowance on a lead and a reply."""
    whole = (0.05, 0.45) if game is Game.WHIST else (0.7, 0.7)  # what a whole allowance takes
    longest = [0, 0]
    for seed in range(20):
        longest = list(map(max, longest, longest_delays(game, seed)))
        if all(map(gt, longest, whole)):
            break
    assert all(map(gt, longest, whole))
    assert max(longest) <= 1


def test_the_deepest_search_leaves_room_on_the_stack(seat, game):
    atari, unused = seat.atari, 0xA5
    stack = atari.memory[0x100 : 0x100 + atari.stack_pointer - 8]
    stack[:] = unused
    for seed in range(6):
        seat.choose(random_position(game, seed, played=26), Strength.STRONG)
    room = (stack != unused).argmax()
    assert 32 <= room < 128
