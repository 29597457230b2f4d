"""Plays the sounds, or nothing where there is no audio device."""

import numpy as np
import pygame

from game.ui.core.settings import MAX_VOLUME, Settings
from game.ui.core.synth import EFFECTS, RATE, Wave, music_loop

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
