"""Recognising a game by the signature of its state block, and giving it a seed."""

from collections.abc import Sequence
from typing import Any

from host import catalogue
from host.symbols import Symbols

_HEADER = ("state_signature", "seed_status", "seed")
_ADDRESSES = range(0x10000 - 4)


def running_game(memory: memoryview, symbols: Symbols) -> str | None:
    """The game whose state block is in memory where `symbols` say."""
    address = symbols.get("state_signature")
    game = None if address is None else catalogue.game_signed(bytes(memory[address : address + 4]))
    return game.name if game else None


def watch_for_requests(control: Any, candidates: tuple[Symbols, ...]) -> None:
    """Tell the library where each of these programs would ask for its seed."""
    ports = [
        (list(game.signature), *(symbols[name] for name in _HEADER))
        for symbols in candidates
        if all(symbols.get(name, -1) in _ADDRESSES for name in _HEADER)
        for game in _games_described_by(symbols)
    ][: len(control.seed_ports)]
    control.seed_ports[0 : len(ports)] = ports
    control.seed_port_count = len(ports)


def _games_described_by(symbols: Symbols) -> Sequence[catalogue.Program]:
    """One of ours; or any, for a user's own program that has borrowed the header."""
    return [
        game for game in catalogue.GAME_DISKS if game.own_symbol in symbols
    ] or catalogue.GAME_DISKS
