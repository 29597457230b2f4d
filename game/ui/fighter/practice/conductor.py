"""The practice room's clock, which can slow down or stop."""

from game.fights.practice.room import Room
from game.ui.core import App
from game.ui.core.kit import Canvas, cycle, theme
from game.ui.fighter.fight import MatchConductor
from game.ui.fighter.practice.display import draw_pressed, draw_status
from game.ui.fighter.render import play_events

SPEEDS = {1.0: "full speed", 0.5: "half speed", 0.25: "quarter speed", 0.0: "one tick at a time"}


class RoomConductor(MatchConductor):
    """Runs the practice room at any speed, down to one tick at a time."""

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
        self.speed = 0.0
        self._stepping = True

    def update(self) -> None:
        speed = 1.0 if self._stepping else self.speed
        self._stepping = False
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
        """Draw the room with no health bars, since health never falls."""
        self.renderer.draw(canvas)
        room = self._room
        side = 1 if self._room.recorder else 0
        frame = room.frames[side] if self.speed else room.latch.next_frame
        draw_pressed(canvas, self._app.players, frame, self.renderer.looks[side].body)
        if self.speed != 1:
            draw_status(canvas, SPEEDS[self.speed].upper(), theme.CYAN)

    def _cut_after_a_reset(self) -> None:
        if self._resets != self._room.resets:
            self._resets = self._room.resets
            self.renderer.cut_to(self.match.views()[0])
