"""A record as a short, versioned JSON text, for storing. docs/review.md describes it."""

import json
from typing import Any

from host.errors import UserError
from host.games.cards import SUITS, Card, card_names, parse_cards
from host.games.cribbage import Level
from host.games.record import (
    Claim,
    CribbageRecord,
    Deal,
    GameRecord,
    Hands,
    Occasion,
    Trick,
    TricksRecord,
)
from host.games.table import Pair, Side
from host.games.whist import Game, Strength

FORMAT = 1
_LARGEST_BYTE = 255


def pack(record: GameRecord) -> str:
    """A whole game takes under 3 KB."""
    document: dict[str, Any] = {
        "format": FORMAT,
        "game": record.name,
        "identity": record.identity,
        "seeded": record.seeded,
        "options": dict(record.options),
        "scores": record.scores,
        "finished": record.finished,
        "strength": record.strength,
    }
    if isinstance(record, CribbageRecord):
        document |= {"level": record.level, "worth": record.worth}
        document["deals"] = [_pack_deal(deal) for deal in record.deals]
    else:
        document |= {"trumps": record.trumps, "dealt": _names(record.dealt)}
        document |= {"frame": record.frame, "ending_frame": record.ending_frame}
        document["tricks"] = [_pack_trick(trick) for trick in record.tricks]
    return json.dumps(document, separators=(",", ":"))


def unpack(text: str | bytes) -> GameRecord:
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


def byte_of(value: object) -> int:
    """A score or a count, which the Atari keeps in a byte. Raises ValueError."""
    if not isinstance(value, int) or not 0 <= value <= _LARGEST_BYTE:
        raise ValueError(f"{str(value)[:20]!r} is not a number from 0 to {_LARGEST_BYTE}")
    return value


def card_of(name: str) -> Card | None:
    return Card.parse(name) if name else None


def suit_of(letter: str | None) -> str | None:
    if letter and letter not in set(SUITS):
        raise ValueError(f"{letter[:20]!r} is not a suit")
    return letter or None


def _unpack(document: dict[str, Any]) -> GameRecord:
    common: dict[str, Any] = {
        "identity": str(document["identity"]),
        "seeded": bool(document["seeded"]),
        "options": {str(name): str(value) for name, value in document["options"].items()},
        "scores": _pair(document["scores"]),
        "finished": bool(document["finished"]),
    }
    if document["game"] == "cribbage":
        return CribbageRecord(
            **common,
            level=Level(document["level"]),
            strength=byte_of(document["strength"]),
            worth=byte_of(document["worth"]),
            deals=tuple(map(_unpack_deal, document["deals"])),
        )
    return TricksRecord(
        **common,
        game=Game[document["game"].upper()],
        strength=Strength(document["strength"]),
        trumps=suit_of(document["trumps"]),
        dealt=_hands(document["dealt"]),
        frame=int(document["frame"]),
        ending_frame=int(document["ending_frame"]),
        tricks=tuple(map(_unpack_trick, document["tricks"])),
    )


def _pack_deal(deal: Deal) -> list[Any]:
    return [
        *(deal.dealer, deal.before, deal.after, _names(deal.dealt), _names(deal.laid_away)),
        *(str(deal.starter or ""), card_names(deal.played)),
        [[each.occasion, each.played, each.due, each.claimed] for each in deal.claims],
        *(int(deal.discard_hinted), deal.hinted_plays, deal.frame),
    ]


def _unpack_deal(row: list[Any]) -> Deal:
    dealer, before, after, dealt, laid_away, starter, played, claims, hinted, hints, frame = row
    return Deal(
        Side(dealer),
        _pair(before),
        _pair(after),
        _hands(dealt),
        _hands(laid_away),
        card_of(starter),
        tuple(parse_cards(played)),
        tuple(Claim(Occasion(occasion), *map(byte_of, rest)) for occasion, *rest in claims),
        bool(hinted),
        tuple(map(byte_of, hints)),
        int(frame),
    )


def _pack_trick(trick: Trick) -> list[Any]:
    cards = str(trick.face_up or ""), card_names(trick.cards), _names(trick.drawn)
    return [trick.leader, trick.before, *cards, int(trick.hinted)]


def _unpack_trick(row: list[Any]) -> Trick:
    leader, before, face_up, cards, drawn, hinted = row
    played = tuple(parse_cards(cards))
    return Trick(Side(leader), _pair(before), card_of(face_up), played, _hands(drawn), bool(hinted))


def _names(hands: Hands) -> list[str]:
    return [card_names(hand) for hand in hands]


def _hands(names: list[str]) -> Hands:
    yours, mine = (tuple(parse_cards(hand)) for hand in names)
    return yours, mine


def _pair(numbers: list[int]) -> Pair:
    return Pair(*map(byte_of, numbers))
