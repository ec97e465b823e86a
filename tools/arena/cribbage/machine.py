"""The 6502 opponent and scorer, called where they lie in the running game."""

from collections.abc import Sequence

from host.atari import Atari
from host.games.cards import Card
from host.games.cribbage import Cribbage, Level, Phase
from host.machine.emulator import Registers
from tools.arena.cribbage.seat import Seat, seat_block
from tools.arena.routines import Routines


class Engine(Routines):
    """A Cribbage disk, stopped at its first discard so that the full table is on display."""

    def __init__(self, atari: Atari) -> None:
        super().__init__(atari)
        game = Cribbage(atari)
        game.run_to_prompt()
        game.choose(Level.EXPERT)
        game.run_to_prompt()
        while game.phase < Phase.DISCARD:
            game.choose()
            game.run_to_prompt()
        self._start = atari.snapshot()

    def restart(self) -> None:
        """Forget every call so far, and with them the numbers drawn from the generator."""
        self.atari.restore(self._start)

    def ask(self, routine: str, seat: Seat, strength: int, a: int = 0, x: int = 0) -> Registers:
        """Fill in the seat block, and call one of the opponent's routines."""
        self.write("seat_strength", [strength])
        self.write("seat_generator", [self.atari.address("OPPONENT_GENERATOR")])
        for symbol, values in seat_block(seat).items():
            if symbol in self.atari.symbols:  # A released rival is not told the rules.
                self.write(symbol, values)
        return self.atari.call(routine, a, x)

    def count(self, cards: Sequence[Card], starter: Card, *, crib: bool = False) -> int:
        """What a hand or a crib counts."""
        self.write("count_cards", (card.to_byte() for card in [*cards, starter]))
        return self.atari.call("score_hand", int(crib)).a

    def pegs(self, pile: Sequence[Card]) -> int:
        """What the last card of a pile scores, less any go."""
        self.write("pile", (card.to_byte() for card in pile))
        self.write("pile_size", [len(pile)])
        return self.atari.call("score_play").a


class AtariPlayer:
    """Plays by asking the 6502, and notes how long each answer takes."""

    def __init__(self, engine: Engine, strength: int) -> None:
        self.engine = engine
        self.strength = strength
        self.seconds: list[float] = []

    def discard(self, seat: Seat) -> list[Card]:
        answer = self._ask("choose_discards", seat)
        return [seat.hand[answer.a], seat.hand[answer.x]]

    def play(self, seat: Seat) -> Card:
        return seat.hand[self._ask("choose_play", seat).a]

    def _ask(self, routine: str, seat: Seat) -> Registers:
        answer = self.engine.ask(routine, seat, self.strength)
        self.seconds.append(answer.seconds)
        return answer
