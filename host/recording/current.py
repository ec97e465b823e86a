"""Replaying on today's disk, by steering the stick to each recorded choice."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from host import catalogue
from host.atari import Atari
from host.errors import UserError
from host.games.given import give
from host.games.table import ANSWER_UP, Table, Waiting
from host.machine.failures import Crashed, TimedOut
from host.machine.media import Source, open_medium, symbols_beside
from host.machine.roms import RomPath, fingerprint, read_basic_rom, read_os_rom
from host.recording.checkpoints import facts_of
from host.recording.events import Answer, Event, Give, Hold, Prompt, Reset
from host.recording.format import Recording
from host.recording.mismatch import Mismatch, compare

PATIENCE = 6000  # frames from one prompt to the next, and enough for a slow drive to boot
READING_FRAMES = 60
STEP_FRAMES = 8


def switch_on_current(
    recording: Recording,
    disk: Source | None = None,
    *,
    os_rom: RomPath = None,
    basic_rom: RomPath = None,
) -> Atari:
    """The recording's machine with today's disk, or with another build of the game.

    It has the ROMs given, or else the built-in ones: steering does not depend on them.
    """
    game, setup = recording.game, recording.header.setup
    if game not in [program.name for program in catalogue.GAME_DISKS]:
        raise UserError(
            f"{recording.path} has no game's prompts in it: replay it without --current"
        )
    try:
        symbols = symbols_beside(disk) or symbols_beside(game)
        atari = Atari.from_setup(
            replace(
                setup,
                os_rom=fingerprint(read_os_rom(os_rom, setup.model)),
                basic_rom=fingerprint(read_basic_rom(basic_rom)),
            ),
            open_medium(disk or game),
            symbols=(symbols,) if symbols else (),
            os_rom=os_rom,
            basic_rom=basic_rom,
        )
    except UserError as error:
        raise UserError(f"{recording.path}: {error}") from None
    atari.seed = recording.header.seed
    return atari


def replay_current(recording: Recording, atari: Atari | None = None) -> None:
    """Make the recorded choices on today's disk. Raises Mismatch at the first difference."""
    for _ in current_steps(recording, atari or switch_on_current(recording)):
        pass


def current_steps(recording: Recording, atari: Atari, *, leisurely: bool = False) -> Iterator[int]:
    """Gives each event's recorded frame once it is done. A `leisurely` pace suits the eye."""
    driver = _Driver(catalogue.DISKS[recording.game or ""].view(atari), leisurely)
    for event in recording.events:
        try:
            differences = driver.follow(event)
        except TimedOut:
            differences = ["expected a prompt, and none came"]
        except (Crashed, ValueError) as failure:
            differences = [str(failure)]
        if differences:
            raise Mismatch(recording, event, differences, atari)
        yield event.frame


class _Driver:
    def __init__(self, view: Table, leisurely: bool) -> None:
        self._view = view
        self._atari = view.atari
        self._leisurely = leisurely
        self._since_prompt: list[Hold] = []

    def follow(self, event: Event) -> list[str]:
        """Do what the player did, or check what they saw and return the differences."""
        match event:
            case Hold():
                self._since_prompt.append(event)
            case Reset():
                self._since_prompt.clear()
                self._atari.reset()
                self._atari.run_until(lambda: not self._view.at_prompt, PATIENCE)
            case Give(given=given):
                self._atari.run_until(lambda: self._view.has_started, PATIENCE)
                give(self._atari, given)
            case Answer(value=value):
                self._since_prompt.clear()
                if self._leisurely:
                    self._linger(value)
                self._view.choose(value)
            case Prompt(facts=facts):
                self._reach_prompt()
                return compare(facts, facts_of(self._atari))
        return []

    def _linger(self, answer: int) -> None:
        view = self._view
        self._atari.run(READING_FRAMES)
        while view.waiting is not Waiting.TRIGGER and view.cursor != answer and answer < ANSWER_UP:
            view.steer(view.cursor + (1 if answer > view.cursor else -1))
            self._atari.run(STEP_FRAMES)

    def _reach_prompt(self) -> None:
        """Away from the game's prompts, as in the manual, only the recorded input leads back."""
        try:
            self._view.run_to_prompt(skip_pauses=not self._leisurely, limit=PATIENCE)
        except TimedOut:
            if self._atari.basic_error():
                raise
            for hold, following in pairwise(self._since_prompt):
                self._atari.hold(*hold.input)
                self._atari.run(min(following.frame - hold.frame, PATIENCE))
            self._atari.hold()
            self._view.run_to_prompt(skip_pauses=not self._leisurely, limit=PATIENCE)
