"""The players in C: a model of the 6502, the strong fixed rivals, and the coach."""

import ctypes
import functools
import zlib
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from host import Atari
from host.coach import ask
from host.games.cards import Card
from host.games.whist import Game
from tools.arena.whist.seat import RecordedDeal
from tools.train.native import compile_c
from tools.train.whist import (
    BANK,
    BANKS,
    LISTS,
    RIVAL_TABLES,
    ROLES,
    SHARED,
    Tables,
    parse_tables,
    weights_in,
)

Player = Callable[[RecordedDeal], Card]
"""Chooses a card for whoever is to play."""

_COACHS_EFFORT = 0.08
_END_OF_ROWS = 0xFF
_ORDER_SIZE, _CLASSES_SIZE, _OUTLINE_SIZE, _MARGINS = 240, 30, 96, 7

# What the release's symbols do not say. It gave a reply as much work as a lead and no weight
# to a suit's outline, and tried all its own moves in every pass.
_RELEASED_CARD_INPUTS = 21
_RELEASED_MARGINS = bytes([8, 14]).ljust(_MARGINS, b"\xff")
_RELEASED_WORK = {Game.WHIST: 20950, Game.MARIA: 20200}


def model(atari: Atari, game: Game, *, released: bool = False) -> Player:
    """Plays as the strong opponent in this machine's memory does, with its tables."""

    def read(symbol: str, size: int) -> bytes:
        start = atari.address(symbol)
        return atari.memory[start : start + size].tobytes()

    name, network = game.name.lower(), read_network(atari, game)
    classes = read(f"{name}_classes", _CLASSES_SIZE + _OUTLINE_SIZE)
    if released:
        player, work = _new_player(network, _RELEASED_CARD_INPUTS), _RELEASED_WORK[game]
        search = classes[:_CLASSES_SIZE] + bytes(_OUTLINE_SIZE), _RELEASED_MARGINS, 0, work, work
    else:
        player, work = _new_player(network), atari.address(f"{game.name}_WORK")
        search = classes, read("margins", _MARGINS), atari.address("MY_HEAD_START"), work, work // 2
    library().set_search(player, read(f"{name}_order", _ORDER_SIZE), *search)
    return lambda deal: _ask(deal, "model_card", player)


def work_left() -> int:
    """What the latest search by a model had left of its allowance."""
    left: int = library().work_left()
    return left


def sampler(game: Game) -> Player:
    """Tries each card in hundreds of deals that fit what it has seen, and solves the ending."""
    tables = _read_tables(game, "sampler")
    player = _new_player(tables)
    library().set_playout_weights(player, _signed(tables["playout"][0]))

    def choose(deal: RecordedDeal) -> Card:
        seed = zlib.crc32(_as_bytes([*deal.played, *sorted(deal.hands[deal.turn])]))
        return _ask(deal, "sampler_card", player, ctypes.c_uint32(seed))

    return choose


def exploiter(game: Game) -> Player:
    """A network that was trained against today's opponent alone. It solves the ending."""
    player = _new_player(_read_tables(game, "exploiter"))
    return lambda deal: _ask(deal, "exploiter_card", player)


def seasoned(_game: Game) -> Player:
    """A good player's rules of thumb while the stock lasts. It solves the ending."""
    return lambda deal: _ask(deal, "seasoned_card")


def coach(_game: Game, effort: float = _COACHS_EFFORT) -> Player:
    """Plays the card that a review would call best, though from less sampling."""

    def choose(deal: RecordedDeal) -> Card:
        position = deal.position
        forced = len(position.legal) == 1
        return position.legal[0] if forced else position.choices(ask, effort)[0].card

    return choose


def _read_tables(game: Game, rival: str) -> Tables:
    return parse_tables((RIVAL_TABLES / f"{game.name.lower()}_{rival}.txt").read_text())


def read_network(atari: Atari, game: Game) -> Tables:
    """The rows of the strong opponent in this machine: an input's number, then its weights."""
    name, tables = game.name.lower(), {}
    if "fetch_rows" in atari.symbols:
        for number, kind in enumerate(LISTS, game * len(LISTS)):
            atari.call("fetch_rows", a=number)
            low, high = atari.memory[atari.address("first_row") :][:2].tolist()
            tables[kind] = _read_rows(atari, 256 * high + low, BANKS[name])
        return tables
    for role in ROLES:  # the releases' disks keep them in memory, with the trick's rows first
        address = atari.address(f"{name}_{role}")
        rows = tables[f"{role}_trick"] = _read_rows(atari, address, 1)
        tables[f"{role}_card"] = _read_rows(atari, address + len(rows) * (1 + BANK) + 1, 1)
    return tables


def _read_rows(atari: Atari, address: int, banks: int) -> list[list[int]]:
    rows = []
    while atari.memory[address] != _END_OF_ROWS:
        number, *stored = atari.memory[address : address + 1 + BANK].tolist()
        rows.append([number, *weights_in(stored, banks)])
        address += 1 + BANK
    return rows


def _new_player(tables: Tables, card_inputs: int | None = None) -> ctypes.Array[ctypes.c_char]:
    """`card_inputs` is the number that the first of the trick's inputs had, if it differed."""
    player = ctypes.create_string_buffer(ctypes.c_size_t.in_dll(library(), "PLAYER_SIZE").value)
    today = ctypes.c_int.in_dll(library(), "FIRST_TRICK_INPUT").value
    for net, role in enumerate(ROLES):
        for kind, shift in ("trick", today - (card_inputs or today)), ("card", 0):
            for number, *weights in tables[f"{role}_{kind}"]:
                library().set_row(player, net, number + shift, _signed(weights), len(weights))
    return player


def _ask(deal: RecordedDeal, function: str, *arguments: object) -> Card:
    played = _as_bytes(deal.played)
    library().set_position(deal.game.value, _as_bytes(deal.pack), deal.opener, played, len(played))
    return Card.from_byte(getattr(library(), function)(*arguments))


def _as_bytes(cards: Iterable[Card]) -> bytes:
    return bytes(card.to_byte(ace_high=True) for card in cards)


def _signed(numbers: Sequence[int]) -> ctypes.Array[ctypes.c_byte]:
    return (ctypes.c_byte * len(numbers))(*numbers)


@functools.cache
def library() -> ctypes.CDLL:
    return ctypes.CDLL(
        str(compile_c([Path(__file__).with_name("players.c"), *SHARED], shared=True))
    )
