"""C8: a decision depends on the seat block alone, and changes nothing of the game's."""

from random import Random

import numpy as np
import pytest

from host.machine.emulator import READ, WRITTEN
from tests.cribbage.opponent.seats import decision, seats_from_games
from tools.arena.cribbage.seat import seat_block

HIDDEN = {"pack": 52, "dealt": 12, "kept": 12, "crib": 4, "slots": 12}


def span(engine, symbol, size):
    start = engine.atari.address(symbol)
    return slice(start, start + size)


@pytest.fixture(scope="module")
def seats():
    return Random(4).sample(seats_from_games(4, seed=4), 40)


@pytest.mark.parametrize("strength", range(4))
def test_c8_rearranging_the_hidden_cards_changes_no_decision(engine, seats, strength):
    chance, memory = np.random.default_rng(strength), engine.atari.memory
    for seat in seats:
        engine.restart()
        before = decision(engine, seat, strength)
        engine.restart()
        pack = chance.permutation(memory[span(engine, "pack", 52)])
        for symbol, size in HIDDEN.items():
            memory[span(engine, symbol, size)] = chance.choice(pack, size, replace=False)
        assert decision(engine, seat, strength) == before


@pytest.mark.parametrize("strength", [1, 2, 3])
def test_c8_nothing_lingers_from_one_decision_to_the_next(engine, seats, strength):
    """The hints run the same code on the player's cards."""
    forwards = [decision(engine, seat, strength) for seat in seats]
    backwards = [decision(engine, seat, strength) for seat in reversed(seats)]
    assert forwards == backwards[::-1]


@pytest.mark.parametrize("strength", range(4))
def test_c8_it_touches_no_hidden_card_and_leaves_the_game_as_it_was(engine, seats, strength):
    engine.restart()
    access = engine.atari.access
    access[:] = 0
    for seat in seats:
        decision(engine, seat, strength)
    assert access[span(engine, "seat_hand", 6)].all()
    for symbol, size in {**HIDDEN, "pile": 12}.items():  # the pile, its size and its points
        assert not (access[span(engine, symbol, size)] & (READ | WRITTEN)).any(), symbol
    for symbol, values in seat_block(seats[0]).items():
        assert not (access[span(engine, symbol, len(values))] & WRITTEN).any(), symbol
