"""The parts that sounds are made of. A wave is numbers from -1 to 1, RATE a second."""

import math

import numpy as np
from numpy.typing import NDArray

RATE = 44100

Wave = NDArray[np.float64]
Samples = NDArray[np.int16]  # rows of left and right, as the mixer takes them


def note(semitones: float) -> float:
    """Return the frequency so far above the A below middle C."""
    return float(220 * 2 ** (semitones / 12))


def tone(seconds: float, start: float, end: float | None = None, bright: float = 0) -> Wave:
    """Return a tone that glides from `start` to `end` hertz as it dies away.

    `bright` adds overtones.
    """
    pitch = np.geomspace(start, end or start, round(seconds * RATE))
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    wave = np.sin(phase) + bright * (np.sin(2 * phase) / 2 + np.sin(3 * phase) / 3)
    return _struck(wave / (1 + bright / 2))


def noise(seconds: float, dull: int = 1, swell: float = 0.002) -> Wave:
    """Return a hiss; the larger `dull`, the nearer a rumble. It takes `swell` seconds to peak."""
    hiss = np.random.default_rng(dull).uniform(-1, 1, round(seconds * RATE))
    smooth = np.convolve(hiss, np.hanning(dull + 2), "same")
    return _struck(smooth / np.abs(smooth).max(), swell)


def layer(*parts: Wave | tuple[float, Wave]) -> Wave:
    """Return the waves played together. A pair is a delay in seconds and a wave."""
    placed = [(round(p[0] * RATE), p[1]) if isinstance(p, tuple) else (0, p) for p in parts]
    total = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        total[start : start + len(wave)] += wave
    return total


def chime(*semitones: float, gap: float = 0.07, ring: float = 0.3) -> Wave:
    return layer(*((i * gap, tone(ring, note(s), bright=0.4)) for i, s in enumerate(semitones)))


def _struck(wave: Wave, swell: float = 0.002) -> Wave:
    """Make a wave rise and then fall to nothing, so that neither end clicks."""
    rise = np.minimum(1, np.arange(len(wave)) / (swell * RATE))
    return np.asarray(wave * rise * np.linspace(1, 0, len(wave)) ** 2.5, dtype=np.float64)


def gains(pan: float) -> tuple[float, float]:
    """Return the left and right volumes for a place from -1 to 1, at an even loudness."""
    angle = (min(1.0, max(-1.0, pan)) + 1) * math.pi / 4
    return math.cos(angle), math.sin(angle)


def to_samples(left: Wave, right: Wave) -> Samples:
    """Return the two waves as samples, with their peaks rounded off instead of clipped."""
    return (np.tanh(np.column_stack((left, right))) * 32767).astype(np.int16)
