"""Black Maria's reasons. The first that is true of the two cards is given."""

from enum import StrEnum
from itertools import takewhile

from host.games.cards import Card
from host.study.review.tricks.choices import QUEEN, CardChoice, penalty
from host.study.review.tricks.comparison import (
    CLEARLY,
    Comparison,
    Reason,
    above,
    below,
    how_often,
    named,
    of_suit,
    suit_name,
    takes,
)
from host.study.words import amount, percent, to_tenths

_LEAST_POINTS = 0.1
"""Less than this explains nothing."""
_SHORT_SUIT = _FEW = 3


class Theme(StrEnum):
    TOOK_QUEEN = "risked taking the queen"
    KEPT_QUEEN = "missed a chance to be rid of the queen"
    QUEENS_GUARD = "spent a spade that guarded against the queen"
    HIGH_SPADE = "kept a spade that could catch the queen"
    NO_HUNT = "did not hunt the queen"
    TOOK_HEARTS = "took hearts that you could have avoided"
    KEPT_HEART = "missed a chance to shed a heart"
    LOW_HEART = "spent a low heart too soon"
    SPENT_EXIT = "spent a low card that you needed"
    KEPT_HIGH = "kept a dangerous high card"
    NO_VOID = "did not empty a short suit"
    TOOK_LEAD = "took the lead when you should have ducked"
    TOO_HIGH = "spent a high card that was safe to keep"
    NO_STRIP = "left me a way to lose the lead"
    WRONG_SUIT = "chose the wrong suit"


def in_the_stock(both: Comparison) -> Reason:
    """The gap between the two scores is the queen, the points in this trick, and hearts later."""
    better, worse = both.better, both.worse
    much = max((worse.total - better.total) / 2, _LEAST_POINTS)
    queen = penalty(QUEEN) * (worse.takes_queen - better.takes_queen)
    if queen > much and (reason := _the_queen(both)):
        often, seldom = percent(worse.takes_queen), percent(better.takes_queen)
        odds = f"{often} of games after {worse.card.label}, and {seldom} after {better.card.label}"
        return Reason(reason.theme, f"{reason.words} You take her in {odds}.")
    if worse.points - better.points > much:
        return _points_now(both)
    return _hearts_later(both) or _what_to_keep(both)


def _the_queen(both: Comparison) -> Reason | None:
    (good, bad), (better, worse) = both.labels, both.cards
    is_yours, leads = QUEEN in both.position.hand, not both.position.led
    if worse == QUEEN:
        return Reason(Theme.TOOK_QUEEN, f"{takes(both.worse)}, and she costs 5.")
    if better == QUEEN:
        return Reason(Theme.KEPT_QUEEN, f"Be rid of the queen now: {takes(both.better)}.")
    if above((worse,), QUEEN) and not is_yours and (leads or both.position.led == QUEEN):
        return Reason(Theme.TOOK_QUEEN, f"{bad} catches Q♠ if I play her under it.")
    if above((better,), QUEEN) and not is_yours:
        return Reason(Theme.HIGH_SPADE, f"Be rid of {good} while you can, as it may catch Q♠.")
    if worse.suit == QUEEN.suit and not (both.in_one_suit and both.is_lower):
        if is_yours:
            return Reason(Theme.QUEENS_GUARD, f"Keep {bad} to guard your Q♠ when I lead spades.")
        if below((worse,), QUEEN):
            return Reason(Theme.QUEENS_GUARD, f"Keep {bad} to duck under Q♠.")
    if better.suit == QUEEN.suit and leads and not is_yours:
        return Reason(Theme.NO_HUNT, f"Lead {good}, to draw the spades that may guard my Q♠.")
    return None


def _points_now(both: Comparison) -> Reason:
    (good, bad), worse = both.labels, both.worse
    cost = amount(worse.points, "points") + " on average" * (not both.position.led)
    danger = f"{takes(worse)}, and costs {cost}."
    if not both.position.led and not penalty(worse.card):
        void = f"If I have no {suit_name(worse.card)}, I can throw a penalty card on {bad}"
        danger = f"{void}: it costs {cost}."
    other = amount(both.better.points, "points") if to_tenths(both.better.points) else "nothing"
    return Reason(Theme.TOOK_HEARTS, f"{danger} {good} costs {other} now.")


def _hearts_later(both: Comparison) -> Reason | None:
    (good, bad), (better, worse) = both.labels, both.cards
    if better.suit == "H" != worse.suit and both.better.wins_trick < 0.5:
        loses = f"loses the trick {how_often(1 - both.better.wins_trick)}"
        return Reason(Theme.KEPT_HEART, f"{good} {loses}, so it is a chance to give me a heart.")
    if worse.suit == "H" and not (both.in_one_suit and both.is_lower) and _is_low(both, worse):
        use = "hearts are what you must duck in the ending"
        return Reason(Theme.LOW_HEART, f"{_price(both)}Play {good}, and keep {bad}: {use}.")
    return None


def _what_to_keep(both: Comparison) -> Reason:
    (good, bad), (better, worse), out = both.labels, both.cards, both.position.out
    under, suit = len(below(out, better)), suit_name(better)
    if under > len(below(out, worse)):
        danger = f"Be rid of {good}, which is above {under} of the {suit} still out"
        if _is_low(both, worse):
            keep = f"keep {bad} to lose a trick with"
            return Reason(Theme.SPENT_EXIT, f"{_price(both)}{danger}, and {keep}.")
        return Reason(Theme.KEPT_HIGH, f"{_price(both)}{danger}.")
    covered = below(both.position.hand, worse)
    lower = len([card for card in covered if card != better])
    safe = f" {bad} is safe to keep, with {amount(lower, 'cards')} of yours below it." * bool(lower)
    if both.wins_more <= -CLEARLY:
        risk = "Let me lead, since penalty cards are thrown on the leader."
        return Reason(Theme.TOOK_LEAD, f"{both.in_this_trick} {risk}{safe}")
    if both.in_one_suit:
        return Reason(
            Theme.TOO_HIGH, f"{both.in_this_trick} Keep {bad} to take a clean trick with."
        )
    return _which_suit(both)


def _which_suit(both: Comparison) -> Reason:
    (good, bad), (better, worse), hand = both.labels, both.cards, both.position.hand
    if both.length(better) < min(both.length(worse), _SHORT_SUIT + 1):
        left = f"one of only {both.length(better)}" if both.length(better) > 1 else "the last"
        use = "With none left, you can throw a dangerous card when I lead them."
        return Reason(Theme.NO_VOID, f"{good} is {left} of your {suit_name(better)}. {use}")
    spare, needed = (sum(_is_low(both, c) for c in of_suit(hand, each.suit)) for each in both.cards)
    if spare > needed and _is_low(both, worse):
        lows = f"You have {spare} low {suit_name(better)} to lose tricks with"
        return Reason(
            Theme.SPENT_EXIT, f"{lows}, but only {needed} in {suit_name(worse)}: keep {bad}."
        )
    if not both.position.led and (ducks := below(both.position.out, better)):
        draws = f"{good} may draw {named(ducks[:_FEW], 'or')}, which I would duck with later."
        return Reason(Theme.WRONG_SUIT, f"{both.in_this_trick} {draws} {bad} can wait.")
    out = len(of_suit(both.position.out, worse.suit))
    later = f"Keep {bad} for later: {out} {suit_name(worse)} are still out for me to follow with."
    return Reason(Theme.WRONG_SUIT, f"{both.in_this_trick} {later}")


def _is_low(both: Comparison, card: Card) -> bool:
    """Whether most of its suit's cards that are still out would beat it."""
    return len(above(both.position.out, card)) > len(below(both.position.out, card))


def _price(both: Comparison) -> str:
    """A sentence, if the better card takes a trick that the other would lose."""
    if both.wins_more < CLEARLY or not both.position.led:
        return ""
    if both.better.points:
        return f"Taking {amount(both.better.points, 'points')} now is cheaper than waiting. "
    return "This trick has no penalty in it, so it is safe to take. "


def in_the_ending(both: Comparison) -> Reason:
    theme, idea = _idea(both)
    return Reason(theme, f"{idea} {_consequence(both)}".strip())


def _idea(both: Comparison) -> Reason:
    (good, bad), (better, worse), leads = both.labels, both.cards, not both.position.led
    if (points := both.worse.points) > both.better.points:
        theme = Theme.TOOK_QUEEN if points >= penalty(QUEEN) else Theme.TOOK_HEARTS
        return Reason(theme, f"{bad} takes this trick, with {amount(points, 'points')}.")
    if penalty(better) > penalty(worse) and not both.better.wins_trick:
        theme = Theme.KEPT_QUEEN if better == QUEEN else Theme.KEPT_HEART
        return Reason(theme, f"{good} loses this trick, so give it to me now.")
    if both.wins_more < 0:
        return Reason(Theme.TOOK_LEAD, f"{bad} leaves you on lead. Lose this trick with {good}.")
    if both.wins_more > 0 and leads:
        return Reason(Theme.NO_STRIP, f"Cash {good} first, and give me the lead only later.")
    if both.wins_more > 0:
        return Reason(Theme.SPENT_EXIT, f"{_price(both)}Play {good}, and keep {bad}.")
    if both.in_one_suit and not both.is_lower:
        return Reason(Theme.SPENT_EXIT, f"{both.in_this_trick} Keep the lower card.")
    if not leads:
        return Reason(Theme.KEPT_HIGH, f"Throw {good}, which is the more dangerous card to keep.")
    theme = Theme.TOO_HIGH if both.in_one_suit else Theme.WRONG_SUIT
    return Reason(theme, f"Lead {good}, and leave {bad} for later.")


def _stuck(choice: CardChoice) -> int:
    """How many tricks the player takes at the end, one after another."""
    return len([*takewhile(lambda trick: trick.you_win, reversed(choice.line))])


def _consequence(both: Comparison) -> str:
    bad, line = both.worse.card.label, both.worse.line
    if both.worse.points - both.better.points >= both.worse.total - both.better.total:
        return ""
    if both.worse.takes_queen > both.better.takes_queen and both.worse.points < penalty(QUEEN):
        return f"After {bad} I can make you take Q♠."
    stuck = _stuck(both.worse)
    if stuck > max(_stuck(both.better), 1):
        return f"After {bad} I can leave you on lead for the last {stuck} tricks."
    hearts = tuple(t.yours for t in line[1:] if t.you_win and penalty(t.yours) + penalty(t.mine))
    return f"After {bad} you take penalties with {named(hearts)}." if hearts else ""
