"""Seats for the opponent to sit in: written out, or met in games."""

from copy import deepcopy
from random import Random

from host.games.cards import Card, parse_cards
from tools.arena.cribbage.baselines import GreedyPlayer, RandomPlayer
from tools.arena.cribbage.game import play_game
from tools.arena.cribbage.seat import Seat


def to_discard(cards, *, deals, scores=(0, 0)):
    return Seat(parse_cards(cards), deals, *scores)


def to_play(kept, played="", *, deals, scores=(0, 0), discards="KD QD", starter="9D"):
    """`played` holds both sides' cards in order, with a | wherever the table was cleared."""
    seat = Seat(parse_cards(kept), deals, *scores, parse_cards(discards), Card.parse(starter))
    for cards in played.split("|"):
        seat.pile = []
        for card in parse_cards(cards):
            seat.see_played(card)
    return seat


class Witness:
    """Plays as `player` does, and keeps each seat that it was asked about."""

    def __init__(self, player, seats):
        self.player, self.seats = player, seats

    def discard(self, seat):
        self.seats.append(deepcopy(seat))
        return self.player.discard(seat)

    def play(self, seat):
        self.seats.append(deepcopy(seat))
        return self.player.play(seat)


def seats_from_games(games, seed):
    """Every choice in some games between sensible play and wild play."""
    chance, seats = Random(seed), []
    for game in range(games):
        rival = RandomPlayer(chance) if game % 2 else GreedyPlayer()
        play_game([Witness(GreedyPlayer(), seats), Witness(rival, seats)], chance)
    return seats


def ask(engine, seat, strength):
    return engine.ask("choose_play" if seat.starter else "choose_discards", seat, strength)


def decision(engine, seat, strength):
    """The indexes in the hand that the 6502 picks."""
    answer = ask(engine, seat, strength)
    return (answer.a,) if seat.starter else (answer.a, answer.x)


def chosen(engine, seat, strength=3):
    return " ".join(str(seat.hand[index]) for index in decision(engine, seat, strength))
