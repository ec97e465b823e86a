"""Sums up a match: the score, how sure it is, and the time taken to think."""

import json
import math
import statistics
from collections.abc import Sequence
from dataclasses import asdict, dataclass

from tools.arena.contest import Match, Outcome

_Z_95 = statistics.NormalDist().inv_cdf(0.975)
# A short match may chance to split every pair, so each side is credited with one more sweep.
_UNSEEN_SWEEPS = 2


@dataclass(frozen=True)
class Report:
    """The figures of a match. Scores run from 0 to 1, and times are emulated seconds."""

    game: str
    against: str
    strength: int
    seed: int
    games: int
    score: float
    interval: tuple[float, float]
    decisions: int
    median_seconds: float
    worst_seconds: float
    model: bool = False
    """If C models stood in for the 6502, no decision was timed."""
    club: bool = False

    def to_json(self) -> str:
        """The figures as one JSON object."""
        return json.dumps(asdict(self))

    def __str__(self) -> str:
        low, high = self.interval
        thinking = (
            f"thinking: median {self.median_seconds:.2f} s, worst {self.worst_seconds:.2f} s, "
            f"over {self.decisions:,} decisions"
        )
        return (
            f"{self.game}, strength {self.strength} against {self.against}, "
            f"{self.games:,} games from seed {self.seed}"
            f"{', by club rules with skunks counted' if self.club else ''}\n"
            f"score {self.score:.1%} (95% interval {low:.1%} to {high:.1%})\n"
            f"{'C models stood in for the 6502' if self.model else thinking}"
        )


def summarize(match: Match, seed: int, pairs: Sequence[Sequence[Outcome]]) -> Report:
    """Report on games that are grouped by the cards they were played with."""
    outcomes = [outcome for pair in pairs for outcome in pair]
    seconds = [time for outcome in outcomes for time in outcome.seconds]
    score, low, high = score_with_interval([[outcome.score for outcome in pair] for pair in pairs])
    return Report(
        **asdict(match),
        seed=seed,
        games=len(outcomes),
        score=round(score, 5),
        interval=(round(low, 5), round(high, 5)),
        decisions=len(seconds),
        median_seconds=round(statistics.median(seconds or [0.0]), 4),
        worst_seconds=round(max(seconds, default=0.0), 4),
    )


def score_with_interval(pairs: Sequence[Sequence[float]]) -> tuple[float, float, float]:
    """The mean score and the ends of its 95% interval.

    The games of a mirrored pair share their luck, so the spread is measured between pairs.
    It says how many independent games the match is worth, and Wilson's formula turns that
    into an interval that stays sensible for short or one-sided matches.
    """
    games = sum(map(len, pairs))
    score = sum(map(sum, pairs)) / games
    score = min(max(score, 0.0), 1.0)  # Skunks can carry a one-sided match past the ends.
    spread = _UNSEEN_SWEEPS + sum((sum(pair) - score * len(pair)) ** 2 for pair in pairs)
    worth = max(len(pairs), score * (1 - score) * games**2 / spread)
    pull = _Z_95**2 / worth
    centre = (score + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * score * (1 - score) + pull**2 / 4) / (1 + pull)
    return score, max(0.0, centre - reach), min(1.0, centre + reach)
