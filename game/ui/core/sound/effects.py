"""The recipes of the sound effects."""

from collections.abc import Callable

import numpy as np

from game.ui.core.sound.synthesis import Samples, Wave, chime, layer, noise, to_samples, tone

VARIED = ("light hit", "medium hit", "heavy hit", "swing", "heavy swing")
SPEEDS = (1.0, 0.88, 1.13, 0.94, 1.06)  # at which the takes of a varied effect are played
LEVEL = 0.7  # leaves room for a hit, a knock-out and the music at once


def takes_of(name: str) -> list[Samples]:
    """Return the versions of an effect, which differ in pitch and length."""
    wave = EFFECTS[name]()
    takes = []
    for speed in SPEEDS if name in VARIED else SPEEDS[:1]:
        take = np.interp(np.arange(0, len(wave), speed), np.arange(len(wave)), wave)
        takes.append((LEVEL * to_samples(take, take)).astype(np.int16))
    return takes


def _hit(weight: float) -> Wave:
    """Return a crack over a thump; the heavier, the lower and longer."""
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
