"""From the record of a game to its review."""

from host.atari import Atari
from host.errors import UserError
from host.games.judges import CribbageJudge, EndingJudge
from host.games.record import CribbageRecord, GameRecord
from host.games.routines import start_judge
from host.games.table import Side
from host.games.whist import Whist
from host.games.whist_seat import TrickOpponent
from host.recording import Recording
from host.recording.games import read_games
from host.review.cribbage import judge_cribbage
from host.review.judgement import Review
from host.review.tricks import judge_tricks


def judge(record: GameRecord) -> Review:
    """Judge every decision by today's strongest opponent, on Ataris of its own.

    It takes under a second as a rule, and may run on any thread.
    """
    try:
        if isinstance(record, CribbageRecord):
            with start_judge("cribbage") as atari:
                return judge_cribbage(record, CribbageJudge(atari))
        with Atari("whist", seed=0) as coach, start_judge("ending") as solver:
            Whist(coach).run_to_prompt()
            return judge_tricks(record, TrickOpponent(coach), EndingJudge(solver))
    except ValueError as error:
        raise UserError(f"the game's record is damaged: {error}") from None


def judge_recording(recording: Recording) -> list[Review]:
    """The review of each of its games. There is at least one."""
    records = [record for record in read_games(recording) if can_be_reviewed(record)]
    if not records:
        raise UserError(f"{recording.path} ends before any cards are laid away or played")
    try:
        return [judge(record) for record in records]
    except UserError as error:
        raise UserError(f"{recording.path}: {error}") from None


def can_be_reviewed(record: GameRecord) -> bool:
    """Whether the player has yet made a choice in it."""
    if isinstance(record, CribbageRecord):
        return bool(record.deals[0].laid_away[Side.YOU])
    return len(record.tricks) > 1
