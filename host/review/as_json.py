"""The review as JSON. docs/review.md describes the fields."""

import json
from collections.abc import Sequence
from typing import Any

from host.games.cards import Card, card_names
from host.review import words
from host.review.judgement import Decision, Discard, Miscount, Option, Peg, Review, TrickCard

_DIGITS = 3


def write_json(reviews: Sequence[Review]) -> str:
    return json.dumps({"games": [_game(review) for review in reviews]}, indent=1)


def _game(review: Review) -> dict[str, Any]:
    record = review.record
    rounds, figure = ("deal", "chance") if record.name == "cribbage" else ("trick", "lead")
    miscounts = [each for each in review.decisions if isinstance(each, Miscount)]
    choices = [each for each in review.decisions if not isinstance(each, Miscount)]
    return {
        "game": record.name,
        "identity": record.identity,
        "level": record.level_name,
        "options": dict(record.options),
        "finished": record.finished,
        "winner": None if record.winner is None else record.winner.name.lower(),
        "scores": record.scores._asdict(),
        "cost": review.cost,
        "unit": review.unit,
        "decisions": [{rounds: each.round} | _decision(each, review.unit) for each in choices],
        "miscounts": [{rounds: each.round} | _miscount(each) for each in miscounts],
        "graph": [
            {rounds: each.round, "scores": each.scores._asdict(), figure: _figure(each.value)}
            for each in review.moments
        ],
        "luck": _figures(review.luck),
        "skill": _figures(review.skill),
    }


def _decision(decision: Decision, unit: str) -> dict[str, Any]:
    fields = {
        "kind": decision.KIND,
        "scores": decision.scores._asdict(),
        "hand": card_names(decision.hand),
        "chosen": card_names(decision.chosen.cards),
        "best": card_names(decision.best.cards),
        "cost": decision.cost,
        "unit": unit,
        "chance_cost": _figure(decision.chosen.chance_cost),
        "hinted": decision.hinted,
        "why": words.why(decision),
    }
    if isinstance(decision, Discard):
        fields["own_crib"] = decision.own_crib
    elif isinstance(decision, Peg):
        fields["pile"] = card_names(decision.pile)
    elif isinstance(decision, TrickCard):
        fields |= {"led": _name(decision.led), "face_up": _name(decision.face_up)}
        fields["exact"] = decision.exact
    return fields | {"choices": [_option(option) for option in decision.options]}


def _option(option: Option) -> dict[str, Any]:
    fields = {"cards": card_names(option.cards), "total": _figure(option.total)}
    return fields | _figures(option.parts) | {"chance_cost": _figure(option.chance_cost)}


def _miscount(miscount: Miscount) -> dict[str, Any]:
    claim = miscount.claim
    place = words.place_of(miscount)
    return {"in": place, "due": claim.due, "claimed": claim.claimed, "cost": miscount.cost}


def _name(card: Card | None) -> str | None:
    return None if card is None else str(card)


def _figure(number: float | None) -> float | None:
    return None if number is None else round(number, _DIGITS)


def _figures(numbers: dict[str, float]) -> dict[str, float | None]:
    return {name: _figure(number) for name, number in numbers.items()}
