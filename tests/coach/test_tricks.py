"""The coach of Whist and Black Maria: its figures, and the questions that it refuses."""

import math
import statistics
from dataclasses import replace
from random import Random

import pytest

from host.coach import ask
from host.games.cards import parse_cards
from host.games.whist import Game
from tests.whist.opponent.deals import random_position
from tools.arena.whist import rivals
from tools.arena.whist.solver import after, perfect_card
from tools.judge import measures, tricks
from tools.referee.whist import legal_cards


@pytest.fixture(params=Game, ids=lambda game: game.name.lower())
def game(request):
    return request.param


def series(game, games, effort):
    return measures.Series(tricks.TRIAL, game.name.lower(), games, effort, jobs=1)


def final_score(deal, side):
    """With perfect play, found by trying everything with the referee."""
    if deal.is_over:
        return deal.scores[side]
    best = max if (deal.turn is side) == (deal.game is Game.WHIST) else min
    cards = legal_cards(deal.hands[deal.turn], deal.led)
    return best(final_score(after(deal, card), side) for card in cards)


def test_every_card_of_an_ending_scores_what_trying_everything_gives(game):
    differing = 0
    for seed in range(24):
        deal = random_position(game, seed, played=44 + seed % 2)
        scores = {choice.card: choice.total for choice in deal.position.choices(ask)}
        cards = legal_cards(deal.hands[deal.turn], deal.led)
        assert scores == {card: final_score(after(deal, card), deal.turn) for card in cards}
        differing += len(set(scores.values())) > 1
    assert differing >= 3


def test_the_referee_accepts_every_line_and_gives_it_the_same_score(game):
    for seed in range(6):
        start = random_position(game, seed, played=26 + seed)
        for choice in start.position.choices(ask):
            deal = start
            for trick in choice.line:
                cards = (trick.yours, trick.mine) if trick.you_led else (trick.mine, trick.yours)
                for card in cards[bool(deal.led) :]:
                    deal = after(deal, card)
                assert trick.you_win == (deal.leader is start.turn)
            assert (deal.is_over, deal.scores[start.turn]) == (True, choice.total)


def test_a_position_is_always_judged_alike(game):
    position = random_position(game, 1, played=12).position
    assert position.choices(ask, 0.05) == position.choices(ask, 0.05)


def test_the_errors_are_as_large_as_the_sampling_really_errs(game):
    misses = []
    for seed in range(6):
        position = random_position(game, seed, played=4 * seed).position
        best, *others = position.choices(ask, 0.1)
        closer = {choice.card: choice.chance for choice in position.choices(ask, 0.6)}
        gaps = ((each, closer[best.card] - closer[each.card]) for each in others if each.error)
        misses += [(each.chance_cost - gap) / each.error for each, gap in gaps]
    assert 0.5 < math.sqrt(statistics.fmean(miss**2 for miss in misses)) < 1.6


def position_after(game, hand, played, turned=""):
    hand, played, turned = (tuple(parse_cards(cards)) for cards in (hand, played, turned))
    return replace(
        random_position(game, 0, played=0).position, hand=hand, played=played, turned=turned
    )


def choice_of(position, name):
    return next(choice for choice in position.choices(ask, 0.2) if str(choice.card) == name)


HAND = "2C 3C 4C 5C 6C 2D 3D 4D 2S 3S 4S 2H 3H"


def test_a_suit_that_was_not_followed_is_known_to_be_missing():
    """The computer ruffed a club, and has since drawn only one card face down."""
    ruffed, followed = (
        choice_of(position_after(Game.WHIST, HAND, f"7C {reply} 9D TD", "6H 4D 7D"), "2C")
        for reply in ("5H", "8C")
    )
    assert ruffed.wins_trick + ruffed.is_trumped > 0.6
    assert followed.wins_trick + followed.is_trumped < 0.3


def test_it_reasons_from_how_the_computer_played():
    """With Q♠ it would have dropped her under the ace, so she is in the stock or was just drawn."""
    hand = HAND.replace("4S", "KS")
    after_ace, after_ten = (
        choice_of(position_after(Game.MARIA, hand, played), "KS") for played in ("AS 9S", "TS 9S")
    )
    assert after_ace.points < after_ten.points / 2


@pytest.mark.parametrize(
    ("question", "fault"),
    [
        (f"whist-card hand {HAND}", "turned has the wrong number of cards"),
        (f"maria-card hand {HAND} turned AH", "turned has the wrong number of cards"),
        ("maria-card hand 2C 3C", "hand has the wrong number of cards"),
        (f"maria-card hand {HAND} played 2C", "hand has a card that was played"),
        (f"maria-card hand {HAND} played AC AC", "played has a card twice"),
        (f"whist-card hand {HAND} turned 2C", "did not go to the trick's winner"),
        (f"whist-card hand {HAND} played AC KC turned AH KH", "did not go to the trick's winner"),
        (f"maria-card hand {HAND} effort 1", "effort"),
    ],
)
def test_an_impossible_position_is_refused(question, fault):
    with pytest.raises(ValueError, match=f": .*{fault}"):
        ask(question)


def test_play_that_no_hand_fits_is_refused():
    """It fails to follow three suits, but there are not hearts enough to fill its hand."""
    played = "AD 5H AS 6H AC 7H"
    with pytest.raises(ValueError, match="did not follow suit"):
        ask(f"maria-card hand {HAND} played {played}")


def test_the_charges_in_an_ending_are_just_what_is_lost_to_perfect_play(game):
    losses = []
    for seed in range(16):
        deal, chance = random_position(game, seed, played=34), Random(seed)
        side, due, charged = deal.turn, deal.position.choices(ask)[0].chance, 0
        while not deal.is_over:
            card = rivals.random(deal, chance) if deal.turn is side else perfect_card(deal)
            if deal.turn is side:
                charged += deal.position.judge((card,), ask).chosen.chance_cost
            deal.play(card)
        assert charged == due - {side: 1, None: 0.5}.get(deal.winner, 0)
        losses.append(charged)
    assert any(losses)


def test_every_flawed_player_is_charged(game):
    """So few games cannot show what each really loses: `judge charges` does that."""
    bills = measures.charges(series(game, 4, 0.02)).bills.values()
    charged, graded = sum(bill.charged for bill in bills), sum(bill.graded for bill in bills)
    assert all(bill.charged > 0.01 for bill in bills)
    assert 0 < graded == pytest.approx(charged)  # What is not graded is too close to call.
    assert charged < 2


def test_high_chances_are_won_and_low_ones_lost(game):
    tenths = measures.calibration(series(game, 80, 0.02), one_in=8)
    assert statistics.fmean([abs(t.error) for t in tenths], [t.chances for t in tenths]) < 0.12


def test_few_grades_change_with_twice_the_sampling(game):
    found = measures.steadiness(series(game, 2, 0.1))
    assert found.graded > 0
    assert found.changed <= found.decisions / 10
