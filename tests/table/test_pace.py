"""Pauses and flights at each pace."""

import pytest

from host import UserError
from host.games.table import Pace, option
from tests.table.usr import timed_usr, usr


def set_pace(table, pace):
    table.atari.memory[table.atari.address("pace")] = pace


@pytest.mark.parametrize(("pace", "seconds"), [(Pace.RELAXED, 2.2), (Pace.BRISK, 1.1)])
def test_a_pause_is_halved_at_brisk(table, pace, seconds):
    set_pace(table, pace)
    assert timed_usr(table.atari, "pause", 22) == pytest.approx(seconds, abs=0.03)


@pytest.mark.parametrize(("busy", "left"), [(0.4, 0.6), (1.5, 0)])
def test_time_spent_after_a_pause_begins_is_taken_off_it(table, busy, left):
    atari = table.atari
    usr(atari, "begin_pause", 10)
    atari.run(round(busy * atari.frame_rate))
    assert timed_usr(atari, "end_pause") == pytest.approx(left, abs=0.05)


def test_a_flight_is_quicker_at_brisk(table):
    atari, seconds = table.atari, {}
    slots = atari.address("LIFT_SLOT"), atari.address("PILE_SLOTS")
    for pace in Pace:
        set_pace(table, pace)
        seconds[pace] = timed_usr(atari, "move_card", *slots, atari.address("FACE_DOWN"))
    assert seconds[Pace.BRISK] < 0.7 * seconds[Pace.RELAXED]


def test_an_option_is_given_by_name_or_as_itself():
    assert {option(Pace, value) for value in ("brisk", "BRISK", Pace.BRISK)} == {Pace.BRISK}
    with pytest.raises(UserError, match="pace must be relaxed or brisk, not 'fast'"):
        option(Pace, "fast")
