"""The 6502 uses the tables as the trainer meant, on any processor."""

import ctypes
from pathlib import Path
from random import Random

import numpy as np
import pytest

from host.games.cards import PACK, Card, parse_cards
from host.games.whist import Game, Strength, Whist
from tests.whist.opponent.deals import first_trick, random_position
from tools.arena.whist import rivals
from tools.arena.whist.players import read_network
from tools.arena.whist.seat import TrickSeat
from tools.referee.whist import legal_cards
from tools.train import whist
from tools.train.native import compile_c

ORDER_SIZE, CLASSES_SIZE = 240, 126


def as_bytes(cards):
    return bytes(card.to_byte(ace_high=True) for card in cards)


@pytest.fixture(scope="module")
def probe():
    return ctypes.CDLL(
        str(compile_c([Path(__file__).with_name("probe.c"), *whist.SHARED], shared=True))
    )


@pytest.fixture
def positions(probe, game):
    """Random positions, each also set up in the trainer's own code."""

    def each(count, first, last):
        for seed in range(count):
            deal = random_position(game, seed, played=first + seed % (last - first))
            pack = as_bytes(Random(seed).sample(PACK, len(PACK)))
            probe.set_position(game.value, pack, as_bytes(deal.played), len(deal.played))
            yield deal

    return each


def test_the_network_plays_the_card_that_the_trainer_rates_highest(seat, probe, game, positions):
    inputs, network = ctypes.create_string_buffer(256), read_network(seat.atari, game)
    for deal in positions(156, 0, 26):
        if game is Game.MARIA and deal.led == Card.parse("QS"):
            continue
        role = "follow" if deal.led else "lead"
        rows = np.array(network[f"{role}_card"] + network[f"{role}_trick"])
        ratings = {}
        for card in sorted(as_bytes(legal_cards(deal.hands[deal.turn], deal.led))):
            if probe.is_rated(card):
                count = probe.network_inputs(card, inputs)
                units = np.maximum(np.frombuffer(inputs, np.uint8)[rows[:, 0]] @ rows[:, 1:], 0)
                ratings[card] = (units.reshape(-1, 2, whist.BANK // 2) * [[1], [-1]]).sum()
        assert seat.choose(deal, Strength.STRONG)[0] == Card.from_byte(
            max(ratings, key=ratings.get)
        )
        assert Whist(seat.atari).bytes_at("inputs", count) == inputs.raw[:count]


def test_a_duck_for_a_good_prize_says_that_the_higher_cards_are_in_the_stock(seat):
    """They let the nine of clubs take the ace of trumps, and play the five."""
    hand = parse_cards("AH 2D 3D 4D 5D 6D 7D 2S 3S 4S 5S 6S 7S")
    played, turned = parse_cards("9C 5C"), parse_cards("AH 2H")
    seat.ask(TrickSeat(Game.WHIST, hand, played, turned), Strength.STRONG)
    chances = Whist(seat.atari).bytes_at("chances", 64)
    king, seven, three, other_suit = (
        chances[card] for card in as_bytes(parse_cards("KC 7C 3C KS"))
    )
    assert three <= king < seven / 2
    assert seven == other_suit


def test_black_maria_is_ducked_whenever_she_can_be(seat):
    for hand in "2S KS", "JS AS", "3S 9S KS AS":
        deal = first_trick(Game.MARIA, f"{hand} 2H AD", led="QS")
        assert str(seat.choose(deal, Strength.STRONG)[0]) in ("2S", "JS", "9S")


def test_the_search_tries_moves_in_the_trainers_order(seat, probe, game, positions):
    view, name, pairs = Whist(seat.atari), game.name.lower(), ctypes.create_string_buffer(26)
    weights = view.bytes_at(f"{name}_order", ORDER_SIZE)
    weights += view.bytes_at(f"{name}_classes", CLASSES_SIZE)
    for deal in positions(60, 30, 48):
        count = probe.order_ratings(weights, pairs)
        ratings = dict(zip(pairs.raw[: 2 * count : 2], pairs.raw[1::2], strict=False))
        seat.choose(deal, Strength.STRONG)
        seat.atari.call("set_up_ending")
        assert seat.atari.call("start_afresh", a=0xFF).x == count  # with no margin
        moves = view.bytes_at("move_stack", count, 1)  # the worst first, flagged as the last
        cards = [seat.atari.call("card_of_move", move & 0x7F).a for move in moves]
        assert [ratings[card] for card in cards] == sorted(ratings.values())


def test_the_trainers_sparring_partner_is_simple(probe, positions):
    for deal in positions(200, 0, 52):
        assert Card.from_byte(probe.simple_card()) == rivals.simple(deal)


def test_the_portable_code_makes_the_same_tables(monkeypatch):
    tuned = [whist.train(game, 1, effort=0.0002) for game in whist.GAMES]
    # Under another spelling of its path, the trainer is compiled afresh.
    monkeypatch.setattr(whist, "TRAINER", whist.TRAINER.parent / ".." / "whist" / "train.c")
    monkeypatch.setenv("CC", "cc -U__BMI2__ -fno-tree-vectorize")
    assert [whist.train(game, 1, effort=0.0002) for game in whist.GAMES] == tuned
