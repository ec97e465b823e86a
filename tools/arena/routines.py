"""Calling a program's 6502 routines, on an Atari that nobody is playing."""

from collections.abc import Iterable

from host.atari import Atari


class Routines:
    """Passes arguments and results through a program's memory, by symbol."""

    def __init__(self, atari: Atari) -> None:
        self.atari = atari

    def write(self, symbol: str, values: Iterable[int]) -> None:
        start, stored = self.atari.address(symbol), list(values)
        self.atari.memory[start : start + len(stored)] = stored

    def read(self, symbol: str, size: int = 1, index: int = 0) -> int:
        """A number of `size` bytes, or one of a row of them."""
        start = self.atari.address(symbol) + size * index
        return int.from_bytes(self.atari.memory[start : start + size].tobytes(), "little")
