"""Two hard positions. Only the hand is known, so each is given many pasts."""

from random import Random

from host.games.cards import PACK, Card, parse_cards, without
from host.games.table import Side
from host.games.whist import Game, Strength
from tools.arena.whist.seat import TrickSeat
from tools.arena.whist.solver import after, perfect_margin
from tools.referee.whist import Deal, legal_cards

PASTS = 40


def twelve_tricks(kept, chance):
    """Both players followed suit in each."""
    left, played = chance.sample(PACK, len(PACK)), []
    left = [card for card in left if card not in kept]
    while len(played) < 24:
        lead = left.pop()
        if reply := next((card for card in left if card.suit == lead.suit), None):
            left.remove(reply)
            played += [lead, reply]
    return played


def test_black_maria_wins_a_late_clean_trick(seat):
    hand, led = parse_cards("KC 9C 8C 5C 2C QD 8D KH JH TH 8H 4H 3H"), Card.parse("7C")
    for seed in range(PASTS):
        played = [*twelve_tricks([*hand, led], Random(seed)), led]
        card, _ = seat.ask(TrickSeat(Game.MARIA, hand, played, []), Strength.STRONG)
        assert card in parse_cards("8C 9C KC")


def solved_worth(lead, hand, prize, played):
    """Our margin against perfect play, summed over each card that may lie under the last prize."""
    out, total = without(PACK, [*hand, prize, *played]), 0
    for hidden in out:
        deal = Deal(Game.WHIST, PACK, Side.YOU)
        deal.hands = {Side.YOU: list(hand), Side.ME: list(without(out, [hidden]))}
        deal.stock, deal.trumps = [prize, hidden], prize.suit
        deal.play(lead)
        replies = legal_cards(deal.hands[Side.ME], lead)
        total += min(perfect_margin(after(deal, reply), Side.YOU) for reply in replies)
    return total


def test_whist_leads_a_sure_winner_for_the_last_trump_or_as_good_a_card(seat):
    hand, prize = parse_cards("AC TC 6C KD TD 9D 8D 7D 5S 4S 3S 5H 2H"), Card.parse("7S")
    gain = 0
    for seed in range(PASTS // 2):
        played = twelve_tricks([*hand, prize], Random(seed))
        trump = next(card for card in played if card.suit == prize.suit)
        view = TrickSeat(Game.WHIST, hand, played, [trump] * 12 + [prize])
        if (lead := seat.ask(view, Strength.STRONG)[0]) != hand[0]:
            gain += solved_worth(lead, hand, prize, played)
            gain -= solved_worth(hand[0], hand, prize, played)
    assert gain >= 0
