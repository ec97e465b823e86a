"""What every game's state block begins with, and how to answer its prompts by joystick."""

from collections.abc import Callable, Mapping
from enum import IntEnum
from typing import TYPE_CHECKING, ClassVar, NamedTuple, TypeVar

from host.errors import UserError
from host.games.given import GENERATOR_BYTES, Given, sown
from host.games.stages import Stage, stage_of
from host.machine.driver import DEFAULT_LIMIT

if TYPE_CHECKING:
    from host.atari import Atari

ANSWER_UP = 0x81
"""A card prompt's answer when the stick is pushed up, for a hint."""
ANSWER_DOWN = 0x82
"""A card prompt's answer when the stick is pulled down."""

_MOST_TAPS = 200
_SEED_BYTES = 4
_SEED_WANTED, _SEED_GIVEN, _SEED_SOWN, _CARDS_GIVEN = 1, 2, 3, 4
"""The game takes the last, which only a host writes, to mean that it has no seed to sow."""
_HINT_GENERATOR = b"hints"  # Any five bytes but zeros would do.

Option = TypeVar("Option", bound=IntEnum)


class Side(IntEnum):
    """The player is YOU and the computer is ME."""

    YOU = 0
    ME = 1

    @property
    def other(self) -> "Side":
        return Side(1 - self)


class Pair(NamedTuple):
    """A figure for each side. A `Side` indexes it."""

    you: int
    me: int


class Waiting(IntEnum):
    """What a game is waiting for."""

    NOTHING = 0
    PAUSE = 1
    MENU = 2
    CARD = 3
    TRIGGER = 4
    PEG = 5


class Pace(IntEnum):
    """How long pauses and flights take."""

    RELAXED = 0
    BRISK = 1


class MenuOption(NamedTuple):
    """Each press of the menu's `item` takes the byte `symbol` to the next value of `kind`."""

    item: int
    symbol: str
    kind: type[IntEnum]


class Terms(NamedTuple):
    """What a game is played on, besides its cards. Each game heeds those that it has."""

    game: str
    level: int
    strength: int
    first_crib: Side
    options: Mapping[str, str]


def option(kind: type[Option], value: Option | str) -> Option:
    """One of an option's values, given as itself or by name: `option(Pace, "brisk")`."""
    names = [each.name.lower() for each in kind]
    name = (value.name if isinstance(value, kind) else str(value)).lower()
    if name not in names:
        raise UserError(f"{kind.__name__.lower()} must be {' or '.join(names)}, not {value!r}")
    return kind[name.upper()]


class Table:
    """A live view of a game on an Atari. Reading it has no effect on the machine."""

    SIGNATURE = b""
    """What the game's state block opens with, once the game has started."""
    MANUAL_ITEM: int
    """The item of its menu that opens its manual, if it has one."""
    OPTIONS: ClassVar[Mapping[str, MenuOption]] = {}
    """By the names that `configure` takes."""

    def __init__(self, atari: "Atari") -> None:
        self.atari = atari

    def has(self, symbol: str) -> bool:
        """Whether this disk has a symbol. An old save runs an old disk, which may not."""
        return symbol in self.atari.symbols

    def byte(self, symbol: str, offset: int = 0) -> int:
        """One byte of the game's memory."""
        return int(self.atari.memory[self.atari.address(symbol) + offset])

    def bytes_at(self, symbol: str, count: int, offset: int = 0) -> bytes:
        """Several bytes of the game's memory."""
        start = self.atari.address(symbol) + offset
        return self.atari.memory[start : start + count].tobytes()

    def pair(self, symbol: str) -> Pair:
        """Two bytes of the game's memory, the player's and then the computer's."""
        return Pair(*self.bytes_at(symbol, len(Side)))

    @property
    def has_started(self) -> bool:
        """Whether the game has loaded and set up its state block."""
        return (
            self.has("state_signature")
            and self.bytes_at("state_signature", len(self.SIGNATURE)) == self.SIGNATURE
        )

    @property
    def waiting(self) -> Waiting:
        return Waiting(self.byte("waiting")) if self.has_started else Waiting.NOTHING

    @property
    def at_prompt(self) -> bool:
        """Whether the game can go no further without the player."""
        return self.waiting > Waiting.PAUSE

    @property
    def prompt_count(self) -> int:
        """How many prompts have begun, modulo 65,536."""
        return int.from_bytes(self.bytes_at("prompt_count", 2), "little")

    @property
    def cursor(self) -> int:
        """The menu item or the card that is pointed at, from 0; or the points pegged so far."""
        return self.byte("cursor")

    @property
    def answer(self) -> int:
        """What the last prompt ended with."""
        return self.byte("answer")

    @property
    def pace(self) -> Pace:
        """The pace chosen in the menu. A disk from before there was a choice is relaxed."""
        return Pace(self.byte("pace")) if self.has("pace") else Pace.RELAXED

    @property
    def options(self) -> dict[str, str]:
        """Every option that this disk has, as `configure` takes them."""
        return {
            name: kind(self.byte(symbol)).name.lower()
            for name, (_, symbol, kind) in self.OPTIONS.items()
            if self.has(symbol)
        }

    @property
    def message(self) -> str:
        """The two lines at the foot of the screen."""
        return "\n".join(line.strip() for line in self.atari.text().split("\n")[-2:])

    def describe(self) -> dict[str, str | int]:
        """The facts of the game in its own words, with nothing that depends on timing."""
        raise NotImplementedError

    def checkpoint(self, program: str) -> dict[str, str | int]:
        """Those facts, as a recording and a record take them."""
        return {"program": program, "prompt": self.waiting.name.lower(), **self.describe()}

    @classmethod
    def to_begin(cls, generators: bytes, terms: Terms) -> Given:
        """What to give the game before its first menu, so that the trigger begins such a game."""
        values = {
            symbol: int(option(kind, terms.options[name]))
            for name, (_, symbol, kind) in cls.OPTIONS.items()
            if name in terms.options
        }
        values |= {**cls._menu_values(terms), "seed_status": _CARDS_GIVEN}
        given = {name: bytes([value]) for name, value in values.items()}
        return {"generators": generators + _HINT_GENERATOR, **given}

    def begin_given(self, give: Callable[[], None]) -> None:
        """From power-on, begin the game of `to_begin`. `give` is to write those bytes."""
        self.atari.run_until(lambda: self.has_started)
        give()
        self.run_to_prompt()
        self.choose(self.cursor)

    def set_options(self, values: Mapping[str, IntEnum | str | None]) -> None:
        """At the menu, by joystick. The pointer is left where it was."""
        wanted = [
            (item, symbol, option(kind, value))
            for name, (item, symbol, kind) in self.OPTIONS.items()
            if (value := values.get(name)) is not None
        ]
        self.run_to_prompt()
        if stage_of(self.describe()) is not Stage.MENU:
            raise ValueError("options can be set only at the menu")
        cursor = self.cursor
        for each in wanted:
            self._set_option(*each)
        self.steer(cursor)

    def run_to_prompt(self, *, skip_pauses: bool = True, limit: int = DEFAULT_LIMIT) -> None:
        """Run until the game waits for the player. Past `limit` frames, raise."""
        deadline = self.atari.frame + limit
        self.atari.run_until(lambda: self.has_started, limit)
        while not self.at_prompt and self.atari.frame < deadline:
            if skip_pauses and self.waiting is Waiting.PAUSE:
                self._tap(trigger=True)
            else:
                self.atari.run(deadline - self.atari.frame, until_change="waiting")
        self.atari.run_until(lambda: self.at_prompt, 0)

    def steer(self, target: int) -> None:
        """Tap the stick until the pointer, the frame or the peg is at `target`."""
        for _ in range(_MOST_TAPS):
            if self.cursor == target:
                return
            self._tap(stick=self._direction(onwards=target > self.cursor))
        raise ValueError(f"the stick cannot reach {target} at this {self.waiting.name} prompt")

    def choose(self, answer: int = 0) -> None:
        """Give this answer to the prompt that is waiting. It does not wait for the next."""
        kind, prompt = self.waiting, self.prompt_count
        if not self.at_prompt:
            raise ValueError("the game is not at a prompt")
        pushes = {ANSWER_UP: "up", ANSWER_DOWN: "down"} if kind is Waiting.CARD else {}
        if kind is not Waiting.TRIGGER and answer not in pushes:
            self.steer(answer)
        for _ in range(_MOST_TAPS):
            self._tap(stick=pushes.get(answer, 0), trigger=answer not in pushes)
            if (self.waiting, self.prompt_count) != (kind, prompt):
                return
        raise ValueError(f"the {kind.name} prompt does not take the answer {answer}")

    @classmethod
    def _menu_values(cls, terms: Terms) -> dict[str, int]:
        """What the menu would set, by symbol. Only a game that is dealt given cards needs it."""
        raise NotImplementedError

    def _describe_chance(self) -> dict[str, str]:
        """At the last prompt before a game's first deal, this fixes all its cards."""
        status = self.byte("seed_status") if self.has("generators") else _SEED_WANTED
        if status == _SEED_GIVEN:
            return {"generators": sown(self.bytes_at("seed", _SEED_BYTES)).hex()}
        if status < _SEED_SOWN:
            return {}
        facts = {"generators": self.bytes_at("generators", GENERATOR_BYTES).hex()}
        return facts | {"cards": "given"} if status == _CARDS_GIVEN else facts

    def _set_option(self, item: int, symbol: str, value: IntEnum) -> None:
        """Press `item` until the byte `symbol` is `value`. An old disk has only the default, 0."""
        if not self.has(symbol):
            if value:
                raise UserError(f"this disk is too old to offer {value.name.lower()}")
            return
        for _ in type(value):
            if self.byte(symbol) == value:
                return
            self.choose(item)
            self.run_to_prompt()
        raise ValueError(f"menu item {item} does not set {symbol} to {value.name.lower()}")

    def _direction(self, *, onwards: bool) -> str:
        if self.waiting is Waiting.MENU:
            return "down" if onwards else "up"
        return "right" if onwards else "left"

    def _tap(self, *, stick: str | int = 0, trigger: bool = False) -> None:
        """The shortest tap that a game can see."""
        self.atari.hold(stick=stick, trigger=trigger)
        self.atari.run()
        self.atari.hold()
        self.atari.run()
