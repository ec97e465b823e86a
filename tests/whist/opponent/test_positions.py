"""Two hard positions. Only the hand is known, so each is given many pasts."""

from collections import Counter
from random import Random

from host.games.cards import PACK, Card, parse_cards
from host.games.whist import Game, Strength
from tools.arena.whist.seat import TrickSeat

PASTS = 40


def twelve_tricks(without, chance):
    """Both players followed suit in each."""
    left, played = chance.sample(PACK, len(PACK)), []
    left = [card for card in left if card not in without]
    while len(played) < 24:
        lead = left.pop()
        if reply := next((card for card in left if card.suit == lead.suit), None):
            left.remove(reply)
            played += [lead, reply]
    return played


def choices(seat, game, hand, face_up):
    """How often each card is played in the last trick of the stock."""
    hand, face_up, counts = parse_cards(hand), Card.parse(face_up), Counter()
    for seed in range(PASTS):
        played = twelve_tricks([*hand, face_up], Random(seed))
        if game is Game.WHIST:
            trump = next(card for card in played if card.suit == face_up.suit)
            view = TrickSeat(game, hand, played, [trump] * 12 + [face_up])
        else:
            view = TrickSeat(game, hand, [*played, face_up], [])
        counts[str(seat.ask(view, Strength.STRONG)[0])] += 1
    return counts


def test_black_maria_wins_a_late_clean_trick(seat):
    counts = choices(seat, Game.MARIA, "KC 9C 8C 5C 2C QD 8D KH JH TH 8H 4H 3H", "7C")
    assert set(counts) <= {"8C", "9C", "KC"}


def test_whist_leads_a_sure_winner_for_the_last_trump(seat):
    counts = choices(seat, Game.WHIST, "AC TC 6C KD TD 9D 8D 7D 5S 4S 3S 5H 2H", "7S")
    assert counts["AC"] > PASTS / 2
