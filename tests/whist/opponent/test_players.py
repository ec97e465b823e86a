"""The arena's players in C: the model decides as the 6502 does, and the rivals play fair."""

from random import Random

import pytest

from host.games.table import Side
from host.games.whist import HAND_SIZE, Game
from tests.whist.opponent.deals import random_position
from tools.arena.whist import players, rivals
from tools.arena.whist.endings import loss_in_ending
from tools.arena.whist.seat import RELEASED_DISK, RecordedDeal, open_seat, shuffled_deal
from tools.paths import OLD_DISKS

RIVALS = [players.sampler, players.exploiter, players.seasoned]


def assert_same_cards(model, seat, game):
    """Self-play leaves the even endings in which the search runs out of work."""
    for seed in range(4):
        deal, chance = shuffled_deal(game, Random(seed)), Random(seed)
        while not deal.is_over:
            card = seat.strong_card(deal)
            assert model(deal) == card
            deal.play(card if chance.randrange(8) else rivals.random(deal, chance))


def test_the_model_plays_the_cards_of_the_6502(seat, game):
    assert_same_cards(players.model(seat.atari, game), seat, game)


def test_the_model_plays_the_cards_of_the_release(game):
    with open_seat(game, RELEASED_DISK) as seat:
        assert_same_cards(players.model(seat.atari, game, released=True), seat, game)


def test_the_model_plays_the_cards_of_the_previous_release(game):
    with open_seat(game, OLD_DISKS["previous"] / "whist.atr") as seat:
        assert_same_cards(players.model(seat.atari, game), seat, game)


def test_the_model_runs_out_of_work_where_the_6502_does(seat, game):
    """A search that is cut short depends on every unit of work, and leaves the rest as a trace."""
    model = players.model(seat.atari, game)
    for seed in range(8):
        deal = random_position(game, seed, played=26 + seed)
        assert model(deal) == seat.strong_card(deal)
        left = seat.atari.memory[seat.atari.address("work_left") :][:2].tobytes()
        assert players.work_left() == int.from_bytes(left, "little", signed=True)


def with_hidden_cards_exchanged(deal):
    """The same play from a pack whose cards not yet drawn or turned are in reverse."""
    taken = len(deal.pack) - len(deal.stock) + 1
    pack = deal.pack[:taken] + deal.pack[taken:][::-1]
    other = deal.turn.other
    held = next(card for card in deal.pack[other : 2 * HAND_SIZE : 2] if card in deal.hands[other])
    alike = next(card for card in pack[taken:] if card.suit == held.suit)
    twin = RecordedDeal(deal.game, [{held: alike, alike: held}.get(c, c) for c in pack], Side.YOU)
    for card in deal.played:
        twin.play(card)
    return twin


@pytest.mark.parametrize("rival", RIVALS)
def test_no_rival_sees_a_hidden_card(rival, game):
    player = rival(game)
    for seed in range(10):
        deal = random_position(game, seed, played=seed)
        twin = with_hidden_cards_exchanged(deal)
        assert set(twin.hands[deal.turn.other]) != set(deal.hands[deal.turn.other])
        assert player(twin) == player(deal)


@pytest.mark.parametrize("rival", RIVALS)
def test_the_strong_rivals_play_endings_perfectly(rival, game):
    player = rival(game)
    for seed in range(5):
        assert loss_in_ending(player, random_position(game, seed, played=26), Side.YOU) == 0


FROZEN_GAMES = {
    (Game.WHIST, players.sampler): (
        "KC AC 9S 3S QD AD 7D 9D 8C 9C JC 2C 6D 4D AH 2H 8H 6H 2D 5D 9H KH QC 4C 3C 6C"
    ),
    (Game.MARIA, players.sampler): (
        "AD 9D 5C 8C 9S 7S TC 4C 7D AH JS 3S 5S 8S 4H JH KS 4S 6C 9C 3C AC TS AS 8D TD"
    ),
    (Game.WHIST, players.seasoned): (
        "AD 4D 3C 2C AH 2H 7H 4C 5C 8C AC 6C 5D 7C QD 2S 6H 4H 2D 6D JC QC KC 9C 5H 3H"
    ),
    (Game.MARIA, players.seasoned): (
        "AD QD KC AC JD AH JS 8S TC QC JC 8C 9C 6C 7C 2C 7S KS 9D 6D 9S 4S TS AS 6S 5S"
    ),
}


@pytest.mark.parametrize("rival", [players.sampler, players.seasoned])
def test_the_fixed_rivals_have_not_changed(rival, game):
    """They share code with the trainer, where a change could quietly spoil every figure."""
    deal, player = shuffled_deal(game, Random(1)), rival(game)
    while deal.stock:
        deal.play(player(deal))
    assert " ".join(map(str, deal.played)) == FROZEN_GAMES[game, rival]
