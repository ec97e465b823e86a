import pytest

from host.errors import UserError
from host.games.whist import Game, Strength
from tests.whist.opponent.deals import random_position
from tools import arena
from tools.arena.whist import endings


def test_strong_beats_simple_without_a_wait(game):
    report = arena.measure(game.name.lower(), "simple", 40, jobs=1)
    assert report.interval[0] > 0.5
    assert report.worst_seconds <= 2


def test_while_the_stock_lasts_a_reply_is_prompt_and_a_lead_fits_the_pause(seat, game):
    longest_lead = 0.7 if game is Game.WHIST else 0.45
    for seed in range(52):
        deal = random_position(game, seed, played=seed % 26)
        assert seat.choose(deal, Strength.STRONG)[1] <= (0.45 if deal.led else longest_lead)


def test_whists_opponent_beats_that_of_the_previous_release():
    assert arena.measure("whist", "previous", 4000, jobs=1, model=True).interval[0] > 0.5


def test_the_model_wins_the_same_games_against_the_release(game):
    name = game.name.lower()
    real, model = (arena.measure(name, "released", 4, jobs=1, model=flag) for flag in (False, True))
    assert (model.score, model.decisions) == (real.score, 0)


def test_strong_beats_the_release(game):
    report = arena.measure(game.name.lower(), "released", 400, jobs=1, model=True)
    assert report.score > 0.5


def test_mirrored_deals_make_gentle_and_simple_exactly_even(game):
    assert arena.measure(game.name.lower(), "simple", 20, strength=0, jobs=1).score == 0.5


def test_gentle_beats_random_play(game):
    assert arena.measure(game.name.lower(), "random", 60, strength=0, jobs=1).interval[0] > 0.5


def test_endings_are_played_from_both_seats():
    report = endings.measure("maria", deals=3, seed=1, jobs=1)
    assert [len(pair) for pair in report.losses] == [2, 2, 2]
    assert str(report).startswith("maria, 3 endings")


def test_the_released_opponents_endings_can_be_measured():
    report = endings.measure("whist", deals=10, seed=1, jobs=1, model=True, released=True)
    assert {deal: pair for deal, pair in enumerate(report.losses) if any(pair)} == {7: [0, 1]}


def test_the_report_of_endings():
    report = endings.Report(Game.WHIST, [[0, 0], [1, 0], [0, 0], [0, 1]])
    assert str(report).endswith(
        "lost 0.250 tricks an ending (95% interval 0.000 to 0.533); 75.0% were perfect"
    )


def test_cribbage_has_no_ending_to_solve():
    with pytest.raises(UserError, match="'cribbage' has no ending"):
        endings.measure("cribbage", deals=2, seed=1, jobs=1)
