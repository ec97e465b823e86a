"""W8: no opponent and no hint sees a hidden card."""

from random import Random

import pytest

from host.games.table import ANSWER_UP, Side
from host.games.whist import HAND_SIZE, Strength
from tests.whist.opponent.deals import random_position
from tools.bots.whist import start_game
from tools.referee.whist import legal_cards

TRICKS = 12


def rearrange(view, hidden_from, chance, keep=None):
    """Shuffle the face-down stock with the cards of the other hand that were never face up."""
    atari = view.atari
    pack = atari.address("pack")
    hand = atari.address("slots") + atari.address("HAND_SLOTS") + HAND_SIZE * hidden_from.other
    turned = view.bytes_at("seat_turned", len(view.played) // 2) if view.trumps else b""
    fixed = {0, *turned, keep and keep.to_byte(ace_high=True)}
    places = [p for p in range(hand, hand + HAND_SIZE) if atari.memory[p] & 0x3F not in fixed]
    places += range(pack + view.byte("taken"), pack + 52)
    cards = chance.sample(list(atari.memory[places] & 0x3F), len(places))
    atari.memory[places] = atari.memory[places] & 0xC0 | cards


def hint(view):
    view.choose(ANSWER_UP)
    view.run_to_prompt()
    return view.hand()[view.cursor]


def reply(view, card):
    """What the computer answers to the player's card."""
    played = len(view.played)
    view.choose(view.hand().index(card))
    view.atari.run_until(lambda: len(view.played) == played + 2)
    return view.played[-1]


def prompts(view, game, strength):
    """Stops at each of the player's turns while the stock lasts, and then plays a card."""
    start_game(view, game, strength)
    for _ in range(TRICKS):
        view.run_to_prompt()
        snapshot = view.atari.snapshot()
        yield snapshot
        view.atari.restore(snapshot)
        card = max(legal_cards(view.hand(), view.led), key=lambda card: card.to_byte(ace_high=True))
        view.choose(view.hand().index(card))


def test_rearranging_hidden_cards_changes_no_hint(menu, game):
    chance = Random(1)
    for snapshot in prompts(menu, game, Strength.GENTLE):
        honest, stock = hint(menu), menu.stock
        menu.atari.restore(snapshot)
        rearrange(menu, Side.YOU, chance)
        assert menu.stock != stock
        assert hint(menu) == honest


@pytest.mark.parametrize("strength", Strength)
def test_rearranging_hidden_cards_changes_no_reply(menu, game, strength):
    chance, compared = Random(1), 0
    for snapshot in prompts(menu, game, strength):
        if menu.led:
            continue
        lead = chance.choice(menu.hand())
        honest = reply(menu, lead)
        menu.atari.restore(snapshot)
        rearrange(menu, Side.ME, chance, keep=lead)
        assert reply(menu, lead) == honest
        compared += 1
    assert compared >= 3


@pytest.mark.parametrize("strength", Strength)
def test_a_choice_depends_on_nothing_but_the_seat_block(seat, game, strength):
    """Leads included: the game's own cards and the opponent's leftovers are scrambled."""
    atari, chance = seat.atari, Random(1)
    pack, slots = atari.address("pack"), atari.address("slots") + atari.address("HAND_SLOTS")
    workspace, spare = atari.address("workspace"), atari.address("seen_diamonds")
    for played in range(0, 52, 3):
        deal = random_position(game, played, played)
        honest, _ = seat.choose(deal, strength)
        for start, size in (pack, 52), (slots, 2 * HAND_SIZE), (workspace, 512), (spare, 768):
            atari.memory[start : start + size] = list(chance.randbytes(size))
        chance.shuffle(deal.hands[deal.turn])
        assert seat.choose(deal, strength)[0] == honest
