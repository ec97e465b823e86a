"""A record as a short, versioned JSON text. docs/formats.md describes it."""

import json
from typing import Any

from host.catalogue import CARD_GAMES
from host.errors import UserError
from host.study.record.base import Record
from host.study.record.values import byte_of, generators_of, pair_of

FORMAT = 1


def pack(record: Record) -> str:
    """A whole game takes under 3 KB."""
    document = {
        "format": FORMAT,
        "game": record.game.name,
        "identity": record.identity,
        "seeded": record.seeded,
        "options": dict(record.options),
        "scores": record.scores,
        "finished": record.finished,
        "strength": record.strength,
    }
    if record.generators:
        document["generators"] = record.generators.hex()
    if record.is_set:
        document["set"] = True
    return json.dumps(document | record.pack(), separators=(",", ":"))


def unpack(text: str | bytes) -> Record:
    """The reverse of `pack`. A damaged or newer record raises UserError."""
    try:
        document = json.loads(text)
        if (version := document["format"]) > FORMAT:
            raise UserError(
                f"the game has the newer format {version}, and this version reads {FORMAT}: upgrade"
            )
        return _unpack(document)
    except (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError):
        raise UserError("the game's record is damaged") from None


def _unpack(document: dict[str, Any]) -> Record:
    game = CARD_GAMES[document["game"]]
    return game.record.unpack(
        document,
        game=game,
        identity=str(document["identity"]),
        seeded=bool(document["seeded"]),
        options={str(name): str(value) for name, value in document["options"].items()},
        scores=pair_of(document["scores"]),
        finished=bool(document["finished"]),
        strength=byte_of(document["strength"]),
        generators=generators_of(document.get("generators", "")),
        is_set=bool(document.get("set")),
    )
