"""Why one choice was better than another, in a card player's words.

As on the Atari, the player is "you" and the computer is "me".
"""

from collections.abc import Callable, Iterable, Iterator

from host.catalogue import TITLES
from host.games.cards import RANKS, Card
from host.games.record import GameRecord, Occasion, TricksRecord
from host.games.table import Side
from host.games.whist import Game
from host.review.judgement import (
    Decision,
    Discard,
    Miscount,
    Option,
    Peg,
    Review,
    TrickCard,
    to_tenths,
)

Namer = Callable[[Card], str]

SUIT_NAMES = {"C": "clubs", "D": "diamonds", "S": "spades", "H": "hearts"}

_WORTH_MENTION = 0.1  # A part of a discard is left out below this share of the largest gain.


def result(record: GameRecord) -> str:
    you, me = record.scores
    if not record.finished:
        return f"So far: you {you}, me {me}"
    if record.winner is None:
        return f"A draw, {you} all"
    who, theirs, losers = ("You", you, me) if record.winner is Side.YOU else ("I", me, you)
    if record.name == "maria":
        return f"{who} won, with {amount(theirs, 'points')} to {losers}"
    return f"{who} won {theirs} to {losers}"


def setting(record: GameRecord) -> str:
    level = record.level_name
    level = f"{level} opponent" if isinstance(record, TricksRecord) else level.capitalize()
    return f"{TITLES[record.name]}, {level}"


def amount(number: float, unit: str) -> str:
    """Like "1 trick" or "2.5 points"."""
    return f"{to_tenths(number):g} {unit.removesuffix('s') if number == 1 else unit}"


def percent(chance: float) -> str:
    """Only a game that is over is given as certain."""
    return f"{chance:.0%}" if chance in (0, 1) else f"{min(max(chance, 0.01), 0.99):.0%}"


def place_of(miscount: Miscount) -> str:
    occasion = miscount.claim.occasion
    return "your crib" if occasion is Occasion.CRIB else occasion.value


def why(decision: Decision, name: Namer = str) -> str:
    """A sentence or two on the decision. `name` writes a card."""
    if isinstance(decision, Miscount):
        return _why_miscount(decision)
    if isinstance(decision, TrickCard):
        return _why_card(decision, name)
    if decision.chosen is decision.best:
        return "The coach finds nothing better." + _runner_up(decision, name)
    if isinstance(decision, Discard):
        return _why_discard(decision, name) + _for_the_game(decision, "it")
    assert isinstance(decision, Peg)
    return _why_peg(decision, name) + _for_the_game(decision, _cards(decision.best, name))


def _listed(words: Iterable[str], joint: str = "and") -> str:
    *others, last = words
    return f"{', '.join(others)} {joint} {last}" if others else last


def _cards(option: Option, name: Namer) -> str:
    return " ".join(map(name, option.cards))


def _runner_up(decision: Decision, name: Namer) -> str:
    """Near the end, points say too little to give."""
    chosen = decision.chosen
    other = next(option for option in decision.options if option is not chosen)
    gap = to_tenths((chosen.total or 0) - (other.total or 0))
    if chosen.chance_cost is not None or gap < 0:
        return ""
    standing = f"is worth {amount(gap, 'points')} less" if gap else "is as good"
    return f" The next choice, {_cards(other, name)}, {standing}."


def _for_the_game(decision: Decision, better: str) -> str:
    if more := round(100 * (decision.chosen.chance_cost or 0)):
        games = "1 more game" if more == 1 else f"{more} more games"
        return f" At this score {better} wins {games} in 100."
    return ""


def _why_discard(decision: Discard, name: Namer) -> str:
    phrases = {
        "hand": ("keeps {} more in the hand", "keeps {} less in the hand"),
        "crib": ("puts {} more in your crib", "puts {} less in your crib")
        if decision.own_crib
        else ("gives my crib {} less", "gives my crib {} more"),
        "pegging": ("pegs {} better", "pegs {} worse"),
    }
    best, chosen = decision.best.parts, decision.chosen.parts
    gaps = {part: to_tenths(best[part] - chosen[part]) for part in phrases}
    least = _WORTH_MENTION * max(gaps.values())
    by_size = sorted((p for p in gaps if abs(gaps[p]) > least), key=lambda p: -abs(gaps[p]))
    gains = [phrases[part][0].format(gaps[part]) for part in by_size if gaps[part] > 0]
    losses = [phrases[part][1].format(-gaps[part]) for part in by_size if gaps[part] < 0]
    plain = "suits the score better" if decision.chosen.chance_cost else "is about as good"
    though = f", though it {_listed(losses)}" if losses else ""
    return f"Laying away {_cards(decision.best, name)} {_listed(gains or [plain])}{though}."


def _why_peg(decision: Peg, name: Namer) -> str:
    best, chosen = decision.best, decision.chosen
    better, yours = _cards(best, name), _cards(chosen, name)
    now = int(best.parts["now"]), int(chosen.parts["now"])
    if now[0] > now[1]:
        return f"{better} pegs {now[0]} at once, and {yours} {now[1] or 'nothing'}."
    opening = f"{yours} pegs {now[1]}, but" if now[1] > now[0] else yours
    if _risk(chosen) > _risk(best):
        safer = f"only {_exposure(best)}" if best.replies else "nothing"
        return f"{opening} lets me peg {_exposure(chosen)}. After {better} I could peg {safer}."
    if chosen.chance_cost and not decision.cost:
        return f"{better} suits the score better than {yours}."
    return f"{opening} leaves you worse placed than {better} for the rest of the play."


def _risk(option: Option) -> int:
    return sum(reply.points * reply.unseen for reply in option.replies)


def _exposure(option: Option) -> str:
    return f"{threats(option)} ({amount(sum(each.unseen for each in option.replies), 'cards')})"


def threats(option: Option) -> str:
    """Like "6 with a 7, or 2 with a 5 or K"."""
    each_score = []
    for points in sorted({reply.points for reply in option.replies}, reverse=True):
        ranks = [RANKS[each.rank - 1] for each in option.replies if each.points == points]
        article = "an" if ranks[0] in "A8" else "a"
        each_score.append(f"{points} with {article} {_listed(ranks, 'or').replace('T', '10')}")
    return ", or ".join(each_score)


def _why_miscount(miscount: Miscount) -> str:
    due, claimed = miscount.claim.due, miscount.claim.claimed
    parts = ", ".join(f"{kind} {points}" for kind, points in miscount.best.parts.items())
    if claimed > due:
        outcome = f"so I pegged the {claimed - due} too many"
    elif miscount.stolen:
        outcome = f"so I took the other {due - claimed}: a swing of {miscount.cost:g}"
    else:
        outcome = "and lost the rest"
    scored = f"{due} was due: {parts}" if due else "Nothing was due"
    return f"{scored}. You claimed {claimed}, {outcome}."


def _why_card(decision: TrickCard, name: Namer) -> str:
    best, chosen = decision.best, decision.chosen
    if chosen is best:
        return "No card does better." if decision.exact else "The coach agrees."
    better = _cards(best, name)
    if not decision.exact:
        prize = f", and {name(decision.face_up)} with it" if decision.face_up else ""
        aim = {True: f", to take the trick{prize}", False: f", to lose the trick{prize}", None: ""}
        differs = best.wins_trick if best.wins_trick != chosen.wins_trick else None
        return (
            f"The coach would play {better}{aim[differs]}."
            " While the stock lasts, no cost can be proved."
        )
    unit = "tricks" if decision.game is Game.WHIST else "penalty points"
    sentences = [
        f"With perfect play {better} ends with {amount(best.total or 0, unit)} to you,"
        f" and {_cards(chosen, name)} with {chosen.total}."
    ]
    sentences += _the_trick(decision, name)
    if decision.was_the_hint:
        sentences.append("You followed the hint, but the exact solver proves that it loses.")
    return " ".join(sentences)


def _the_trick(decision: TrickCard, name: Namer) -> Iterator[str]:
    """A trick is one to take, or to lose, only if every best card agrees."""
    best, chosen = decision.best, decision.chosen
    differs = best.wins_trick != chosen.wins_trick
    fates = {option.wins_trick for option in decision.options if option.total == best.total}
    if best.answer and differs:
        fate = "you keep the lead" if best.wins_trick else "the lead passes to me"
        yield f"My best answer to {_cards(best, name)} is {name(best.answer)}, and {fate}."
    elif chosen.answer:
        yield f"My best answer to {_cards(chosen, name)} is {name(chosen.answer)}."
    elif differs and len(fates) == 1:
        yield "This is a trick to take." if best.wins_trick else "This is a trick to lose."


def luck_or_skill(review: Review) -> str:
    luck, skill = sum(review.luck.values()), sum(review.skill.values())
    larger, points = ("Luck", luck) if abs(luck) > abs(skill) else ("Skill", skill)
    return f"{larger} counted for more, and was on {'your' if points >= 0 else 'my'} side."


def agreement(review: Review) -> str:
    """Of Whist or Black Maria, while the stock lasted."""
    early = sum(isinstance(each, TrickCard) and not each.exact for each in review.decisions)
    return f"The coach agreed with {early - len(review.differences)} of {early} early cards"


def has_ending(review: Review) -> bool:
    return any(isinstance(each, TrickCard) and each.exact for each in review.decisions)
