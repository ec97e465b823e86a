"""A C model that stands in for the strongest 6502 opponent, where a match needs many games."""

import ctypes
from itertools import chain
from pathlib import Path

from host.games.cards import Card
from tools.arena.cribbage.machine import AtariPlayer, Engine
from tools.arena.cribbage.seat import STRONGEST, Seat, seat_block
from tools.train.native import compile_c


def load_model(engine: Engine, *beside: Path) -> ctypes.CDLL:
    """The model as a library, with any other sources `beside` it."""
    source = Path(__file__).with_name("model.c")
    model = ctypes.CDLL(str(compile_c([source, *beside], shared=True)))
    model.start_model(engine.atari.memory[engine.atari.address("keep_pair_mine") :].tobytes())
    return model


class ModelPlayer(AtariPlayer):
    """Takes its tables from the machine's memory, and makes that machine's decisions."""

    def __init__(self, engine: Engine) -> None:
        super().__init__(engine, STRONGEST)
        self._model = load_model(engine)

    def discard(self, seat: Seat) -> list[Card]:
        indexes = (ctypes.c_int * 2)()
        self._model.choose_discards(_bytes_of(seat), indexes)
        return [seat.hand[index] for index in indexes]

    def play(self, seat: Seat) -> Card:
        index: int = self._model.choose_play(_bytes_of(seat))
        return seat.hand[index]


def _bytes_of(seat: Seat) -> bytes:
    return bytes(chain.from_iterable(seat_block(seat).values()))
