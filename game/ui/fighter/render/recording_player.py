"""Plays a recording in a renderer."""

from collections.abc import Sequence

from pygame import FRect

from game.fighter.view import Event
from game.ghost.recording.deeds import events_between
from game.ghost.recording.recording import Recording
from game.ui.core.settings import Settings
from game.ui.fighter.render.cues import Cue
from game.ui.fighter.render.looks import Look
from game.ui.fighter.render.renderer import MatchRenderer


class RecordingPlayer:
    def __init__(
        self,
        recording: Recording,
        looks: Sequence[Look],
        settings: Settings,
        area: FRect,
        frame: FRect,
    ) -> None:
        self.recording = recording
        self.renderer = MatchRenderer(recording.view(0), looks, settings, area, frame)
        self._time = 0.0

    @property
    def tick(self) -> int:
        return int(self._time)

    @property
    def finished(self) -> bool:
        return self.tick == len(self.recording) - 1

    def seek(self, tick: int) -> None:
        self._time = min(len(self.recording) - 1, max(0, tick))
        self.renderer.cut_to(self.recording.view(self.tick))

    def advance(self, speed: float = 1) -> list[Event | Cue]:
        """Move on by one tick of the screen, at a speed of at most 1. Returns what happened."""
        before = self.tick
        self._time = min(len(self.recording) - 1, self._time + speed)
        shown: list[Event | Cue] = []
        if self.tick > before:
            view = self.recording.view(self.tick)
            if view.round_tick == 0:
                self.renderer.cut_to(view)
            else:
                shown = self.renderer.show(view, list(events_between(self.renderer.view, view)))
        self.renderer.animate(speed)
        return shown
