"""C6 to C8: what each level tells, refuses and steals; and the opponent's seat."""

import pytest

from host.games.cribbage import OPPONENT_ITEM, Counting, Level, Phase
from host.games.table import Side, Waiting
from tests.cribbage import picture

# 7 and 8 make fifteen, and the hand is worth 7 with its starter.
DEAL = {"you": "8C 4D 5S 6H QC KD", "me": "7C 2D 2S 3H AC AD", "starter": "TH"}
HAND_WORTH = 7


@pytest.fixture
def fifteen(cribbage):
    """The peg is live, and two points are due for a fifteen."""

    def start(level):
        game = cribbage(level, dealer="you", **DEAL)
        game.discard("QC KD")
        game.pick("8C")
        return game

    return start


@pytest.fixture
def count(cribbage):
    """The peg is live for the player's hand."""

    def start(level):
        game = cribbage(level, **DEAL)
        game.play_to_count("QC KD")
        return game

    return start


def test_c6_the_menu_offers_four_levels(at_menu):
    game = at_menu()
    names = [level.name for level in Level]
    assert [word for word in game.atari.text().split() if word in names] == names


@pytest.mark.parametrize("level", ["beginner", "novice"])
def test_c6_the_lower_levels_say_what_to_peg_and_why(fifteen, count, level):
    game = fifteen(level)
    assert game.message == "PEG 2 POINTS\nFifteen 2"
    game.peg()
    game.pick("4D")
    assert game.message == "PEG 0 POINTS\nJust fire. Nothing scores"
    assert count(level).message == "YOUR HAND: PEG 7 POINTS\nFifteen 2, fifteen 4, and a run is 7"


@pytest.mark.parametrize("level", ["intermediate", "expert"])
def test_c6_the_upper_levels_only_ask(fifteen, count, level):
    for game, question in ((fifteen(level), "ANY PEGGING?"), (count(level), "YOUR COUNT?")):
        assert game.message.startswith(question + "\n")
        assert not any(character.isdigit() for character in game.message)


@pytest.mark.parametrize("level", ["beginner", "novice"])
@pytest.mark.parametrize(("claim", "fault"), [(1, "TOO FEW"), (3, "TOO MANY")])
def test_c6_the_lower_levels_refuse_a_wrong_claim(fifteen, level, claim, fault):
    game = fifteen(level)
    game.peg(claim)
    assert game.message == f"{fault}: PEG 2 POINTS\nFifteen 2"
    assert (game.waiting, game.cursor, game.scores) == (Waiting.PEG, claim, (0, 0))
    game.peg(2)
    assert game.scores == (2, 0)


def test_c6_intermediate_loses_the_rest(fifteen):
    game = fifteen("intermediate")
    game.peg(1)
    assert "YOU MISSED 1" in game.message
    assert game.scores == (1, 0)


def test_c6_intermediate_refuses_too_many_without_giving_the_answer(fifteen):
    game = fifteen("intermediate")
    game.peg(3)
    assert "TOO MANY" in game.message
    assert "2" not in game.message
    assert (game.waiting, game.scores) == (Waiting.PEG, (0, 0))


@pytest.mark.parametrize(
    ("claim", "words", "gains"),
    [
        (HAND_WORTH - 3, "YOU MISSED 3, SO I STEAL 3", (4, 3)),
        (HAND_WORTH + 2, "YOU CLAIMED 9 FOR 7: I TAKE 2", (7, 2)),
    ],
)
def test_c6_expert_steals_or_corrects_and_names_the_combinations(count, claim, words, gains):
    game = count("expert")
    before = game.scores
    game.peg(claim)
    assert words in game.message
    assert "Fifteen 2, fifteen 4, and a run is 7" in game.message
    assert (game.scores.you - before.you, game.scores.me - before.me) == gains


def test_c6_beginner_shows_every_combination_of_all_three_hands(count):
    game = count("beginner")
    assert [line for line in game.said if "♠" in line] == [
        "YOUR HAND: 4♦ 5♠ 6♥\nFifteen two",
        "YOUR HAND: 5♠ 10♥\nFifteen four",
        "YOUR HAND: 4♦ 5♠ 6♥\nAnd a run is seven",
    ]
    game.peg()
    assert "MY HAND: 2♦ 2♠\nAnd a pair is six" in game.said
    game.answer_with()
    assert "MY CRIB: A♣ A♦\nA pair for two" in game.said


def test_c6_beginner_calls_the_best_hand_in_words(cribbage):
    game = cribbage("beginner", you="5H 5C 5S JD 3C 6C", me="3D 6D 9C 9D 9S 9H", starter="5D")
    game.play_to_count("3C 6C")
    calls = [line.split("\n")[1] for line in game.said if "♦" in line or "♠" in line or "♣" in line]
    fifteens = ["two", "four", "six", "eight", "ten", "twelve", "fourteen", "sixteen"]
    pairs = ["eighteen", "twenty", *(f"twenty-{units}" for units in fifteens[:4])]
    assert calls == [
        *(f"Fifteen {count}" for count in fifteens),
        *(f"And a pair is {count}" for count in pairs),
        "And his nobs is twenty-nine",
    ]


def test_c6_the_cards_of_a_combination_are_raised(cribbage):
    game = cribbage("beginner", **DEAL)
    game.play_to_count("QC KD")
    game.choose(game.due)
    game.atari.wait_for("MY HAND: 2♦ 2♠")
    game.atari.run(2)
    assert picture.raised(game, "COUNT_SLOTS", 5) == [True, True, False, False, False]
    game.go_on()
    game.atari.run(2)
    assert not any(picture.raised(game, "COUNT_SLOTS", 5))


@pytest.mark.parametrize("level", ["novice", "intermediate", "expert"])
def test_c6_the_other_levels_show_no_combinations_and_no_lessons(count, level):
    game = count(level)
    assert "♠" not in game.heard
    assert game.lessons_read == []


def test_c6_the_lessons_define_their_terms(cribbage):
    game = cribbage("beginner", **DEAL)
    game.play_to_count("QC KD")
    for words in (
        "a run: three or more cards in order",
        "flush: a hand of one",
        "alike, such as 8",
    ):
        assert words in "".join(game.lessons_read)


def test_c6_beginner_teaches_each_stage_once(cribbage):
    game = cribbage("beginner", **DEAL)
    game.play_to_count("QC KD")
    stages = ["THE CUT", "THE CRIB", "THE STARTER", "THE PLAY", "PEGGING", "THE GO", "THE COUNT"]
    assert game.lesson_titles == stages
    game.play_until(lambda: game.phase is Phase.COUNT and game.dealer is Side.YOU)
    assert game.lesson_titles == stages


@pytest.mark.parametrize("level", Level)
def test_c7_strength_follows_the_level(cribbage, level):
    game = cribbage(level.name)
    game.play_until(lambda: game.phase is Phase.PLAY and len(game.plays) > 1)
    assert game.byte("seat_strength") == game.strength == level


@pytest.mark.parametrize(
    ("presses", "label", "strength"),
    [(1, "gentle", 0), (3, "sharp", 2), (4, "master", 3), (5, "suits the level", 1)],
)
def test_c7_the_menu_changes_the_strength(at_menu, presses, label, strength):
    game = at_menu()
    for _ in range(presses):
        game.answer_with(OPPONENT_ITEM)
    assert label in game.atari.text()
    game.answer_with(Level.NOVICE)
    assert game.strength == strength


def test_c8_the_computer_plays_the_same_whatever_the_player_holds(cribbage):
    def choices(yours, away):
        game = cribbage("expert", you=yours, me="3C 4C 6H 7H 9S JS", starter="KH", stooge=False)
        game.discard(away)
        game.pick("4D")
        return game.kept(Side.ME), game.plays[1]

    assert choices("4D 5C 5D 5H 5S 6C", "5S 6C") == choices("4D AC 2D 8D TC TD", "AC 2D")


def test_c8_the_cards_do_not_depend_on_the_level_or_the_score(at_menu):
    def first_deals(level, scores):
        game = at_menu(seed=5)
        game.answer_with(level)
        deals = []
        for _ in range(2):
            game.play_until(lambda: game.phase is Phase.DISCARD)
            game.set_scores(*scores)
            game.play_until(lambda: game.counting is Counting.CRIB)
            deals.append([game.dealt(Side.YOU), game.dealt(Side.ME), game.starter])
        return deals

    assert first_deals(Level.BEGINNER, (0, 70)) == first_deals(Level.EXPERT, (70, 0))
