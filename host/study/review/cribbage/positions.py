"""Cribbage's two kinds of choice: the discard, and a card of the play."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum

from host.games.cards import Card, Cards, card_names, labels, parse_cards, without
from host.games.cribbage import Rules
from host.study.pages.blocks import Face, Pile, Tone, faces
from host.study.review.cribbage import discard_reasons, pegging_reasons
from host.study.review.cribbage.board import stake_between
from host.study.review.cribbage.ratings import Figures, Rating, Ratings, ask_about, read_ratings
from host.study.review.cribbage.scoring import pegs, playable, points_of, running_total
from host.study.review.cribbage.words import Reason
from host.study.review.judgement import Ask, Decision, grade_of
from host.study.review.position import Choice, Position
from host.study.words import to_tenths

# A gap gets a reason if it is this share of the game, or of what doubt is left in the game.
_WORTH_A_WORD, _SHARE_OF_DOUBT, _LEAST_WORTH_A_WORD = 0.004, 0.02, 0.0002
_FEW_MORE_POINTS = 0.3
_WORTH_A_COLUMN = 0.005
_DECIDED = 0.03


@dataclass(frozen=True, kw_only=True)
class CribbagePosition(Position):
    own_crib: bool
    rules: Rules = Rules.ORIGINAL

    @abstractmethod
    def rate(self, ask: Ask, effort: float = 1) -> Ratings:
        """`effort` is a share of the usual."""

    @abstractmethod
    def _cause(self, ratings: Ratings, better: Rating, worse: Rating, weights: Figures) -> Reason:
        """What in the cards makes the difference, if each side's points weigh so much."""

    def choices(self, ask: Ask, effort: float = 1) -> tuple[Rating, ...]:
        return self.rate(ask, effort).choices

    def judge(self, cards: Cards, ask: Ask, effort: float = 1) -> Decision:
        return self._decision(self.rate(ask, effort), cards)

    def advise(self, ask: Ask) -> Decision:
        """The decision of a player who chooses the best."""
        ratings = self.rate(ask)
        return self._decision(ratings, ratings.choices[0].cards)

    def columns(self, choices: Sequence[Choice]) -> dict[str, list[str]]:
        """Skunks have a column when they tell the choices apart."""
        columns = super().columns(choices)
        ratings = [each for each in choices if isinstance(each, Rating)]
        columns["Win"] = [f"{each.chance:.1%}" for each in ratings]
        skunks = [each.skunk for each in ratings]
        if max(skunks) - min(skunks) >= _WORTH_A_COLUMN:
            columns["Skunk" if fsum(skunks) > 0 else "Skunked"] = [f"{abs(n):.1%}" for n in skunks]
        return columns

    def _decision(self, ratings: Ratings, cards: Cards) -> Decision:
        chosen = next((each for each in ratings.choices if set(each.cards) == set(cards)), None)
        if chosen is None:
            raise ValueError(f"{card_names(cards)} cannot be chosen from {card_names(self.legal)}")
        best = ratings.choices[0] if chosen.chance_cost else chosen
        grade = grade_of(chosen.chance_cost)
        reason = self._reason(ratings, best, chosen) if grade else None
        return Decision(
            position=self,
            choices=ratings.choices,
            chosen=chosen,
            best=best,
            cost=to_tenths(ratings.points_lost(chosen)) if grade else 0.0,
            grade=grade,
            theme=reason.theme if reason else None,
            why=reason.words if reason else self._no_mistake(ratings, best, chosen),
        )

    def _reason(self, ratings: Ratings, better: Rating, worse: Rating) -> Reason:
        stake = stake_between(self, ratings, better, worse)
        cause = self._cause(ratings, better, worse, stake.weights)
        turns_on_scores = better.total < worse.total + _FEW_MORE_POINTS
        theme = stake.theme if stake.theme and turns_on_scores else cause.theme
        return Reason(theme, f"{stake.words} {cause.words}".strip())

    def _no_mistake(self, ratings: Ratings, best: Rating, chosen: Rating) -> str:
        """The best is set against what is most tempting: the most points in hand, or at once."""
        doubt = min(best.chance, 1 - best.chance)
        telling = min(max(doubt * _SHARE_OF_DOUBT, _LEAST_WORTH_A_WORD), _WORTH_A_WORD)
        if chosen.chance_cost >= telling:
            words = self._reason(ratings, best, chosen).words
            return f"{labels(best.cards)} is a shade better. {words}"
        if chosen is not best and doubt > _DECIDED:
            return f"There is next to nothing between it and {labels(best.cards)}."
        if worse := [each for each in ratings.choices if each.chance_cost >= 2 * telling]:
            tempting = max(worse, key=lambda each: next(iter(each.parts.values())))
            return self._reason(ratings, chosen, tempting).words
        if doubt > _DECIDED:
            return "There is little between the choices."
        return "The game is all but decided, so the choice hardly matters."


@dataclass(frozen=True, kw_only=True)
class Discard(CribbagePosition):
    KIND = "discard"
    LEGEND = "Points to expect, less mine, and your chance of winning."
    VERB, DID = "Lay away", "You laid away"
    PICKS = 2

    @property
    def deed(self) -> str:
        return "your discard"

    @property
    def task(self) -> str:
        return "Choose two cards to lay away"

    @property
    def known(self) -> Sequence[Sequence[Pile]]:
        return [[Pile("It is your crib" if self.own_crib else "It is my crib")]]

    @property
    def fields(self) -> dict[str, object]:
        return {"own_crib": self.own_crib}

    def rate(self, ask: Ask, effort: float = 1, *, shortlist: bool = False) -> Ratings:
        """A shortlist is sooner made, and has only the choices that might be the best."""
        setting = self.scores, self.own_crib, self.rules, effort
        answer = ask_about(ask, "discard", *setting, hand=self.hand, shortlist=shortlist)
        choices = [
            (
                tuple(parse_cards(" ".join(each["cards"]))),
                {
                    "hand": each["hand"],
                    "crib": each["crib"] if self.own_crib else -each["crib"],
                    "pegging": each["you_peg"] - each["other_pegs"],
                },
            )
            for each in answer["choices"]
        ]
        return read_ratings(answer, choices)

    def table(self, chosen: Choice, better: Choice | None, tag: str) -> list[Sequence[Pile]]:
        """The hand twice over, if there was better: what is kept, and apart from it what goes."""
        crib = "To your crib" if self.own_crib else "To my crib"
        ways = [
            (
                chosen,
                "You kept" if tag == "You" else f"{tag} to keep",
                Tone.BAD if better else Tone.GOOD,
            )
        ]
        ways += [(better, "Better to keep", Tone.GOOD)] if better else []
        return [
            [
                Pile(label, faces(without(self.hand, choice.cards)), tone),
                Pile(crib, faces(choice.cards, tone), tone),
            ]
            for choice, label, tone in ways
        ]

    def _cause(self, ratings: Ratings, better: Rating, worse: Rating, weights: Figures) -> Reason:
        return discard_reasons.reason_for(self, better, worse, weights)


@dataclass(frozen=True, kw_only=True)
class Peg(CribbagePosition):
    """A card to be laid in the play. `hand` is what is left of the four that were `kept`."""

    KIND = "play"
    LEGEND = (
        "Now is what the card pegs at once. Later is what you can expect to peg in the rest of the"
        " deal, less what I can. Win is your chance of winning."
    )

    kept: Cards
    laid_away: Cards
    starter: Card
    played: Cards = ()
    """By both sides, in this deal."""
    pile: Cards = ()
    """Those of this round."""

    @property
    def deed(self) -> str:
        return f"your play on {running_total(self.pile)}" if self.pile else "your lead"

    @property
    def known(self) -> Sequence[Sequence[Pile]]:
        def tagged(cards: Cards) -> list[Face]:
            return [Face(str(card), tag="You" if card in self.kept else "Me") for card in cards]

        crib = "In your crib" if self.own_crib else "In my crib"
        aside = [Pile("Starter", faces([self.starter])), Pile(crib, faces(self.laid_away))]
        if earlier := without(self.played, self.pile):
            aside.append(Pile("Played before", tagged(earlier), Tone.QUIET))
        label = f"On the table: {running_total(self.pile)}" if self.pile else "You lead"
        return [aside, [Pile(label, tagged(self.pile))]]

    @property
    def fields(self) -> dict[str, object]:
        return {
            "own_crib": self.own_crib,
            "laid_away": card_names(self.laid_away),
            "starter": str(self.starter),
            "played": card_names(self.played),
            "pile": card_names(self.pile),
        }

    @property
    def legal(self) -> Cards:
        return playable(self.hand, self.pile)

    def rate(self, ask: Ask, effort: float = 1) -> Ratings:
        answer = ask_about(
            *(ask, "play", self.scores, self.own_crib, self.rules, effort),
            kept=self.kept,
            thrown=self.laid_away,
            starter=(self.starter,),
            played=self.played,
            pile=len(self.pile),
        )
        choices = []
        for each in answer["choices"]:
            card = Card.parse(each["cards"][0])
            now = points_of(pegs((*self.pile, card)))
            later = each["you_peg"] - each["other_pegs"] - now
            choices.append(((card,), {"now": now, "later": later}))
        return read_ratings(answer, choices)

    def _cause(self, ratings: Ratings, better: Rating, worse: Rating, weights: Figures) -> Reason:
        return pegging_reasons.reason_for(self, ratings.holds, better, worse, weights)
