"""A quiet loop: four chords in A minor, as a bass, an arpeggio and a soft pulse."""

import functools

from game.ui.core.sound.synth import RATE, Wave, layer, noise, note, tone

BEAT = 60 / 100
CHORDS = ((0, 3, 7), (-4, 0, 3), (3, 7, 10), (-2, 2, 5))  # Am, F, C, G
ARPEGGIO = (0, 1, 2, 1, 0, 2, 1, 2, 0, 1, 2, 1, 2, 0, 2, 1)  # in half beats
BEATS_A_CHORD = 8


def music_loop() -> Wave:
    pluck = functools.cache(lambda semitones: tone(1.5 * BEAT, note(semitones), bright=0.25))
    kick, tick = 0.2 * tone(0.2, 110, 42), 0.025 * noise(0.05)
    parts: list[tuple[float, Wave]] = []
    for bar, chord in enumerate(CHORDS):
        start = bar * BEATS_A_CHORD * BEAT
        bass = 0.22 * tone(3 * BEAT, note(chord[0] - 24), bright=0.7)
        parts += [(start + beat * BEAT, bass) for beat in (0, 1.5, 4, 5.5)]
        for i, step in enumerate(ARPEGGIO):
            sound = pluck(chord[step] + (12 if i % 8 >= 6 else 0))
            when = start + i * BEAT / 2
            parts += [(when, 0.1 * sound), (when + 0.75 * BEAT, 0.035 * sound)]  # and its echo
        for beat in range(BEATS_A_CHORD):
            parts.append((start + beat * BEAT, tick if beat % 2 else kick))
    wave, length = layer(*parts), round(len(CHORDS) * BEATS_A_CHORD * BEAT * RATE)
    wave[: len(wave) - length] += wave[length:]  # the last notes ring on into the start
    return wave[:length]
