"""Measures of the coach, for any game. Each gives data, and prints as a few lines."""

import functools
import math
import statistics
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, TypeVar

from host.coach import ask
from tools.arena.report import score_with_interval
from tools.arena.runner import cards_seed
from tools.judge.trials import COACH, STRONG, Play, Trial
from tools.parallel import map_with_progress

_Found = TypeVar("_Found")

_Z_95 = statistics.NormalDist().inv_cdf(0.975)
_PAIRS_PER_TASK = 50
_TENTHS = 10


@dataclass(frozen=True)
class Series:
    """Games in mirrored pairs, on the arena's deals."""

    trial: Trial
    game: str
    games: int
    effort: float
    """The coach's, as a share of a review's."""
    seed: int = 1
    jobs: int | None = None

    def each(self, look: "Callable[[Series, Play, int, int], _Found]") -> list[list[_Found]]:
        """What `look` finds in each game of each pair, given its seed and the player's seat."""
        work, pairs = functools.partial(self._some, look), math.ceil(self.games / 2)
        tasks = map_with_progress(
            work, pairs, min(_PAIRS_PER_TASK, math.ceil(pairs / 2)), self.jobs
        )
        return [pair for task in tasks for pair in task]

    def _some(
        self, look: "Callable[[Series, Play, int, int], _Found]", pairs: range
    ) -> list[list[_Found]]:
        with self.trial.open_table(self.game, self.effort) as play:
            seeds = (cards_seed(self.seed, 2 * pair) for pair in pairs)
            return [[look(self, play, seed, seat) for seat in (0, 1)] for seed in seeds]


class Score(NamedTuple):
    mean: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.mean:.1%} (95% interval {self.low:.1%} to {self.high:.1%})"


def match(series: Series, rival: str) -> Score:
    """The coach's score as a player."""
    return Score(*score_with_interval(series.each(functools.partial(_result, rival))))


def _result(rival: str, _series: Series, play: Play, seed: int, seat: int) -> float:
    return play(seed, seat, COACH, rival).result


class Bill(NamedTuple):
    """What a flawed player loses in a game beside the coach, and is told that he gave up."""

    lost: float
    charged: float
    """In all his choices."""
    graded: float
    """In those that are bad enough to be graded."""


class Charges(NamedTuple):
    score: Score
    """The coach's own."""
    bills: dict[str, Bill]
    reach: dict[str, float]
    """Half the width of the 95% interval of the gap between each charge and its loss."""

    def __str__(self) -> str:
        rows = (
            f"{name:<10}{bill.lost:7.1%}{bill.charged:9.1%}{bill.graded:8.1%}"
            f"{bill.charged - bill.lost:+9.1%} ± {self.reach[name]:.1%}"
            for name, bill in self.bills.items()
        )
        heading = "player      loses  charged  graded  overcharged"
        return "\n".join([f"The coach scores {self.score}.", heading, *rows])


def charges(series: Series) -> Charges:
    """The coach and each flawed player meet the strongest opponent in the same deals."""
    pairs = series.each(_bills)
    bills, reach = {}, {}
    for name in series.trial.flawed:
        paired = [[game[name] for _, game in pair] for pair in pairs]
        each = [bill for pair in paired for bill in pair]
        gaps = [statistics.fmean(bill.charged - bill.lost for bill in pair) for pair in paired]
        bills[name] = Bill(*map(statistics.fmean, zip(*each, strict=True)))
        reach[name] = _Z_95 * statistics.pstdev(gaps) / math.sqrt(len(gaps))
    score = Score(*score_with_interval([[result for result, _ in pair] for pair in pairs]))
    return Charges(score, bills, reach)


def _bills(series: Series, play: Play, seed: int, seat: int) -> tuple[float, dict[str, Bill]]:
    result, bills = play(seed, seat, COACH, STRONG).result, {}
    for name in series.trial.flawed:
        game = play(seed, seat, name, STRONG)
        decisions = [position.judge(cards, ask, series.effort) for position, cards in game.turns]
        costs = [(each.chosen.charge, each.grade) for each in decisions]
        graded = sum(cost for cost, grade in costs if grade)
        bills[name] = Bill(result - game.result, sum(cost for cost, _ in costs), graded)
    return result, bills


class Tenth(NamedTuple):
    """The chances that fell in one tenth of the range."""

    chances: int
    said: float
    won: float

    @property
    def error(self) -> float:
        return self.won - self.said

    def __str__(self) -> str:
        return f"{self.chances:9,}{self.said:8.1%}{self.won:8.1%}{100 * self.error:+7.1f}"


def calibration(series: Series, one_in: int) -> list[Tenth]:
    """The strongest opponent plays itself, and one choice in so many is given its chance."""
    tenths: list[list[tuple[float, float]]] = [[] for _ in range(_TENTHS)]
    for pair in series.each(functools.partial(_chances, one_in)):
        for chance, result in (each for game in pair for each in game):
            tenths[min(int(chance * _TENTHS), _TENTHS - 1)].append((chance, result))
    return [
        Tenth(len(tenth), *map(statistics.fmean, zip(*tenth, strict=True)))
        for tenth in tenths
        if tenth
    ]


def _chances(
    one_in: int, series: Series, play: Play, seed: int, seat: int
) -> list[tuple[float, float]]:
    """The seats play alike, so each has cards of its own."""
    game, dice = play(seed + seat, seat, STRONG, STRONG), Random(f"chances {seed} {seat}")
    picked = (turn for turn in game.turns if dice.randrange(one_in) == 0)
    chosen = (position.judge(cards, ask, series.effort).chosen for position, cards in picked)
    return [(choice.chance, game.result) for choice in chosen]


class Steadiness(NamedTuple):
    decisions: int
    graded: int
    changed: int

    def __str__(self) -> str:
        return (
            f"Of {self.decisions:,} decisions, {self.graded:,} are graded. Twice the sampling"
            f" changes the verdict on {self.changed:,}, or {self.changed / self.decisions:.1%}."
        )


def steadiness(series: Series) -> Steadiness:
    """The flawed players take turns, and their games are judged twice."""
    found = sum((game for pair in series.each(_changes) for game in pair), Counter[str]())
    return Steadiness(*(found[name] for name in Steadiness._fields))


def _changes(series: Series, play: Play, seed: int, seat: int) -> Counter[str]:
    flawed, found = series.trial.flawed, Counter[str]()
    for position, cards in play(seed, seat, flawed[seed % len(flawed)], STRONG).turns:
        once, twice = (position.judge(cards, ask, n * series.effort).grade for n in (1, 2))
        found.update(decisions=1, graded=once is not None, changed=once != twice)
    return found
