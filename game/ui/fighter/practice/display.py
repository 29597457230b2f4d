"""The practice room's picture, at any speed down to one tick at a time."""

from game.fights.practice.room import Room
from game.ui.core.app import App
from game.ui.core.kit.canvas import Canvas
from game.ui.core.kit.menu import cycle
from game.ui.fighter.fight.display import MatchDisplay
from game.ui.fighter.render.sounds import play_events

SPEEDS = {1.0: "full speed", 0.5: "half speed", 0.25: "quarter speed", 0.0: "one tick at a time"}


class RoomDisplay(MatchDisplay):
    def __init__(self, app: App, room: Room) -> None:
        super().__init__(app, room, endless=True)
        self.phase = "fight"
        self.speed = 1.0
        self._room = room
        self._resets = room.resets
        self._stepping = False

    def slow_down(self) -> None:
        self.speed = cycle(list(SPEEDS), self.speed, 1)

    def step(self) -> None:
        """Stop the clock, and run one tick."""
        self.speed, self._stepping = 0.0, True

    def update(self) -> None:
        speed, self._stepping = 1.0 if self._stepping else self.speed, False
        self._room.latch.poll(self.match.views()[0])
        self._cut_after_a_reset()
        self._owed += speed
        if self._owed >= 1:
            self._owed -= 1
            events = self._room.tick()
            self._cut_after_a_reset()
            play_events(self._app.sound, self.renderer.show(self.match.views()[0], events))
        self.renderer.animate(speed)

    def draw(self, canvas: Canvas) -> None:
        """With no health bars, since health never falls."""
        self.renderer.draw(canvas)

    def _cut_after_a_reset(self) -> None:
        if self._resets != self._room.resets:
            self._resets = self._room.resets
            self.renderer.cut_to(self.match.views()[0])
