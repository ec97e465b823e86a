"""A referee for Walburge Whist and Black Maria, written from the rules alone.

It is told only how the pack was shuffled, who led first and which cards were played. From those
it works out every trick, draw and score, and compares them with what the Atari holds.
"""

from collections.abc import Sequence

from host.games.cards import PACK, Card
from host.games.table import Pace, Side
from host.games.whist import HAND_SIZE, Game, Phase, Whist
from tools.referee import Disagreement, agree

_BLACK_MARIA = Card.parse("QS")
_ALL_PENALTIES = 18
_MOST_GAMES = 255


def high_rank(card: Card) -> int:
    """A card's rank with aces high."""
    return 14 if card.rank == 1 else card.rank


def legal_cards(hand: Sequence[Card], led: Card | None) -> list[Card]:
    return [card for card in hand if led and card.suit == led.suit] or list(hand)


class Deal:
    """One game, played card by card."""

    def __init__(
        self, game: Game, pack: Sequence[Card], leader: Side, pace: Pace = Pace.RELAXED
    ) -> None:
        if sorted(pack) != sorted(PACK):
            raise Disagreement(f"the pack is not the 52 cards: {pack}")
        dealt = len(Side) * HAND_SIZE
        self.game, self.pace = game, pace
        self.hands = {side: list(pack[side : dealt : len(Side)]) for side in Side}
        self.stock = list(pack[dealt:])
        self.trumps = self.stock[0].suit if game is Game.WHIST else None
        self.leader = leader
        self.led: Card | None = None
        self.scores = [0, 0]
        self.played: list[Card] = []
        self.just_drawn: dict[Side, Card] = {}

    @property
    def turn(self) -> Side:
        return self.leader.other if self.led else self.leader

    @property
    def is_over(self) -> bool:
        """After the last trick; or, in brisk Black Maria, once no penalty card is left."""
        if self.game is Game.MARIA and self.pace is Pace.BRISK:
            return sum(self.scores) == _ALL_PENALTIES
        return len(self.played) == len(PACK)

    @property
    def winner(self) -> Side | None:
        """Who is ahead; None for a draw."""
        if self.scores[Side.YOU] == self.scores[Side.ME]:
            return None
        best = max if self.game is Game.WHIST else min
        return best(Side, key=self.scores.__getitem__)

    def play(self, card: Card) -> None:
        if self.is_over:
            raise Disagreement(f"{card} was played after the end of the game")
        hand = self.hands[self.turn]
        if card not in legal_cards(hand, self.led):
            raise Disagreement(f"{self.turn.name} may not play {card} to {self.led} from {hand}")
        hand.remove(card)
        self.played.append(card)
        if self.led:
            self._finish_trick(self.led, card)
        else:
            self.led = card

    def _finish_trick(self, led: Card, reply: Card) -> None:
        follows = reply.suit == led.suit
        if high_rank(reply) > high_rank(led) if follows else reply.suit == self.trumps:
            self.leader = self.leader.other
        self.led = None
        if self.game is Game.WHIST:
            self.scores[self.leader] += 1
        else:
            self.scores[self.leader] += _penalty(led) + _penalty(reply)
        drawing = (self.leader, self.leader.other) if self.stock else ()
        self.just_drawn = {side: self.stock.pop(0) for side in drawing}
        for side, card in self.just_drawn.items():
            self.hands[side].append(card)


class Referee:
    """Follows the games on one Atari. Call `check` at every prompt."""

    def __init__(self, view: Whist) -> None:
        self.games_finished = 0
        self._view = view
        self._deal: Deal | None = None
        self._tally: list[int] = []

    def check(self) -> None:
        """Raise Disagreement unless the Atari's state is what the rules make it."""
        view = self._view
        if view.phase is Phase.MENU:
            self._deal = None
            return
        if self._deal is None:
            if view.phase is Phase.RESULT:
                return
            self._deal = Deal(view.game, view.pack, view.leader, view.pace)
            self._tally = list(view.tally(view.game))
        deal, played = self._deal, view.played
        agree("the cards played", deal.played, played[: len(deal.played)])
        for card in played[len(deal.played) :]:
            deal.play(card)
        agree("the scores", deal.scores, list(view.scores))
        agree("whether the game is over", deal.is_over, view.phase is Phase.RESULT)
        if deal.is_over:
            self._check_result(deal)
        else:
            self._check_table(deal)

    def _check_table(self, deal: Deal) -> None:
        view = self._view
        agree("whose turn it is", deal.turn, Side.YOU)
        agree("the leader", deal.leader, view.leader)
        in_order = sorted(deal.hands[Side.YOU], key=lambda card: card.to_byte(ace_high=True))
        agree("your hand", in_order, view.hand(Side.YOU))
        agree("my hand", sorted(deal.hands[Side.ME]), sorted(view.hand(Side.ME)))
        agree("the stock", deal.stock, view.stock)
        agree("trumps", deal.trumps, view.trumps)
        face_up = deal.stock[0] if deal.stock and deal.game is Game.WHIST else None
        agree("the face-up card", face_up, view.up_card)
        drawn = [deal.just_drawn[Side.YOU]] if deal.just_drawn else []
        agree("the marked card", drawn, view.marked)

    def _check_result(self, deal: Deal) -> None:
        place = len(Side) if deal.winner is None else deal.winner
        self._tally[place] = min(self._tally[place] + 1, _MOST_GAMES)
        agree("the games won", self._tally, list(self._view.tally(deal.game)))
        self._deal = None
        self.games_finished += 1


def _penalty(card: Card) -> int:
    return 5 if card == _BLACK_MARIA else int(card.suit == "H")
