"""Every sound is synthesised from a recipe, and played if there is an audio device.

A wave is numbers from -1 to 1, RATE a second.
"""

import functools
from collections.abc import Callable

import numpy as np
import pygame
from numpy.typing import NDArray

from game.settings import MAX_VOLUME, Settings

RATE = 44100

Wave = NDArray[np.float64]

BEAT = 60 / 100
CHORDS = ((0, 3, 7), (-4, 0, 3), (3, 7, 10), (-2, 2, 5))  # Am, F, C, G
ARPEGGIO = (0, 1, 2, 1, 0, 2, 1, 2, 0, 1, 2, 1, 2, 0, 2, 1)  # in half beats
BEATS_A_CHORD = 8


def note(semitones: float) -> float:
    """The frequency so far above the A below middle C."""
    return float(220 * 2 ** (semitones / 12))


def tone(seconds: float, start: float, end: float | None = None, bright: float = 0) -> Wave:
    """Glides from `start` to `end` hertz as it dies away. `bright` adds overtones."""
    pitch = np.geomspace(start, end or start, round(seconds * RATE))
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    wave = np.sin(phase) + bright * (np.sin(2 * phase) / 2 + np.sin(3 * phase) / 3)
    return _struck(wave / (1 + bright / 2))


def noise(seconds: float, dull: int = 1, swell: float = 0.002) -> Wave:
    """A hiss; the larger `dull`, the nearer a rumble. It takes `swell` seconds to peak."""
    hiss = np.random.default_rng(dull).uniform(-1, 1, round(seconds * RATE))
    smooth = np.convolve(hiss, np.hanning(dull + 2), "same")
    return _struck(smooth / np.abs(smooth).max(), swell)


def layer(*parts: Wave | tuple[float, Wave]) -> Wave:
    """Waves played together. A pair is a delay in seconds and a wave."""
    placed = [(round(p[0] * RATE), p[1]) if isinstance(p, tuple) else (0, p) for p in parts]
    total = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        total[start : start + len(wave)] += wave
    return total


def chime(*semitones: float, gap: float = 0.07, ring: float = 0.3) -> Wave:
    return layer(*((i * gap, tone(ring, note(s), bright=0.4)) for i, s in enumerate(semitones)))


def _struck(wave: Wave, swell: float = 0.002) -> Wave:
    """Rise, then fall to nothing, so that neither end clicks."""
    rise = np.minimum(1, np.arange(len(wave)) / (swell * RATE))
    return np.asarray(wave * rise * np.linspace(1, 0, len(wave)) ** 2.5, dtype=np.float64)


def _hit(weight: float) -> Wave:
    """A crack over a thump; the heavier, the lower and longer."""
    thump = tone(0.1 + 0.28 * weight, 230 - 90 * weight, 70 - 35 * weight, bright=0.6)
    crack = noise(0.05 + 0.16 * weight, dull=3 + round(8 * weight))
    return layer(thump, 0.8 * crack) * (0.45 + 0.4 * weight)


EFFECTS: dict[str, Callable[[], Wave]] = {
    # The fighter
    "jump": lambda: 0.2 * tone(0.13, 240, 520),
    "air jump": lambda: layer(0.18 * tone(0.16, 380, 860), 0.12 * noise(0.12, 8, 0.02)),
    "wall jump": lambda: layer(0.2 * tone(0.13, 300, 680), 0.2 * noise(0.05, 14)),
    "land": lambda: layer(0.22 * tone(0.08, 130, 60), 0.14 * noise(0.07, 30)),
    "dash": lambda: 0.4 * noise(0.24, 7, 0.03),
    "dash back": lambda: 0.07 * chime(26, 31, gap=0.035, ring=0.09),
    "ceiling": lambda: layer(0.25 * tone(0.14, 310, 190, bright=1), 0.14 * noise(0.06, 12)),
    "swing": lambda: 0.3 * noise(0.11, 9, 0.03),
    "heavy swing": lambda: 0.5 * noise(0.24, 26, 0.06),
    "shot": lambda: 0.28 * tone(0.24, 1300, 260, bright=0.8),
    "light hit": lambda: _hit(0),
    "medium hit": lambda: _hit(0.45),
    "heavy hit": lambda: _hit(1),
    "parry": lambda: 0.25 * layer(tone(0.5, 1568), tone(0.4, 2349), tone(0.2, 3322), noise(0.03)),
    "clash": lambda: 0.25 * layer(tone(0.2, 900, 1500), noise(0.12, 3)),
    "bounce": lambda: layer(0.55 * tone(0.26, 120, 42, bright=0.5), 0.4 * noise(0.2, 40)),
    "break free": lambda: 0.2 * chime(12, 19, 24, gap=0.04),
    "knockdown": lambda: layer(0.45 * tone(0.2, 100, 45), (0.09, 0.2 * noise(0.14, 44))),
    "tech": lambda: layer(0.2 * tone(0.14, 520, 1560, bright=0.5), 0.25 * noise(0.04, 4)),
    "get up": lambda: layer(0.16 * noise(0.16, 20, 0.05), 0.08 * tone(0.14, 170, 300)),
    "punish": lambda: 0.2 * chime(15, 22, gap=0.05, ring=0.25),
    "charge": lambda: layer(0.12 * tone(0.22, 330, 1320, bright=1), (0.12, 0.1 * chime(31))),
    "stale": lambda: 0.13 * tone(0.32, 330, 160, bright=0.7),
    "slip": lambda: layer(0.1 * tone(0.2, 1500, 620, bright=0.4), 0.12 * noise(0.18, 3, 0.03)),
    "stall warning": lambda: 0.16 * chime(13, 13, gap=0.12, ring=0.1),
    "stall": lambda: 0.24 * layer(tone(0.3, 117, bright=1), tone(0.3, 124, bright=1)),
    "knockout": lambda: layer(0.8 * tone(1.3, 150, 28, bright=0.7), 0.6 * noise(1.0, 50)),
    "ready": lambda: 0.25 * chime(7),
    "go": lambda: 0.22 * chime(12, 19, 24, gap=0, ring=0.55),
    "win": lambda: 0.25 * chime(3, 7, 10, 15, gap=0.1, ring=0.6),
    "lose": lambda: 0.25 * chime(7, 3, 0, -5, gap=0.14, ring=0.6),
    # Menus
    "menu move": lambda: 0.14 * tone(0.05, 740),
    "menu choose": lambda: 0.18 * chime(19, 26, gap=0.05, ring=0.16),
    "menu back": lambda: 0.16 * chime(14, 7, gap=0.05, ring=0.14),
    "refuse": lambda: 0.22 * tone(0.16, 150, 130, bright=1),
    "reveal": lambda: 0.22 * chime(0, 7, 12, 16, 19, 24, gap=0.05, ring=0.7),
    # The board
    "step": lambda: layer(0.13 * tone(0.05, 330, 220), 0.06 * noise(0.03, 10)),
    "guard": lambda: 0.18 * chime(7, 14, gap=0.09, ring=0.35),
    "overwatch": lambda: 0.14 * chime(24, 24, gap=0.09, ring=0.09),
    "fall": lambda: layer(0.4 * tone(0.55, 260, 45, bright=0.8), 0.25 * noise(0.4, 30)),
    "arena": lambda: layer(0.4 * tone(0.8, 70, 55, bright=1), 0.3 * noise(0.8, 90, 0.2)),
}


def music_loop() -> Wave:
    """A quiet loop: four chords in A minor, as a bass, an arpeggio and a soft pulse."""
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


BUFFER = 512  # samples: about 12 ms between a hit and its sound


class Sound:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._effects: dict[str, pygame.Sound] = {}
        self._music: pygame.Sound | None = None
        self._audible = True
        try:
            # SDL converts to whatever the device wants, so that our samples always fit.
            pygame.mixer.init(RATE, size=-16, channels=1, buffer=BUFFER, allowedchanges=0)
            pygame.mixer.set_num_channels(16)
        except (pygame.error, NotImplementedError):
            self._audible = False

    def start(self) -> None:
        """Make the sounds and begin the music. It takes a moment, so show a picture first."""
        if self._audible and not self._music:
            self._effects = {name: _sound(recipe()) for name, recipe in EFFECTS.items()}
            self._music = _sound(music_loop())
            self.apply_volumes()
            self._music.play(loops=-1)

    def play(self, name: str) -> None:
        if name not in EFFECTS:
            raise KeyError(f"no sound is named {name}")
        if self._effects:
            self._effects[name].play()

    def apply_volumes(self) -> None:
        for effect in self._effects.values():
            effect.set_volume(self._settings.effects_volume / MAX_VOLUME)
        if self._music:
            self._music.set_volume(self._settings.music_volume / MAX_VOLUME)


def _sound(wave: Wave) -> pygame.Sound:
    return pygame.Sound(buffer=(np.tanh(wave) * 32767).astype(np.int16).tobytes())  # soft clipping
