"""Matches of Walburge Whist and Black Maria."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from random import Random

from host.games.table import Side
from host.games.whist import Game, Strength
from tools.arena.contest import DRAW, LOSS, WIN, Contest, Match, Outcome, PlayGame
from tools.arena.whist import players
from tools.arena.whist.rivals import RIVALS
from tools.arena.whist.seat import open_seat, shuffled_deal
from tools.paths import OLD_DISKS
from tools.referee.whist import legal_cards

_C_RIVALS: dict[str, Callable[[Game], players.Player]] = {
    "sampler": players.sampler,
    "exploiter": players.exploiter,
    "seasoned": players.seasoned,
    "coach": players.coach,
}


@contextmanager
def open_table(match: Match) -> Iterator[PlayGame]:
    """Boot the Whist disk, and play games on it."""
    game = Game[match.game.upper()]
    with ExitStack() as stack:
        seat = stack.enter_context(open_seat(game))
        rival = None if match.against in RIVALS else _open_rival(match, game, stack)
        model = players.model(seat.atari, game) if match.model else None

        def play(seed: int, side: int) -> Outcome:
            chance = Random(seed)
            deal, seconds = shuffled_deal(game, chance), []
            while not deal.is_over:
                if deal.turn != side:
                    card = rival(deal) if rival else RIVALS[match.against](deal, chance)
                elif model:
                    card = model(deal)
                else:
                    card, taken = seat.choose(deal, Strength(match.strength))
                    if len(legal_cards(deal.hands[deal.turn], deal.led)) > 1:
                        seconds.append(taken)
                deal.play(card)
            return Outcome({Side(side): WIN, None: DRAW}.get(deal.winner, LOSS), seconds)

        yield play


def _open_rival(match: Match, game: Game, stack: ExitStack) -> players.Player:
    if match.against in _C_RIVALS:
        return _C_RIVALS[match.against](game)
    seat = stack.enter_context(open_seat(game, OLD_DISKS[match.against] / "whist.atr"))
    if not match.model:
        return seat.strong_card
    return players.model(seat.atari, game, released=match.against == "released")


CONTEST = Contest(
    (*RIVALS, *OLD_DISKS, *_C_RIVALS), Strength.STRONG.value, open_table, has_model=True
)
