"""The tunes as the emulator sounds them, against the notes that their source names."""

import re

import numpy as np
import pytest

from tests.table.usr import usr
from tools.paths import ATARI

SOURCE = (ATARI / "table" / "tunes.s").read_text()
TUNES = ["TITLE_TUNE", "GRAND_TUNE", "WIN_TUNE", "LOSE_TUNE"]
SEMITONES = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
STEP_SECONDS = 0.15
PAL_CENTS = -16  # its clock is that much slower
TOLERANCE_CENTS = 15
PADDED = 1 << 16  # samples, for a spectrum fine enough at the lowest note


def steps(tune):
    """The melody's and the bass's note at each step, or `__`."""
    found = []
    for word, notes in re.findall(r"^ +(beat|last_chord) (.*)", SOURCE.split(tune)[1], re.M):
        notes = notes.replace(",", " ").split()
        found += zip(notes[: len(notes) // 2], notes[len(notes) // 2 :], strict=True)
        if word == "last_chord":
            return found
    raise AssertionError(f"{tune} has no end")


def hertz(note):
    return 440 * 2 ** (SEMITONES[note[0]] / 12 + int(note[1]) - 4)


def listen(table, tune):
    """The samples of each step."""
    atari, heard = table.atari, {}
    usr(atari, "play_tune", atari.address(tune))
    while table.byte("tune_step"):
        atari.run()
        heard.setdefault(table.byte("tune_step"), []).append(atari.samples.copy())
    heard.pop(0)
    return [np.concatenate(frames[1:]) for frames in heard.values() if len(frames) > 1]


def peak_near(samples, rate, pitch):
    """The loudest frequency within two semitones, in cents from `pitch`, and its amplitude."""
    window = np.hanning(len(samples))
    spectrum = np.abs(np.fft.rfft((samples - samples.mean()) * window, PADDED))[1:] / window.sum()
    cents = 1200 * np.log2(np.fft.rfftfreq(PADDED, 1 / rate)[1:] / pitch)
    peak = (spectrum * (np.abs(cents) <= 200)).argmax()
    return cents[peak], spectrum[peak]


@pytest.mark.parametrize("tune", TUNES)
def test_every_note_of_both_voices_is_in_tune(table, tune):
    flat = PAL_CENTS if table.atari.setup.tv == "pal" else 0
    for notes, samples in zip(steps(tune), listen(table, tune), strict=True):
        samples = samples[::4].astype(float)
        for note in set(notes) - {"__"}:
            cents, amplitude = peak_near(samples, table.atari.sample_rate / 4, hertz(note))
            assert abs(cents - flat) <= TOLERANCE_CENTS, (notes, note, cents)
            assert amplitude > samples.std() / 8, (notes, note)


def test_the_tempo_is_alike_on_both_systems_and_the_last_chord_dies_away(table):
    atari = table.atari
    usr(atari, "play_tune", atari.address("TITLE_TUNE"))
    seconds = atari.run_until(lambda: not table.byte("tune_step")) / atari.frame_rate
    assert seconds == pytest.approx(STEP_SECONDS * len(steps("TITLE_TUNE")), rel=0.08)
    atari.run(60)
    atari.run(5)
    assert np.ptp(atari.samples) <= 2


def test_the_trigger_stops_a_tune_and_the_stick_does_not(table):
    atari = table.atari
    usr(atari, "play_tune", atari.address("TITLE_TUNE"))
    atari.push("right")
    assert table.byte("tune_step")
    atari.fire()
    assert not table.byte("tune_step")
