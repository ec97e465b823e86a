"""Measures what the strong opponent loses in the last 13 tricks against perfect play."""

import copy
import functools
import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from host.errors import UserError
from host.games.table import Side
from host.games.whist import Game
from tools.arena.whist import players
from tools.arena.whist.seat import RELEASED_DISK, RecordedDeal, open_seat, shuffled_deal
from tools.arena.whist.solver import perfect_card, perfect_margin
from tools.parallel import map_on_cores, progress_bar

_DEALS_PER_TASK = 25
_Z_95 = statistics.NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Report:
    """The tricks or points lost in each deal, from each of its two seats."""

    game: Game
    losses: Sequence[Sequence[int]]

    @property
    def mean(self) -> float:
        return statistics.fmean(map(statistics.fmean, self.losses))

    def __str__(self) -> str:
        by_deal = [statistics.fmean(pair) for pair in self.losses]
        reach = _Z_95 * statistics.stdev(by_deal) / math.sqrt(len(by_deal))
        flawless = statistics.fmean(loss == 0 for pair in self.losses for loss in pair)
        unit = "tricks" if self.game is Game.WHIST else "points"
        return (
            f"{self.game.name.lower()}, {len(by_deal):,} endings, each from both seats\n"
            f"lost {self.mean:.3f} {unit} an ending "
            f"(95% interval {max(self.mean - reach, 0):.3f} to {self.mean + reach:.3f}); "
            f"{flawless:.1%} were perfect"
        )


def measure(
    game_name: str,
    deals: int,
    seed: int,
    jobs: int | None,
    model: bool = False,
    released: bool = False,
) -> Report:
    """The strong opponent plays both hands down to the ending, then each against the solver."""
    if game_name.upper() not in Game.__members__:
        raise UserError(f"{game_name!r} has no ending to solve: try whist, maria")
    game = Game[game_name.upper()]
    tasks = [range(deals)[n : n + _DEALS_PER_TASK] for n in range(0, deals, _DEALS_PER_TASK)]
    losses: list[list[int]] = []
    play_deals = functools.partial(_play_deals, game, seed, model, released)
    with progress_bar() as bar:
        progress = bar.add_task("endings", total=deals)
        for found in map_on_cores(play_deals, tasks, jobs):
            losses += found
            bar.update(progress, completed=len(losses))
    return Report(game, losses)


def _play_deals(
    game: Game, seed: int, model: bool, released: bool, numbers: range
) -> list[list[int]]:
    losses = []
    with open_seat(game, RELEASED_DISK if released else "whist") as seat:
        player = players.model(seat.atari, game, released=released) if model else seat.strong_card
        for number in numbers:
            deal = shuffled_deal(game, Random(f"endings {seed} {number}"))
            while deal.stock:
                deal.play(player(deal))
            losses.append([loss_in_ending(player, copy.deepcopy(deal), side) for side in Side])
    return losses


def loss_in_ending(player: players.Player, deal: RecordedDeal, side: Side) -> int:
    """Play the deal out, with `player` as `side`, and give the tricks or points that it let go."""
    possible = perfect_margin(deal, side)
    while not deal.is_over:
        ours = deal.turn is side
        deal.play(player(deal) if ours else perfect_card(deal))
    return (possible - perfect_margin(deal, side)) // 2
