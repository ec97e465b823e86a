"""What the page knows of each game: how to offer it, and how to tell what is on its table.

Places in memory are given by symbol, so that the descriptions fit a saved game's older disk too.
web/data.js gives their types, and web/machine.js reads them.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from host import catalogue
from host.games import cribbage, whist
from host.games.cribbage import Counting
from tools.web import pictures

Condition = dict[str, tuple[int, int]]
"""The least and the most that each of some bytes may be."""

_YOUR_HAND = "Your hand"  # The page keeps this one in view between prompts.


class Entry(NamedTuple):
    """A game of cards, on the first screen."""

    line: str
    picture: Callable[[], str]
    item: int | None = None
    """Its place in its disk's menu, if it shares that with another."""


@dataclass(frozen=True)
class Place:
    """Some cards that lie together, and what a screen reader calls them."""

    name: str
    at: str
    count: int = 1
    when: Condition = field(default_factory=dict)


@dataclass(frozen=True)
class Description:
    phases: dict[str, Condition]
    actions: dict[str, Condition]
    """When each of the page's buttons applies to a prompt for a card."""
    places: list[Place]
    plays: str | None = None
    """The cards of a deal's play in order, each marked with whose it was."""


def _phase(first: int, last: int | None = None) -> Condition:
    return {"phase": (first, last or first)}


ENTRIES = {
    "cribbage": Entry(
        "Peg your way to 121. Beginner teaches you, and Expert steals what you miss.",
        pictures.cribbage_picture,
    ),
    "whist": Entry(
        "Fight for the face-up card, and win most of the 26 tricks.",
        lambda: pictures.tricks_picture(whist.Game.WHIST),
        whist.Game.WHIST,
    ),
    "maria": Entry(
        "Dodge the hearts, and above all the queen of spades.",
        lambda: pictures.tricks_picture(whist.Game.MARIA),
        whist.Game.MARIA,
    ),
}

MENUS: dict[catalogue.Program, dict[str, object]] = {
    program: {
        "manual": program.view.MANUAL_ITEM,
        "options": {each.symbol: each.item for each in program.view.OPTIONS.values()},
        **({"quit": whist.QUIT_ITEM} if program is catalogue.WHIST else {}),
    }
    for program in catalogue.GAME_DISKS
}
"""Of today's disks."""

_C, _W = cribbage.Phase, whist.Phase
_COUNTED = {
    Counting.YOUR_HAND: "You count",
    Counting.MY_HAND: "I count",
    Counting.CRIB: "The crib",
}

DESCRIPTIONS = {
    catalogue.CRIBBAGE: Description(
        phases={
            "menu": _phase(_C.LOADING, _C.MENU),
            "next_deal": _phase(_C.CUT, _C.DEAL),
            "result": _phase(_C.RESULT),
        },
        actions={
            "hint": {"level": (cribbage.Level.BEGINNER, cribbage.Level.INTERMEDIATE)},
            "take-back": _phase(_C.DISCARD) | {"slots+DISCARD_SLOTS": (1, 255)},
            "go": _phase(_C.PLAY) | {"total": (1, 31), "held": (1, cribbage.KEPT_CARDS - 1)},
        },
        places=[
            Place("You cut", "slots+CUT_SLOTS"),
            Place("I cut", "slots+CUT_SLOTS+1"),
            Place(
                _YOUR_HAND, "slots+HAND_SLOTS", cribbage.DEALT_CARDS, _phase(_C.DEAL, _C.DISCARD)
            ),
            Place(_YOUR_HAND, "slots+HAND_SLOTS", cribbage.KEPT_CARDS, _phase(_C.STARTER, _C.PLAY)),
            Place("The starter", "starter", when=_phase(_C.STARTER, _C.COUNT)),
            *(
                Place(
                    f"{name}, with the starter",
                    "slots+COUNT_SLOTS",
                    cribbage.KEPT_CARDS + 1,
                    _phase(_C.COUNT) | {"counting": (counting, counting)},
                )
                for counting, name in _COUNTED.items()
            ),
        ],
        plays="played",
    ),
    catalogue.WHIST: Description(
        phases={"menu": _phase(_W.MENU), "result": _phase(_W.RESULT)},
        actions={"hint": {}, "last-trick": {"seat_played": (2, 255)}},
        places=[
            Place("You play", "slots+TRICK_SLOTS"),
            Place("I play", "slots+TRICK_SLOTS+1"),
            Place("Last trick, yours", "slots+LAST_SLOTS"),
            Place("Last trick, mine", "slots+LAST_SLOTS+1"),
            Place("Face up, for the trick's winner", "slots+UP_SLOT"),
            Place(_YOUR_HAND, "slots+HAND_SLOTS", whist.HAND_SIZE, _phase(_W.DEAL, _W.DRAW)),
        ],
    ),
}
