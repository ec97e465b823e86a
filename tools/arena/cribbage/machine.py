"""The 6502 opponent and scorer, called where they lie in the running game."""

from host.atari import Atari
from host.games.cards import Card
from host.games.cribbage import Cribbage, Level, Phase
from host.games.cribbage_seat import CribbageOpponent, Seat
from host.machine.emulator import Registers


class Engine(CribbageOpponent):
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


class AtariPlayer:
    """Plays by asking the 6502, and notes how long each answer takes."""

    def __init__(self, engine: CribbageOpponent, strength: int) -> None:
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
