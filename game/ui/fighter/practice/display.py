"""The practice room's picture, with its readings, a trial's tasks and the keys in use."""

from collections.abc import Sequence

from pygame import FRect

from game.fighter import InputFrame
from game.fights.practice.room import Readings, Room
from game.fights.practice.trials import Task
from game.input.players import BUTTON_ACTIONS, Players
from game.ui.core import App
from game.ui.core.kit import Canvas, cycle, keys_for, theme, widgets
from game.ui.fighter.fight import MatchDisplay
from game.ui.fighter.render import Look, play_events

SPEEDS = {1.0: "full speed", 0.5: "half speed", 0.25: "quarter speed", 0.0: "one tick at a time"}

COMBO, ADVANTAGE = FRect(40, 12, 640, 100), FRect(696, 12, 544, 100)
KEYS_MIDDLE = 646
ARROWS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}


class RoomDisplay(MatchDisplay):
    """At any speed, down to one tick at a time."""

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
        room, side = self._room, 1 if self._room.recorder else 0
        frame = room.frames[side] if self.speed else room.latch.next_frame
        _draw_pressed(canvas, self._app.players, frame, self.renderer.looks[side].body)
        if self.speed != 1:
            draw_status(canvas, SPEEDS[self.speed].upper(), theme.CYAN)

    def _cut_after_a_reset(self) -> None:
        if self._resets != self._room.resets:
            self._resets = self._room.resets
            self.renderer.cut_to(self.match.views()[0])


def draw_readings(canvas: Canvas, readings: Readings, looks: Sequence[Look]) -> None:
    best = f"your best: {readings.best_damage}" if readings.best_damage else ""
    if combo := readings.combo:
        hits = f"{len(combo.moves)} hit" + "s" * (len(combo.moves) > 1)
        heading = f"Combo damage, in {hits}" + " by the dummy" * combo.attacker
        number, color = str(combo.damage), looks[combo.attacker].body
        _card(canvas, COMBO, number, color, heading, " → ".join(combo.moves), best)
    else:
        _card(canvas, COMBO, "0", theme.MUTED, "Combo damage", "Hit the dummy", best)

    if not (advantage := readings.advantage):
        _card(canvas, ADVANTAGE, "0", theme.MUTED, "Frame advantage", "Who can act first")
        return
    ticks = abs(advantage.ticks)
    sooner = f"{ticks} tick{'s' * (ticks > 1)} sooner"
    number, color, words = "0", theme.TEXT, "You can both act at once"
    if advantage.ticks > 0:
        number, color, words = f"+{ticks}", theme.GREEN, f"You can act {sooner}"
    elif advantage.ticks < 0:
        number, color, words = f"−{ticks}", theme.RED, f"They can act {sooner}"
    _card(canvas, ADVANTAGE, number, color, f"Frame advantage, after {advantage.cause}", words)


def _card(canvas: Canvas, box: FRect, number: str, color: theme.Color, *lines: str) -> None:
    heading, words, *aside = lines
    inside = widgets.panel(canvas, box)
    canvas.text(number, (inside.x + 48, box.centery), 60, color, "black", "center", 112)
    x = inside.x + 120
    widgets.heading(canvas, heading, (x, box.y + 30), inside.right - x)
    canvas.text(words, (x, box.y + 66), 24, weight="bold", width=inside.right - x)
    for text in aside:
        canvas.text(text, (inside.right, box.y + 30), theme.SMALL, theme.DIM, anchor="midright")


def task_keys(players: Players, task: Task) -> str:
    names = task.keys.split()
    return " + ".join(ARROWS.get(name) or keys_for(players, f"fighter.{name}") for name in names)


def draw_status(canvas: Canvas, words: str, color: theme.Color) -> None:
    canvas.text(words, (1252, KEYS_MIDDLE), theme.BODY, color, "black", "midright", 360)


def _draw_pressed(canvas: Canvas, players: Players, frame: InputFrame, color: theme.Color) -> None:
    """The fighter's controls, lit while held: they show how a demonstration is played."""
    held = {"left": frame.x < 0, "up": frame.y > 0, "down": frame.y < 0, "right": frame.x > 0}
    caps = [(ARROWS[way], "", lit) for way, lit in held.items()]
    caps += (
        (keys_for(players, action), action.partition(".")[2], button in frame.buttons)
        for button, action in BUTTON_ACTIONS.items()
    )
    x: float = 28
    for label, words, lit in caps:
        x = widgets.hint(canvas, label, words, (x, KEYS_MIDDLE), color if lit else None)
        x += 18 if words or label == ARROWS["right"] else 0
