"""The tunes: each is a score, which is rendered as a stereo loop a note at a time."""

import functools
from collections.abc import Iterator
from typing import Literal, NamedTuple

import numpy as np

from game.ui.core.sound.synthesis import RATE, Samples, Wave, gains, noise, note, to_samples, tone

Tune = Literal["title", "fight", "last round", "battle", "closing arena"]

STEPS = 16  # half beats to a chord
BLOCK = RATE // 2  # samples that are finished in one piece of work


class Score(NamedTuple):
    """A tune, written as chords and the parts that play over them.

    Each part has a character for every half beat of a chord, and a dot is a rest. A digit is a note
    of the chord, counted upward from its root and on into higher octaves.
    """

    tempo: int  # beats a minute
    chords: tuple[tuple[int, int, int], ...]  # in semitones from A
    bass: str
    arpeggio: str
    drums: str  # k is the kick, s the snare and h the hi-hat
    melody: tuple[str, ...] = ()  # a line for each chord
    level: float = 1.0


_FIGHT = Score(
    tempo=138,
    chords=((0, 3, 7), (0, 3, 7), (-4, 0, 3), (-2, 2, 5),
            (0, 3, 7), (3, 7, 10), (-4, 0, 3), (-5, -1, 2)),
    bass="0.03.0.30.03.023",
    arpeggio="3.2.1.23.2.1.2.4",
    drums="k.shkks.k.shk.sh",
)  # fmt: skip
_BATTLE = Score(
    tempo=84,
    chords=((5, 8, 12), (1, 5, 8), (-2, 1, 5), (0, 4, 7)),
    bass="0...2...0...2.1.",
    arpeggio="0..2..1.0..2.3..",
    drums="k..hs.hhk..hs.ss",
)
SCORES: dict[Tune, Score] = {
    "title": Score(
        tempo=100,
        chords=((0, 3, 7), (-4, 0, 3), (3, 7, 10), (-2, 2, 5)),
        bass="0..0....0..0....",
        arpeggio="0121024501212054",
        drums="k.h.k.h.k.h.k.h.",
    ),
    "fight": _FIGHT,
    "last round": _FIGHT._replace(
        tempo=156,
        bass="0303030303030323",
        arpeggio="3212321432123245",
        drums="khshkkshkhshksss",
        melody=("3..4..5.4.3.2.3.", "5..4..3.5...6...") * 4,
        level=1.1,
    ),
    "battle": _BATTLE,
    "closing arena": _BATTLE._replace(
        tempo=104,
        bass="0.0.2.0.0.0.2.10",
        arpeggio="0120120301201234",
        drums="khkhshsskhkhssss",
        melody=("3...4...5..4.3..", "5...4...3..2.3..") * 2,
        level=1.15,
    ),
}


class _Note(NamedTuple):
    step: float
    wave: Wave
    volume: float
    pan: float


def render(score: Score) -> Iterator[Samples | None]:
    """Yield None after each small piece of the work, and at last the loop."""
    step = 30 / score.tempo * RATE
    length = round(len(score.chords) * STEPS * step)
    sides = np.zeros((2, length))
    for each in _notes(score):
        start = round(each.step * step) % length
        fits = min(len(each.wave), length - start)
        for side, gain in zip(sides, gains(each.pan), strict=True):
            wave = each.wave * (each.volume * gain * score.level)
            side[start : start + fits] += wave[:fits]
            side[: len(wave) - fits] += wave[fits:]  # the last notes ring on into the start
        yield None
    samples = np.empty((length, 2), np.int16)
    for start in range(0, length, BLOCK):
        left, right = sides[:, start : start + BLOCK]
        samples[start : start + BLOCK] = to_samples(left, right)
        yield None
    yield samples


def _notes(score: Score) -> Iterator[_Note]:
    beat = 60 / score.tempo
    drums = {
        "k": _Note(0, tone(0.2, 110, 42), 0.26, 0),
        "s": _Note(0, noise(0.14, 5), 0.15, -0.2),
        "h": _Note(0, noise(0.05), 0.04, 0.5),
    }

    @functools.cache
    def pluck(semitones: int, beats: float, bright: float) -> Wave:
        return tone(beats * beat, note(semitones), bright=bright)

    for number, chord in enumerate(score.chords):
        first = number * STEPS
        for step, pitch in _pitches(score.bass, chord):
            yield _Note(first + step, pluck(pitch - 24, 2, 0.7), 0.26, 0)
        for step, pitch in _pitches(score.arpeggio, chord):
            wave = pluck(pitch, 1.5, 0.25)
            yield _Note(first + step, wave, 0.13, -0.45)
            yield _Note(first + step + 1.5, wave, 0.05, 0.8)  # its echo
        for step, pitch in _pitches(score.melody[number] if score.melody else "", chord):
            yield _Note(first + step, pluck(pitch + 12, 2, 0.9), 0.12, 0.3)
        for step, drum in enumerate(score.drums):
            if drum in drums:
                yield drums[drum]._replace(step=first + step)


def _pitches(part: str, chord: tuple[int, int, int]) -> Iterator[tuple[int, int]]:
    """Yield the step and the semitones of each note in a part."""
    for step, character in enumerate(part):
        if character.isdigit():
            octave, degree = divmod(int(character), len(chord))
            yield step, chord[degree] + 12 * octave
