"""Plays the effects and the music, and makes them a little at a time so that no screen waits."""

import random
import time
from typing import Protocol, runtime_checkable

import pygame

from game.settings import MAX_VOLUME, Settings
from game.ui.core.sound.effects import EFFECTS, takes_of
from game.ui.core.sound.music import SCORES, Tune, render
from game.ui.core.sound.synthesis import RATE, gains

BUFFER = 512  # samples: about 12 ms between a hit and its sound
CHANNELS = 16  # for effects; each tune has one more of its own
WORK_SECONDS = 0.002  # of each tick, until everything is made
CROSSFADE_TICKS = 30


@runtime_checkable
class Scored(Protocol):
    """A scene that has music of its own, which plays on under whatever it opens."""

    @property
    def tune(self) -> Tune: ...


class Sound:
    """The game's one player of effects and music."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._effects: dict[str, list[pygame.Sound]] = {}  # the latest to be played comes last
        self._loops: dict[Tune, pygame.Sound] = {}
        self._unmade = {tune: render(score) for tune, score in SCORES.items()}
        self._fades: dict[Tune, int] = {}  # of the tunes that are playing, up to CROSSFADE_TICKS
        self._random = random.Random(0)
        self._started = False
        self._hushed = False
        self._audible = True
        try:
            # SDL converts to whatever the device wants, so that our samples always fit.
            pygame.mixer.init(RATE, size=-16, channels=2, buffer=BUFFER, allowedchanges=0)
            pygame.mixer.set_num_channels(len(SCORES) + CHANNELS)
            pygame.mixer.set_reserved(len(SCORES))
        except (pygame.error, NotImplementedError):
            self._audible = False

    def start(self) -> None:
        """Let sounds be made and heard from now on."""
        self._started = self._audible

    @property
    def playing(self) -> list[Tune]:
        """The tunes that can be heard, which are two while one fades into another."""
        return [] if self._hushed else list(self._fades)

    def update(self, tune: Tune) -> None:
        """Spend one tick on making what is missing, and on fading toward this tune."""
        if not self._started:
            return
        deadline = time.perf_counter() + WORK_SECONDS
        while self._make_more(tune) and time.perf_counter() < deadline:
            pass
        if tune in self._loops and self._fades != {tune: CROSSFADE_TICKS}:
            self._fade_toward(tune)

    def play(self, name: str, pan: float = 0) -> None:
        """Play an effect, placed from -1 at the left to 1 at the right."""
        if name not in EFFECTS:
            raise KeyError(f"no sound is named {name}")
        if not self._started or self._hushed:
            return
        takes = self._takes(name)
        take = takes.pop(self._random.randrange(max(1, len(takes) - 1)))
        takes.append(take)
        take.set_volume(self._settings.effects_volume / MAX_VOLUME)
        if channel := take.play():
            channel.set_volume(*gains(pan))

    def hush(self, hushed: bool) -> None:
        """Hold everything that is playing, or let it go on."""
        if self._started and hushed != self._hushed:
            self._hushed = hushed
            (pygame.mixer.pause if hushed else pygame.mixer.unpause)()

    def apply_volumes(self) -> None:
        for tune, fade in self._fades.items():
            volume = self._settings.music_volume / MAX_VOLUME
            self._loops[tune].set_volume(volume * fade / CROSSFADE_TICKS)

    def _takes(self, name: str) -> list[pygame.Sound]:
        if name not in self._effects:
            self._effects[name] = [pygame.Sound(buffer=take.data) for take in takes_of(name)]
        return self._effects[name]

    def _make_more(self, wanted: Tune) -> bool:
        """Do one small piece of the work, the wanted tune first. Say whether there was any."""
        if wanted in self._unmade:
            self._render_more(wanted)
        elif len(self._effects) < len(EFFECTS):
            self._takes(next(name for name in EFFECTS if name not in self._effects))
        elif self._unmade:
            self._render_more(next(iter(self._unmade)))
        else:
            return False
        return True

    def _render_more(self, tune: Tune) -> None:
        samples = next(self._unmade[tune])
        if samples is not None:
            self._loops[tune] = pygame.Sound(buffer=samples.data)
            del self._unmade[tune]

    def _fade_toward(self, wanted: Tune) -> None:
        if wanted not in self._fades:
            self._fades[wanted] = 0
            self._loops[wanted].set_volume(0)
            pygame.Channel(list(SCORES).index(wanted)).play(self._loops[wanted], loops=-1)
        for tune, fade in list(self._fades.items()):
            if tune == wanted:
                self._fades[tune] = min(CROSSFADE_TICKS, fade + 1)
            elif fade > 1:
                self._fades[tune] = fade - 1
            else:
                self._loops[tune].stop()
                del self._fades[tune]
        self.apply_volumes()
