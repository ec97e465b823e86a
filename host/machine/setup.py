"""Which Atari it is."""

import re
from dataclasses import asdict, dataclass, fields, replace
from typing import Any, Self, get_type_hints

import numpy as np

from host.errors import UserError

RAM_SIZES = {"800": (16, 24, 32, 40, 48), "xl": (16, 64), "xe": (128,)}
"""In kilobytes. Each model comes with its largest."""

FRAME_RATES = {"ntsc": 59.9227434, "pal": 49.8607597}
CYCLES_PER_FRAME = {"ntsc": 262 * 114, "pal": 312 * 114}
SEEDS = range(2**32)


@dataclass(frozen=True)
class Setup:
    """All that shapes a run besides the media, the games' seed and the input."""

    model: str
    ram: int
    tv: str
    basic: bool
    fast_disk: bool
    printer: bool
    write_protect: bool
    give_seed: bool
    chance: int
    """Where POKEY's random counter starts."""
    os_rom: str
    """The SHA-256 of the user's own ROM, or empty for the one built in."""
    basic_rom: str

    def __post_init__(self) -> None:
        for name, kind in get_type_hints(Setup).items():
            if type(value := getattr(self, name)) is not kind:
                raise UserError(f"{name} cannot be {value!r:.40}: its type is {kind.__name__}")
        _choose("model", self.model, tuple(RAM_SIZES))
        _choose(f"ram of the {self.model}", self.ram, RAM_SIZES[self.model])
        _choose("tv", self.tv, tuple(FRAME_RATES))
        check_seed(self.chance)
        for name in ("os_rom", "basic_rom"):
            if not re.fullmatch(r"([0-9a-f]{64})?", getattr(self, name)):
                raise UserError(f"{name} is not a SHA-256")

    def same_hardware(self, other: Self) -> bool:
        settings = ("write_protect", "give_seed", "chance")
        return replace(self, **{name: getattr(other, name) for name in settings}) == other

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_dict(cls, values: Any) -> Self:
        """Read a setup from a file, which may hold nothing else."""
        if not isinstance(values, dict) or set(values) != {field.name for field in fields(cls)}:
            raise UserError("its description of the machine is damaged")
        return cls(**values)


def most_ram(model: str) -> int:
    """The kilobytes that a model comes with."""
    _choose("model", model, tuple(RAM_SIZES))
    return max(RAM_SIZES[model])


def check_seed(seed: int) -> int:
    if not isinstance(seed, int | np.integer) or int(seed) not in SEEDS:
        raise UserError(f"the seed must be a whole number from 0 to {SEEDS[-1]}")
    return int(seed)


def _choose(what: str, value: object, choices: tuple[object, ...]) -> None:
    if not (isinstance(value, str | int) and value in choices):
        raise UserError(f"the {what} must be {' or '.join(map(str, choices))}, not {value!r:.40}")
