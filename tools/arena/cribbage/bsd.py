"""Plays the real `cribbage` of Debian's bsdgames, which deals, keeps score and checks counts."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from host.errors import UserError
from host.games.cards import Card
from host.games.cribbage import DEALT_CARDS, KEPT_CARDS
from tools.arena.cribbage.machine import AtariPlayer
from tools.arena.cribbage.seat import Seat
from tools.train.native import compile_c

_SHIM = Path(__file__).with_name("bsd_shim.c")

# Its windows, by their corner and height. The whole screen shares a corner with the hand.
_HAND, _TABLE, _ITS_HAND = ("0 0", 15), ("0 12", 21), ("0 26", 15)
_MESSAGES, _SCREEN = ("10 39", 14), ("0 0", 24)
_STARTER_ROW = 17
_CARD = re.compile(r"\|([A2-9TJQK][CDHS]) ")
_CARD_EDGE = "+-----+"
_SCORING_PLAY = re.compile(r"I get \d+ playing (\w+) of ([CDHS])")
_RANK_NAMES = "ACE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING"
_SCORE = re.compile(r"Score: *(\d+)")
_DISPUTE = re.compile(r"really only|should have taken|try again|in your hand|Ambiguous")


class BsdCribbage:
    """A private copy of the program: the installed one is setgid, and so takes no shim."""

    def __init__(self, copy: Path) -> None:
        self._copy = copy
        self._shim = compile_c([_SHIM], shared=True)

    def loses_to(self, player: AtariPlayer, seed: int) -> bool:
        """Play one game to 121."""
        settings = {"TERM": "vt52", "LINES": "24", "COLUMNS": "80", "CRIBBAGE_SEED": str(seed)}
        with subprocess.Popen(
            [self._copy, "-qr"],
            env={**settings, "LD_PRELOAD": str(self._shim)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        ) as process:
            assert process.stdin
            assert process.stdout
            return _Session(process.stdin, process.stdout, player).play()


@contextmanager
def open_bsd() -> Iterator[BsdCribbage]:
    installed = shutil.which("cribbage", path=os.pathsep.join(["/usr/games", *os.get_exec_path()]))
    if installed is None:
        raise UserError("BSD cribbage is not installed: it comes with the bsdgames package")
    with TemporaryDirectory(prefix="atari-cards-") as folder:
        copy = shutil.copyfile(installed, Path(folder) / "cribbage")
        copy.chmod(0o700)
        yield BsdCribbage(copy)


class _Session:
    """Follows one game on the program's screen, and answers its prompts."""

    def __init__(self, keyboard: IO[str], display: IO[str], player: AtariPlayer) -> None:
        self._keyboard, self._display, self._player = keyboard, display, player
        self._windows: dict[tuple[str, int], list[str]] = {}
        self._prompt = ""
        self._seat = Seat([], deals=False)

    def play(self) -> bool:
        self._watch()
        while not self._prompt.startswith("Another game"):
            keys = self._answer()
            self._keyboard.write(keys)
            self._keyboard.flush()
            for _ in keys:
                self._watch()
        ours, its = self._scores()
        return ours > its

    def _watch(self) -> None:
        """Read the display until the program wants a key."""
        for line in self._display:
            if line == "?\n":
                return
            corner, *rest = line.rstrip("\n").split("\t")
            if not rest:
                continue
            cursor_row, *rows = rest
            window = (corner, len(rows))
            self._windows[window] = rows
            if window == _MESSAGES:
                self._prompt = rows[int(cursor_row)].strip()
                # A card that makes 31 is named here, but never drawn.
                if named := _SCORING_PLAY.match(self._prompt):
                    self._see([Card(_RANK_NAMES.split().index(named[1]) + 1, named[2])])
            elif window == _TABLE:
                self._see(self._cards(rows))
        raise UserError("BSD cribbage stopped in the middle of a game")

    def _see(self, cards: list[Card]) -> None:
        """Note plays as they appear, since the table may be cleared before the next prompt."""
        for card in cards:
            if all(card != play.card for play in self._seat.played):
                self._seat.see_played(card)

    def _answer(self) -> str:
        if dispute := next(filter(_DISPUTE.search, self._windows[_MESSAGES]), None):
            raise UserError(f"BSD cribbage objects: {dispute.strip()}")
        if self._prompt.endswith("--More--"):
            return " "
        if self._prompt.startswith("L or S"):
            return "l"
        if self._prompt.startswith("Discard"):
            return f"{self._discard()}\n"
        if self._prompt.startswith("Your play"):
            return f"{self._play()}\n"
        if self._prompt.startswith(("Your hand scores", "Your crib scores")):
            cards, is_crib = self._cards(self._windows[_HAND]), "crib" in self._prompt
            return f"{self._player.engine.count(cards, self._starter(), crib=is_crib)}\n"
        raise UserError(f"BSD cribbage asks something unexpected: {self._prompt}")

    def _discard(self) -> Card:
        hand = self._cards(self._windows[_HAND])
        if len(hand) < DEALT_CARDS:
            return self._seat.discards[1]
        # The crib is labelled on the dealer's side, and our side is the left edge.
        deals = any(row.startswith(" CRIB") for row in self._windows[_SCREEN])
        self._seat = Seat(hand, deals, *self._scores())
        self._seat.lay_away(self._player.discard(self._seat))
        return self._seat.discards[0]

    def _play(self) -> Card:
        seat = self._seat
        seat.starter, seat.pile = self._starter(), self._cards(self._windows[_TABLE])
        seat.score, seat.other_score = self._scores()
        edges = sum(_CARD_EDGE in row for row in self._windows[_ITS_HAND])
        if max(edges - 1, 0) != KEPT_CARDS - sum(play.by_other for play in seat.played):
            raise UserError("BSD cribbage played a card that the arena did not see")
        card = self._player.play(seat) if len(seat.playable) > 1 else seat.playable[0]
        self._see([card])
        return card

    def _starter(self) -> Card:
        return self._cards(self._windows[_SCREEN][_STARTER_ROW:])[0]

    def _scores(self) -> tuple[int, int]:
        ours, its = _SCORE.findall("\n".join(self._windows[_SCREEN]))
        return int(ours), int(its)

    @staticmethod
    def _cards(rows: list[str]) -> list[Card]:
        """The cards fanned down a window. Each shows its name in its top left corner."""
        return [Card.parse(name) for row in rows for name in _CARD.findall(row)]
