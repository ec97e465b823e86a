"""The data that the page's scripts read. web/data.js gives its types."""

from base64 import b64encode
from dataclasses import asdict
from typing import Any

from host import Atari, catalogue
from host.errors import UserError
from host.games.cards import Card
from host.machine.controls import CHARACTER_KEYS
from host.machine.display import CHARACTERS
from host.machine.media import open_medium
from host.machine.setup import FRAME_RATES
from host.play.prompt_map import PromptMap
from host.recording.format import Attachment
from tools.web.games import DESCRIPTIONS, ENTRIES, MENUS

_RANKS = ["Ace", *map(str, range(2, 11)), "Jack", "Queen", "King"]
_SUITS = {"C": "clubs", "D": "diamonds", "S": "spades", "H": "hearts"}
_FACE_DOWN = 0x80


def contents(core: bytes) -> dict[str, Any]:
    """The machine has no printer and cannot write to its disk, so a save need hold neither."""
    with Atari(catalogue.CRIBBAGE.name, printer=False, write_protect=True) as atari:
        machine = {
            "setup": atari.setup.to_dict(),
            "frame_rates": FRAME_RATES,
            "sample_rate": atari.sample_rate,
        }
    manual = catalogue.MANUAL.name
    return machine | {
        "core": _packed(core)["packed"],
        "games": {
            program.name: asdict(DESCRIPTIONS[program])
            | {
                "disk": describe_disk(program.name, program),
                "entries": [game.name for game in program.games],
            }
            for program in catalogue.GAME_DISKS
        },
        "entries": {
            game.name: {"title": game.title, "disk": program.name, "item": ENTRIES[game.name].item}
            for program in catalogue.GAME_DISKS
            for game in program.games
        },
        "other_disks": {manual: _packed(open_medium(manual).data)},
        "keys": CHARACTER_KEYS,
        "characters": CHARACTERS,
        "cards": [_card_words(byte) for byte in range(_FACE_DOWN)],
    }


def describe_disk(disk: str, game: catalogue.Program) -> dict[str, Any]:
    """A disk, by name or path, with all that depends on its version. A save carries this whole."""
    with Atari(disk) as atari:
        symbols = atari.symbols
    prompts = PromptMap.of(symbols)
    if prompts is None:
        raise UserError(f"{disk} lacks its symbols: run `python -m tools build`")
    return {
        "image": _packed(open_medium(disk).data),
        "symbols": _packed(symbols.to_json()),
        "prompts": asdict(prompts),
        "menu": MENUS[game],
        "signature": game.signature.decode(),
        "seed_port": [symbols[name] for name in ("state_signature", "seed_status", "seed")],
    }


def _packed(data: bytes) -> dict[str, str]:
    attachment = Attachment.of(data)
    return {"digest": attachment.digest, "packed": b64encode(attachment.packed).decode()}


def _card_words(byte: int) -> tuple[str, str] | None:
    card = Card.from_byte(byte)
    return (_RANKS[card.rank - 1], _SUITS[card.suit]) if 1 <= card.rank <= len(_RANKS) else None
