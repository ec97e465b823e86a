"""Reviews of Whist and Black Maria: what is charged, and the reasons given."""

import functools
import re
from dataclasses import replace
from random import Random

import pytest

from host import Atari, coach
from host.games.cards import PACK, Card, parse_cards
from host.games.table import Pace, Pair, Side
from host.games.whist import Game, Whist
from host.play.recorded_games import read_games
from host.recording import Recorder, Recording
from host.study.review.as_json import write_json
from host.study.review.judgement import Grade, judge, judging
from host.study.review.report import write_report
from host.study.review.tricks.positions import TrickCard, in_order
from host.study.review.tricks.words import THEMES
from tests.released import RELEASED
from tests.whist.opponent.deals import random_position
from tools.bots import whist as bot


@functools.cache
def ask(question):
    """With little sampling."""
    return coach.ask(re.sub(r"effort \d+", "effort 4", question))


@pytest.fixture(scope="module", params=["whist", "maria"])
def record(request):
    return read_games(Recording.load(RELEASED / "recordings" / f"{request.param}.rec"))[0]


@pytest.fixture(scope="module")
def review(record):
    return judge(record, ask)


def test_every_card_has_a_cost_and_the_last_13_are_exact(review):
    for decision in review.decisions:
        assert decision.position.exact == (decision.round > 13)
        assert decision.cost >= 0
        assert bool(decision.theme) == bool(decision.grade)
        assert {choice.card for choice in decision.choices} == set(decision.position.legal)
    assert any(each.grade and each.cost for each in review.decisions if each.round <= 13)


def test_the_graph_ends_at_the_result(record, review):
    you, me = record.scores
    lead, last = you - me if record.variant is Game.WHIST else me - you, review.moments[-2:]
    assert [(each.lead, each.chance) for each in last] == [(lead, (lead > 0) + (lead == 0) / 2)] * 2
    lost_in_ending = sum(each.cost for each in review.decisions if each.round > 13)
    assert review.moments[13].lead - 2 * lost_in_ending <= lead


def test_the_review_comes_a_turn_at_a_time(record, review):
    parts = list(judging(record, ask))
    assert [len(part.moments) for part in parts] == list(range(1, len(record.tricks) + 2))
    assert parts[5].decisions == review.decisions[: len(parts[5].decisions)]


def test_a_hinted_card_is_never_charged(record, review):
    hinted = replace(record, tricks=tuple(replace(trick, hinted=True) for trick in record.tricks))
    found = judge(hinted, ask)
    assert review.mistakes
    assert (found.mistakes, found.cost) == ([], 0)


def test_an_unfinished_game_shows_none_of_the_computers_cards(record):
    found = judge(replace(record, tricks=record.tricks[:20], finished=False), ask)
    hidden = set(list(record.with_hands())[20][1][Side.ME]) - {t.face_up for t in record.tricks}
    ending = replace(found, decisions=[each for each in found.decisions if each.position.exact])
    piles = [pile for each in ending.decisions for row in each.position.known for pile in row]
    shown = {face.card for pile in piles for face in pile.faces}
    shown |= set(re.findall(r"\w+", write_report([ending]) + write_json([ending])))
    assert ending.decisions
    assert not {str(card) for card in hidden} & shown - {"QS"}


@pytest.mark.parametrize("seed", [1, 2])
def test_brisk_black_maria_is_reviewed_as_far_as_it_went(seed):
    with Atari("whist", seed=seed) as atari, Recorder(None, atari) as recorder:
        view = Whist(atari)
        bot.start_game(view, Game.MARIA, pace=Pace.BRISK)
        bot.play_game(view, Random(seed))
        (record,), played = read_games(recorder.recording()), view.played
    assert (record.finished, record.options, sum(record.scores)) == (True, {"pace": "brisk"}, 18)
    assert [card for trick in record.tricks for card in trick.cards] in (played, played[:-1])
    assert judge(record, ask).moments[-1].lead == record.scores.me - record.scores.you


def first_trick(variant, hand, led="", face_up=""):
    hand, played, turned = (tuple(parse_cards(cards)) for cards in (hand, led, face_up))
    return TrickCard(
        scores=Pair(0, 0), hand=in_order(hand), variant=variant, played=played, turned=turned
    )


@pytest.mark.parametrize(
    ("variant", "led", "face_up", "card", "theme"),
    [
        (Game.WHIST, "9C", "AH", "2C", "let a good prize go"),
        (Game.WHIST, "9C", "AH", "AC", "played a higher card than was needed"),
        (Game.WHIST, "", "2D", "AD", "paid too much for a prize"),
        (Game.MARIA, "KS", "", "3S", "missed a chance to be rid of the queen"),
        (Game.MARIA, "9S", "", "QS", "risked taking the queen"),
        (Game.MARIA, "9H", "", "KH", "took hearts that you could have avoided"),
    ],
)
def test_a_plain_mistake_is_named(variant, led, face_up, card, theme):
    position = first_trick(variant, "2C TC AC 5D 9D AD 3S 4S QS 4H 6H 8H KH", led, face_up)
    decision = position.judge((Card.parse(card),), coach.ask, 0.2)
    assert decision.grade in Grade
    assert decision.theme == theme
    assert decision.best.card.label in decision.why
    assert position.judge(decision.best.cards, coach.ask, 0.2).grade is None


@pytest.mark.parametrize(("variant", "is_charged"), [(Game.WHIST, True), (Game.MARIA, False)])
def test_black_marias_stock_charges_no_loss_within_the_coachs_own_error(variant, is_charged):
    positions = (random_position(variant, seed, played=6).position for seed in range(20))
    position, small = next(
        (each, choice)
        for each in positions
        for choice in each.choices(ask)
        if 0.015 < choice.chance_cost < 0.025
    )
    decision = position.judge(small.cards, ask)
    assert bool(decision.grade) == bool(decision.chosen.charge) == is_charged
    assert ("too close" in decision.why) != is_charged


@pytest.mark.parametrize("variant", Game)
def test_every_card_has_a_reason_that_names_no_card_out_of_play(variant):
    themes = set()
    for seed in range(0, 48, 2):
        position = random_position(variant, seed, played=seed + seed // 2 % 2).position
        gone = set(position.played) - {position.led}
        for card in position.legal:
            decision = position.judge((card,), ask)
            named = {each for each in PACK if re.search(rf"\b{each.label}", decision.why)}
            assert decision.why.endswith(".")
            assert not named & gone
            assert not decision.grade or named & {card, decision.best.card}
            themes.add(decision.theme)
    assert len(themes) > 6
    assert themes - {None} <= set(THEMES)


def test_a_card_that_does_not_follow_suit_is_refused():
    position = first_trick(Game.MARIA, "2C TC AC 5D 9D AD 3S 4S QS 4H 6H 8H KH", "9C")
    with pytest.raises(ValueError, match="5D cannot be played"):
        position.judge((Card.parse("5D"),), ask)
