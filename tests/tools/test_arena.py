"""The arena's statistics and command, and its game of Cribbage."""

import json
from random import Random

import pytest
from click.testing import CliRunner

from host.errors import UserError
from host.games.cards import Card, parse_cards
from tests.cribbage.opponent.seats import Witness, to_discard, to_play
from tools.arena import measure
from tools.arena.contest import Match
from tools.arena.cribbage import CONTEST
from tools.arena.cribbage.baselines import GreedyPlayer, RandomPlayer
from tools.arena.cribbage.game import play_game
from tools.arena.cribbage.machine import Engine
from tools.arena.report import score_with_interval
from tools.arena.runner import play_match
from tools.cli import app


def test_unrelated_games_get_the_textbook_interval():
    pairs = [[1, 1]] * 2450 + [[1, 0]] * 2100 + [[0, 0]] * 450
    assert score_with_interval(pairs) == pytest.approx((0.7, 0.6909, 0.7089), abs=1e-4)


@pytest.mark.parametrize("pairs", [[[1]], [[1, 1]] * 5, [[0, 0]] * 5, [[1, 0]] * 5, [[0.5, 0.5]]])
def test_a_short_match_claims_little(pairs):
    score, low, high = score_with_interval(pairs)
    assert 0 <= low <= score + 1e-9
    assert score - 1e-9 <= high <= 1
    assert high - low > 0.4


def test_the_interval_covers_the_true_score_of_mirrored_games():
    chance, covered = Random(1), 0
    for _ in range(500):
        lucks = [chance.choice([-0.3, 0.3]) for _ in range(100)]
        pairs = [[chance.random() < 0.65 + sign * luck for sign in (1, -1)] for luck in lucks]
        _, low, high = score_with_interval(pairs)
        covered += low <= 0.65 <= high
    assert 0.93 <= covered / 500 <= 0.98


def test_the_command_prints_json_that_does_not_depend_on_the_cores():
    arguments = ["arena", "cribbage", "--against", "random", "--games", "5", "--strength", "0"]
    result = CliRunner().invoke(app, [*arguments, "--jobs", "2", "--json"])
    figures = json.loads(result.stdout)
    alone = measure("cribbage", "random", 5, strength=0, jobs=1)
    assert figures == json.loads(alone.to_json())
    assert figures["games"] == 5
    assert figures["interval"][0] < figures["score"] <= figures["interval"][1]
    assert 0 < figures["median_seconds"] < figures["worst_seconds"] < 1
    assert f"score {alone.score:.1%} (95% interval" in str(alone)


@pytest.mark.parametrize(
    ("game", "against", "games", "strength", "cause"),
    [
        ("poker", None, 2, None, "no game 'poker'.*try cribbage"),
        ("cribbage", "simple", 2, None, "no rival 'simple': try greedy, bsd"),
        ("cribbage", None, 0, None, "from 1 to"),
        ("cribbage", None, 10**9, None, "from 1 to"),
        ("cribbage", None, 2, 4, "from 0 to 3"),
    ],
)
def test_a_bad_match_is_refused(game, against, games, strength, cause):
    with pytest.raises(UserError, match=cause):
        measure(game, against, games, strength=strength)


def test_equal_players_split_mirrored_games():
    assert measure("cribbage", "strength1", 4, strength=1, jobs=1).score == 0.5


def test_the_strongest_beats_random_play():
    assert measure("cribbage", "random", 8, jobs=1).score == 1


def test_the_model_plays_the_games_that_the_disk_plays():
    real, modelled = (
        play_match(CONTEST, Match("cribbage", "previous", 3, model), 4, 1, 1)
        for model in (False, True)
    )
    assert [[game.score for game in pair] for pair in real] == [
        [game.score for game in pair] for pair in modelled
    ]
    assert "C models stood in" in str(measure("cribbage", "released", 2, jobs=1, model=True))
    with pytest.raises(UserError, match="no model of strength 2"):
        measure("cribbage", None, 2, strength=2, model=True)


def test_by_club_rules_a_skunk_counts_as_more_games():
    def scores(club):
        pairs = play_match(CONTEST, Match("cribbage", "random", 3, True, club), 60, 1, 1)
        return {game.score for pair in pairs for game in pair}

    assert scores(club=False) <= {0, 1}
    assert {1, 1.5} <= scores(club=True) <= {-1, -0.5, 0, 1, 1.5, 2}
    with pytest.raises(UserError, match="only for Cribbage"):
        measure("whist", None, 2, club=True)


def test_bsd_cribbage_plays_the_same_games_from_the_same_seed():
    report = measure("cribbage", "bsd", 4, jobs=1)
    assert report.decisions > 80
    assert report == measure("cribbage", "bsd", 4, jobs=1)


def test_bsd_cribbage_catches_a_wrong_count(monkeypatch):
    monkeypatch.setattr(Engine, "count", lambda *cards, crib: 27)
    with pytest.raises(UserError, match="objects: It's really only"):
        measure("cribbage", "bsd", 1, jobs=1)


def test_a_missing_bsd_cribbage_names_its_package(monkeypatch):
    monkeypatch.setattr("tools.arena.cribbage.bsd.shutil.which", lambda *names, path: None)
    with pytest.raises(UserError, match="bsdgames"):
        measure("cribbage", "bsd", 1, jobs=1)


def test_greedy_keeps_the_most_points_and_pegs_the_most():
    greedy = GreedyPlayer()
    assert greedy.discard(to_discard("5H 5C 7S 8D 8H 9C", deals=False)) == parse_cards("5H 5C")
    assert greedy.discard(to_discard("2H 4H 8H QH KS KC", deals=True)) == parse_cards("KS KC")
    assert greedy.play(to_play("2C 5H 9S KH", "TS", deals=True)) == Card.parse("5H")
    assert greedy.play(to_play("2C 5H 9S KH", "AS", deals=True)) == Card.parse("KH")


def test_a_game_shows_each_player_only_its_own_cards_and_alternates_the_deal():
    chance, seats = Random(2), []
    play_game([Witness(GreedyPlayer(), seats), RandomPlayer(chance)], chance)
    deals = [seat.deals for seat in seats if not seat.starter]
    assert deals == [deal % 2 == 0 for deal in range(len(deals))]
    for seat in seats:
        own = [play.card for play in seat.played if not play.by_other]
        assert len({*seat.hand, *seat.discards, *own}) == 6
        assert max(seat.score, seat.other_score) < 121


class StackedPack:
    """Deals one hand over and over: the dealer's cards and the pone's alternate."""

    def __init__(self, cards):
        self.cards = parse_cards(cards)

    def sample(self, pack, count):
        return list(self.cards)


def test_a_deal_is_scored_by_the_rules():
    seats = []
    pack = StackedPack("KH KS QH QS 2C 2D 7H 7S 8H 8S 9H 6S JC")
    play_game([Witness(GreedyPlayer(), seats), GreedyPlayer()], pack)
    second_deal = [seat for seat in seats if not seat.starter][1]
    # The dealer: heels 2, a pair 2, last card 1, hand 9, crib 4.
    # The pone: a go 1, fifteen 2, a run 4, a go 1, hand 9.
    assert (second_deal.score, second_deal.other_score) == (18, 17)
