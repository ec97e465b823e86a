"""Measures the 6502 opponents, running in the emulator from the built disks."""

from host.errors import UserError
from tools.arena import cribbage, whist
from tools.arena.contest import Contest, Match
from tools.arena.report import Report, summarize
from tools.arena.runner import play_match

MAX_GAMES = 1_000_000

CONTESTS: dict[str, Contest] = {
    "cribbage": cribbage.CONTEST,
    "whist": whist.CONTEST,
    "maria": whist.CONTEST,
}


def measure(
    game: str,
    against: str | None,
    games: int,
    *,
    strength: int | None = None,
    seed: int = 1,
    jobs: int | None = None,
    model: bool = False,
    club: bool = False,
) -> Report:
    """Play a match. By default the strongest opponent meets the usual baseline, on all cores."""
    if game not in CONTESTS:
        raise UserError(f"there is no game {game!r} in the arena: try {', '.join(CONTESTS)}")
    contest = CONTESTS[game]
    match = Match(
        game,
        contest.rivals[0] if against is None else against,
        contest.strongest if strength is None else strength,
        model,
        club,
    )
    if match.against not in contest.rivals:
        raise UserError(f"{game} has no rival {against!r}: try {', '.join(contest.rivals)}")
    if not 0 <= match.strength <= contest.strongest:
        raise UserError(f"the strengths of {game} run from 0 to {contest.strongest}")
    if model and not (contest.has_model and match.strength == contest.strongest):
        raise UserError(f"{game} has no model of strength {match.strength}: leave out --model")
    if club and (game != "cribbage" or match.against == "bsd"):
        raise UserError("club rules are only for Cribbage, and bsd does not know them")
    if not 1 <= games <= MAX_GAMES:
        raise UserError(f"a match is from 1 to {MAX_GAMES:,} games")
    return summarize(match, seed, play_match(contest, match, games, seed, jobs))
