"""Plays recorded recording in an renderer."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from game.fighter.events import Event
from game.fighter.view import FighterView, FightView
from game.ghost.recording.recording import Recording
from game.ui.core.settings import Settings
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

    def advance(self, speed: float = 1) -> list[Event]:
        """Move on by one tick of the screen, at a speed of at most 1. Returns what happened."""
        before = self.tick
        self._time = min(len(self.recording) - 1, self._time + speed)
        events: list[Event] = []
        if self.tick > before:
            view = self.recording.view(self.tick)
            if view.round_tick == 0:
                self.renderer.cut_to(view)
            else:
                events = list(_events_between(self.renderer.view, view))
                self.renderer.show(view, events)
        self.renderer.animate(speed)
        return events


def _events_between(before: FightView, now: FightView) -> Iterator[Event]:
    """A recording holds views alone, but the main events can be told from two in a row."""
    for side, (was, fighter) in enumerate(((before.me, now.me), (before.opponent, now.opponent))):
        x, y, facing = fighter.x, fighter.y, fighter.facing
        if fighter.health < was.health:
            yield Event(
                "hit", side, x + 0.2 * facing, y + 0.9, -facing, was.health - fighter.health
            )
        if _parried(was, fighter):
            yield Event("parry", side, x + 0.3 * facing, y + 0.9, facing)
        if fighter.since_jump == 0:
            yield Event("air jump" if fighter.air_jumps < was.air_jumps else "jump", side, x, y)
        if fighter.since_landing == 0:
            yield Event("land", side, x, y)
        if fighter.state == "dash" != was.state:
            yield Event("dash", side, x, y, facing)


def _parried(was: FighterView, now: FighterView) -> bool:
    return bool(was.move) and not was.attacking and now.frozen and not now.stunned
