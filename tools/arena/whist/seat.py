"""Asks the 6502 opponent on the Whist disk for its cards."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import NamedTuple

from host import Atari
from host.games.cards import PACK, Card
from host.games.table import Pair, Side
from host.games.whist import HAND_SIZE, Game, Strength, Whist
from host.study.review.tricks.positions import TrickCard, in_order
from tools.arena.routines import Routines
from tools.bots.whist import start_game
from tools.paths import OLD_DISKS
from tools.referee.whist import Deal

RELEASED_DISK = OLD_DISKS["released"] / "whist.atr"


class TrickSeat(NamedTuple):
    """What one player may know. The 6502's seat block holds the same."""

    game: Game
    hand: Sequence[Card]
    played: Sequence[Card]
    """Every card played in this game: lead, reply, lead..."""
    turned: Sequence[Card]
    """The cards that have lain face up."""


class RecordedDeal(Deal):
    """A deal that remembers how it began, and Whist's up-cards."""

    def __init__(self, game: Game, pack: Sequence[Card], leader: Side) -> None:
        super().__init__(game, pack, leader)
        self.pack, self.opener = pack, leader
        self.up_cards = self.stock[::2] if game is Game.WHIST else []

    @property
    def turned(self) -> list[Card]:
        """The cards that have lain face up so far."""
        return self.up_cards[: len(self.played) // 2 + 1]

    @property
    def seat(self) -> TrickSeat:
        """What the side that is to play may know."""
        return TrickSeat(self.game, self.hands[self.turn], self.played, self.turned)

    @property
    def position(self) -> TrickCard:
        """The same, as the coach takes it."""
        return TrickCard(
            scores=Pair(self.scores[self.turn], self.scores[self.turn.other]),
            hand=in_order(tuple(self.hands[self.turn])),
            variant=self.game,
            played=tuple(self.played),
            turned=tuple(self.turned),
        )


def shuffled_deal(game: Game, chance: Random) -> RecordedDeal:
    return RecordedDeal(game, chance.sample(PACK, len(PACK)), Side.YOU)


class Seat(Routines):
    """The opponent's seat, at a deal of the referee's."""

    def sit(self, seat: TrickSeat) -> None:
        """Fill in the seat block."""
        self.write("seat_game", [seat.game])
        self.write("seat_played", [len(seat.played)])
        self._write_cards("seat_hand", seat.hand, HAND_SIZE)
        self._write_cards("seat_history", seat.played, len(PACK))
        self._write_cards("seat_turned", seat.turned, HAND_SIZE)

    def ask(self, seat: TrickSeat, strength: Strength) -> tuple[Card, float]:
        """Its card, and the emulated seconds taken to choose it."""
        self.sit(seat)
        self.write("seat_strength", [strength])
        result = self.atari.call("choose_card")
        return Card.from_byte(result.a), result.seconds

    def _write_cards(self, symbol: str, cards: Sequence[Card], room: int) -> None:
        self.write(symbol, bytes(card.to_byte(ace_high=True) for card in cards).ljust(room, b"\0"))

    def choose(self, deal: RecordedDeal, strength: Strength) -> tuple[Card, float]:
        """The card for whoever is to play, and the emulated seconds taken to choose it."""
        return self.ask(deal.seat, strength)

    def strong_card(self, deal: RecordedDeal) -> Card:
        return self.choose(deal, Strength.STRONG)[0]


@contextmanager
def open_seat(game: Game, disk: str | Path = "whist") -> Iterator[Seat]:
    """Boot as far as a card prompt, so that thought competes with the real table's display.

    NTSC leaves the 6502 less of each second than PAL does.
    """
    with Atari(disk, tv="ntsc", seed=1) as atari:
        view = Whist(atari)
        start_game(view, game)
        view.run_to_prompt()
        yield Seat(atari)
