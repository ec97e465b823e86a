"""A position in Whist or Black Maria, and how it is judged."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from host.games.cards import PACK, SIGNS, Card, Cards, card_names, without
from host.games.whist import HAND_SIZE, Game
from host.study.pages.blocks import Pile, faces
from host.study.review.judgement import Ask, Decision, grade_of
from host.study.review.position import Choice, Position
from host.study.review.tricks import words
from host.study.review.tricks.choices import CardChoice, read_choices
from host.study.words import percent, to_tenths

_BATCHES = 100
"""Of guesses at the other hand, at an effort of 1."""
_LEAST_BATCHES = 2


def in_order(cards: Cards) -> Cards:
    """As the Atari sorts a hand."""
    return tuple(sorted(cards, key=lambda card: card.to_byte(ace_high=True)))


@dataclass(frozen=True, kw_only=True)
class TrickCard(Position):
    KIND = "card"
    LEGEND = (
        "Trick: your chance of taking this one. Score: yours at the end, on average, or with"
        " perfect play once the stock is gone. Win: a draw counts as half."
    )

    variant: Game
    played: Cards
    """By both sides, in order."""
    turned: Cards
    """The cards that have lain face up on Whist's stock."""
    is_open: bool = True
    """Whether the computer's hand may be shown in the ending. Not in a game that still goes on."""

    in_order = staticmethod(in_order)

    @property
    def number(self) -> int:
        """Of the trick, from 1."""
        return len(self.played) // 2 + 1

    @property
    def exact(self) -> bool:
        """Whether the stock is gone, so that every card can be solved."""
        return self.number > HAND_SIZE

    @property
    def trumps(self) -> str | None:
        return self.turned[0].suit if self.turned else None

    @property
    def led(self) -> Card | None:
        return self.played[-1] if len(self.played) % 2 else None

    @property
    def face_up(self) -> Card | None:
        return self.turned[-1] if self.turned and not self.exact else None

    @property
    def out(self) -> Cards:
        """The cards in the computer's hand and the stock."""
        return in_order(without(PACK, self.hand + self.played))

    @property
    def mine(self) -> Cards:
        """What the computer is known to hold: the cards that it won face up, and at last all."""
        return self.out if self.exact else tuple(c for c in self.out if c in self.turned[:-1])

    @property
    def legal(self) -> Cards:
        following = tuple(card for card in self.hand if self.led and card.suit == self.led.suit)
        return following or self.hand

    @property
    def deed(self) -> str:
        return f"your reply to {self.led.label}" if self.led else "your lead"

    @property
    def known(self) -> Sequence[Sequence[Pile]]:
        shown = self.mine if self.is_open else tuple(c for c in self.mine if c in self.turned)
        hidden = len(self.hand) - bool(self.led) - len(shown)
        middle = [Pile("To be won", faces([self.face_up]))] if self.face_up else []
        middle.append(Pile("I led", faces([self.led])) if self.led else Pile("Your lead"))
        middle.append(Pile(f"Trumps: {SIGNS[self.trumps]}" if self.trumps else "♥ 1 each, Q♠ 5"))
        gone = in_order(without(self.played, [self.led] if self.led else []))
        rows = [[Pile("My hand", faces([*shown, *[None] * hidden]))], middle]
        return [*rows, [Pile(words.gone(gone))]] if gone and hidden else rows

    @property
    def fields(self) -> dict[str, object]:
        led, face_up = (card and str(card) for card in (self.led, self.face_up))
        return {"led": led, "face_up": face_up, "exact": self.exact}

    def as_puzzle(self) -> Position:
        return replace(self, is_open=True)

    def figures(self, choice: Choice) -> dict[str, str]:
        assert isinstance(choice, CardChoice)
        return {
            "Trick": percent(choice.wins_trick),
            "Score": f"{to_tenths(choice.total):.{0 if self.exact else 1}f}",
            "Win": percent(choice.chance),
        }

    def choices(self, ask: Ask, effort: float = 1.0) -> tuple[CardChoice, ...]:
        """Every legal card, the best first."""
        question = (
            f"{self.variant.name.lower()}-card hand {card_names(self.hand)}"
            f" played {card_names(self.played)} turned {card_names(self.turned)}"
            f" effort {max(_LEAST_BATCHES, round(_BATCHES * effort))}"
        )
        return read_choices(ask(question), not self.led, self.variant)

    def judge(self, cards: Cards, ask: Ask, effort: float = 1.0) -> Decision:
        if len(cards) != 1 or cards[0] not in self.legal:
            raise ValueError(f"{card_names(cards)} cannot be played here")
        choices = self.choices(ask, effort)
        chosen = next(choice for choice in choices if choice.card in cards)
        is_best = (chosen.chance, chosen.total) == (choices[0].chance, choices[0].total)
        best = chosen if is_best else choices[0]
        grade = grade_of(chosen.charge)
        lost = (best.total - chosen.total) * (1 if self.variant is Game.WHIST else -1)
        theme, why = words.explain(self, choices, chosen, best)
        return Decision(
            position=self,
            choices=choices,
            chosen=chosen,
            best=best,
            cost=max(to_tenths(lost), 0.0) if grade or self.exact else 0.0,
            why=why,
            grade=grade,
            theme=theme if grade else None,
        )
