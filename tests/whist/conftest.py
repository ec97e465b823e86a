import pytest

from host import Atari
from host.games.cards import PACK, parse_cards
from host.games.table import Side
from host.games.whist import HAND_SIZE, QUIT_ITEM, Game, Phase, Whist
from tools.bots.whist import start_game


@pytest.fixture(scope="session")
def booted():
    with Atari("whist", model="800", seed=1) as atari:
        Whist(atari).run_to_prompt()
        yield atari, atari.snapshot()


@pytest.fixture
def menu(booted):
    """The disk at its menu."""
    atari, snapshot = booted
    atari.restore(snapshot)
    return Whist(atari)


@pytest.fixture
def ready(menu):
    """An Atari at READY, with Listing 1 in memory and its disk in the drive."""
    menu.choose(QUIT_ITEM)
    menu.atari.wait_for("READY")
    return menu.atari


@pytest.fixture
def deal(menu):
    """Starts a game with a stacked pack. Cards that are not named fill the places left over."""

    def start(game=Game.WHIST, you="", me="", stock="", leader=Side.YOU, *options, **named):
        start_game(menu, game, *options, **named)
        stack(menu, you, me, stock, leader)
        return menu

    return start


def stack(view, you, me, stock, leader):
    yours, mine, top = map(parse_cards, (you, me, stock))
    rest = iter([card for card in PACK if card not in yours + mine + top])
    for hand in yours, mine:
        hand += [next(rest) for _ in range(HAND_SIZE - len(hand))]
    pack = [card for pair in zip(yours, mine, strict=True) for card in pair] + top + list(rest)
    atari = view.atari
    atari.run_until(lambda: view.phase is Phase.DEAL)
    start = atari.address("pack")
    atari.memory[start : start + len(PACK)] = [card.to_byte(ace_high=True) for card in pack]
    atari.memory[atari.address("leader")] = leader
    view.run_to_prompt()
