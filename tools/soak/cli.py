"""`python -m tools soak`."""

import math
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import partial

import click

from host.errors import UserError, one_line
from host.games.cards import PACK
from host.games.whist import Game
from tools.parallel import jobs_option, map_on_cores, progress_bar
from tools.soak import games, hands, monkey, shuffle
from tools.soak.sessions import Findings


class Part(StrEnum):
    CRIBBAGE = auto()
    WHIST = auto()
    MARIA = auto()
    MONKEY = auto()
    HANDS = auto()
    SHUFFLE = auto()


_Session = Callable[[], Findings]
_PLAYERS: dict[Part, Callable[[int, int], Findings]] = {
    Part.CRIBBAGE: games.play_cribbage,
    Part.WHIST: partial(games.play_whist, Game.WHIST),
    Part.MARIA: partial(games.play_whist, Game.MARIA),
}
_DISKS = ("cribbage", "whist")  # picked by parity, so that each meets every machine


@click.command()
@click.argument(
    "parts", type=click.Choice(Part, case_sensitive=False), nargs=-1, help="All of them by default."
)
@click.option("--games", type=click.IntRange(1, 10**6), default=1000, help="Of each game.")
@click.option("--hours", type=click.FloatRange(0.01, 10**4), default=100, help="For the monkey.")
@click.option("--deals", type=click.IntRange(250, 10**7), default=100_000, help="To shuffle.")
@click.option("--seed", type=click.IntRange(0, 2**31), default=1, help="The first session's.")
@jobs_option
def soak(
    parts: tuple[Part, ...], games: int, hours: float, deals: int, seed: int, jobs: int | None
) -> None:
    """Look for rare faults in the games.

    The parts are refereed games, a monkey, the score of every hand, and the shuffle's fairness.
    """
    if math.isnan(hours):
        raise UserError("--hours must be a number")
    run = _Run(games, round(hours * 60), deals, seed, jobs)
    faults = sum(run.part(part) for part in parts or Part)
    if faults:
        raise UserError(f"the soak found {faults} fault{'s' * (faults > 1)}")


@dataclass(frozen=True)
class _Run:
    games: int
    minutes: int
    deals: int
    seed: int
    jobs: int | None

    def part(self, part: Part) -> int:
        """Run one part, print what it found, and return the number of faults."""
        findings = Findings.gathered(self._results(part))
        summary, late_faults = _judge(part, findings)
        for fault in late_faults:
            print(f"{part}: {fault}", file=sys.stderr)
        faults = len(findings.faults) + len(late_faults)
        print(f"{part}: {summary}; faults: {faults}", flush=True)
        return faults

    def _results(self, part: Part) -> Iterator[Findings]:
        sessions = self._sessions(part)
        with progress_bar() as bar:
            results = map_on_cores(_run_session, sessions, self.jobs)
            for findings in bar.track(results, len(sessions), description=part):
                for fault in findings.faults:
                    print(f"{part}: {one_line(fault)}", file=sys.stderr, flush=True)
                yield findings

    def _sessions(self, part: Part) -> list[_Session]:
        if part is Part.HANDS:
            firsts = range(0, hands.HANDS, hands.HANDS_A_SESSION)
            return [partial(hands.score_hands, first, hands.HANDS_A_SESSION) for first in firsts]
        if part is Part.SHUFFLE:
            shares = self._shares(self.deals, shuffle.DEALS_A_SESSION)
            return [partial(shuffle.shuffle_packs, *share) for share in shares]
        if part is Part.MONKEY:
            return [
                partial(monkey.mash, _DISKS[seed.bit_count() % len(_DISKS)], seed, minutes)
                for seed, minutes in self._shares(self.minutes, monkey.MINUTES_A_SESSION)
            ]
        shares = self._shares(self.games, games.GAMES_A_SESSION)
        return [partial(_PLAYERS[part], *share) for share in shares]

    def _shares(self, total: int, most: int) -> list[tuple[int, int]]:
        """A seed for each session, and its share of the work."""
        sizes = (min(most, total - done) for done in range(0, total, most))
        return list(enumerate(sizes, self.seed))


def _run_session(session: _Session) -> Findings:
    return session()


def _judge(part: Part, findings: Findings) -> tuple[str, list[str]]:
    """A part's summary, and the faults that show only in its totals."""
    totals = findings.totals
    if part is Part.HANDS:
        count = totals.total() // len(hands.ROLES)
        return f"{count:,} hands with a starter, as hand and as crib", hands.differences(totals)
    if part is Part.SHUFFLE and totals:
        statistic, chance = shuffle.chi_square(totals)
        summary = (
            f"{totals.total() // len(PACK):,} deals; chi-square {statistic:,.0f} "
            f"with {shuffle.DEGREES_OF_FREEDOM:,} degrees of freedom, p = {chance:.3f}"
        )
        return summary, [] if shuffle.is_fair(chance) else ["the shuffle is not fair"]
    done = ", ".join(f"{count:,} {name}" for name, count in sorted(totals.items()))
    peaks = (f"; {name} reached {depth} bytes" for name, depth in sorted(findings.peaks.items()))
    return done + "".join(peaks), []
