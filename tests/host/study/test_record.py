from dataclasses import replace
from random import Random

import pytest

from host import Atari, UserError, saves
from host.games.cards import without
from host.games.cribbage import Cribbage, Level, Phase
from host.games.table import ANSWER_UP, Side, Waiting
from host.games.whist import Game, Whist
from host.play.recorded_games import read_file_of_games, read_games
from host.recording import Recorder, Recording
from host.recording.events import Answer, Prompt
from host.study.record.cribbage import CribbageRecord, Occasion
from host.study.record.packing import pack, unpack
from tools.bots import cribbage as cribbage_bot
from tools.bots import whist as whist_bot
from tools.recordings import RECORDINGS
from tools.referee.cribbage_points import hand_points

OLD = RECORDINGS / "frozen" / "format-1.rec"


def games_in(name):
    return read_games(Recording.load(RECORDINGS / f"{name}.rec"))


def reach_discard(view, level=Level.NOVICE):
    view.run_to_prompt()
    view.choose(level)
    view.run_to_prompt()
    while view.waiting is not Waiting.CARD:
        view.choose()
        view.run_to_prompt()


@pytest.mark.parametrize("path", sorted(RECORDINGS.glob("*.rec")), ids=lambda path: path.stem)
def test_a_record_is_small_and_comes_back_whole(path):
    games = read_games(Recording.load(path))
    assert games
    for game in games:
        assert game.finished
        assert len(pack(game)) < 4000
        assert unpack(pack(game)) == game


@pytest.mark.parametrize("game", Game)
def test_the_tricks_are_those_that_the_atari_saw(game):
    with Atari("whist", seed=5) as atari, Recorder(None, atari) as recorder:
        view = Whist(atari)
        whist_bot.start_game(view, game)
        whist_bot.play_game(view, Random(1))
        (record,) = read_games(recorder.recording())
        assert [card for trick in record.tricks for card in trick.cards] == view.played
        assert (record.scores, record.trumps, record.variant) == (view.scores, view.trumps, game)
        assert view.tally(game)[record.winner] == 1
        assert record.hints > 0


def test_the_deals_are_those_that_the_atari_saw():
    with Atari("cribbage", seed=5) as atari, Recorder(None, atari) as recorder:
        view, chance, seen = Cribbage(atari), Random(1), {}
        reach_discard(view)
        while view.phase is not Phase.RESULT:
            cribbage_bot.move(view, chance)
            view.run_to_prompt()
            seen[frozenset(view.dealt(Side.YOU))] = [play.card for play in view.plays], view.starter
        (record,) = read_games(recorder.recording())
        assert (record.scores, record.winner) == (view.scores, view.winner)
        assert record.worth == sum(view.games_won)
    for deal, (played, starter) in zip(record.deals, seen.values(), strict=True):
        assert deal.starter == starter
        assert deal.played == tuple(played[: len(deal.played)])
        assert not without(played[len(deal.played) :], deal.kept(Side.ME))


def test_a_double_win_and_the_points_missed_are_recorded():
    (game,) = games_in("cribbage-double-win")
    assert (game.scores, game.winner, game.worth) == ((0, 121), Side.ME, 2)
    for deal in game.deals[:-1]:
        missed = [
            claim.due - claim.claimed for claim in deal.claims if claim.occasion == "your hand"
        ]
        assert sum(missed) == hand_points(deal.kept(Side.YOU), deal.starter)


def test_a_discard_is_known_even_if_the_starter_ends_the_game():
    (game,) = games_in("cribbage-heels")
    assert len(game.deals[-1].laid_away[Side.YOU]) == 2
    assert game.deals[-1].after == game.scores


def test_a_released_recording_that_stops_in_a_count_is_unfinished():
    (game,) = read_games(Recording.load(OLD))
    assert (game.level, game.finished, game.winner, game.worth) == (Level.EXPERT, False, None, 0)
    (claim,) = game.deals[0].claims
    assert (claim.occasion, claim.due, claim.claimed) == (Occasion.HAND, 6, 0)


def test_prompts_that_a_recording_lacks_are_found_by_replaying_it():
    recording = Recording.load(OLD)
    bare = tuple(event for event in recording.events if not isinstance(event, Prompt | Answer))
    assert read_games(replace(recording, events=bare)) == read_games(recording)


def test_a_game_keeps_its_identity_however_it_goes_on():
    with Atari("cribbage") as atari, Recorder(None, atari) as recorder:
        view, met = Cribbage(atari), []
        reach_discard(view)
        start = atari.snapshot()
        for answers in ([0, 1], [ANSWER_UP, 2, 3]):
            atari.restore(start)
            recorder.rewind()
            for answer in answers:
                view.choose(answer)
                view.run_to_prompt()
            met += read_games(recorder.recording())
    assert met[0].identity == met[1].identity
    assert met[0].deals != met[1].deals
    assert [(game.hints, game.seeded) for game in met] == [(0, False), (1, False)]


def test_a_given_seed_played_again_is_another_game():
    def identity(delay):
        with Atari("cribbage", seed=7) as atari, Recorder(None, atari) as recorder:
            Cribbage(atari).run_to_prompt()
            atari.run(delay)
            reach_discard(Cribbage(atari))
            (game,) = read_games(recorder.recording())
        assert game.seeded
        return game.identity

    assert identity(1) == identity(1) != identity(2)
    assert len({game.identity for game in games_in("cribbage-second-game")}) == 2


def test_a_save_carries_its_games(tmp_path):
    with Atari("cribbage", seed=7) as atari, Recorder(None, atari) as recorder:
        reach_discard(Cribbage(atari))
        save = saves.Save(atari.snapshot(), recorder.to_bytes())
        (tmp_path / "kept").write_bytes(save.to_bytes())
        (tmp_path / "bare.save").write_bytes(saves.Save(atari.snapshot(), b"").to_bytes())
    (game,) = read_file_of_games(tmp_path / "kept", pytest.fail).records
    assert isinstance(game, CribbageRecord)
    with pytest.raises(UserError, match=r"bare\.save has no recording"):
        read_file_of_games(tmp_path / "bare.save", pytest.fail)
    (tmp_path / "cut.save").write_bytes((tmp_path / "kept").read_bytes()[:500])
    with pytest.raises(UserError, match=r"cut\.save cannot be read as a saved game: it is damaged"):
        read_file_of_games(tmp_path / "cut.save", pytest.fail)


@pytest.mark.parametrize("name", ["cribbage-expert", "whist"])
def test_a_damaged_or_newer_record_is_refused(name):
    text = pack(games_in(name)[0])
    with pytest.raises(UserError, match="newer format 2"):
        unpack(text.replace('"format":1', '"format":2'))
    for damaged in (text[:-9], "[]", "\xff", text.replace("5", "6"), text.replace("[0,0]", "[0]")):
        with pytest.raises(UserError, match="damaged"):
            unpack(damaged)
