"""Learn the controls by doing them, against a partner who only stands there."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.fighter.feel import TICKS_PER_SECOND
from game.fighter.stage import load_stage
from game.play.roster import Contestant
from game.play.runner import MatchRunner
from game.sparring.dummy import Dummy
from game.ui.core.app import App, Scene
from game.ui.core.kit import theme, widgets
from game.ui.core.kit.canvas import Canvas
from game.ui.core.kit.hints import Hint, keys_for
from game.ui.fighter.fight.display import MatchDisplay
from game.ui.fighter.fight.people import person

MOST_TICKS = 30 * TICKS_PER_SECOND  # there are people waiting
PRAISE_TICKS = 120


class Step(NamedTuple):
    name: str
    actions: str
    advice: str


STEPS = (
    Step("Run", "fighter.left fighter.right", "Run up to the dummy"),
    Step("Jump", "fighter.jump", "Jump. Again in the air goes higher"),
    Step("Light", "fighter.light", "A quick punch. Three make a chain"),
    Step("Heavy", "fighter.heavy", "Slow, but it sends them flying"),
    Step("Dash", "fighter.dash", "Dash in, out, or right through"),
    Step("Shot", "fighter.shot", "Hit them from afar"),
    Step("Parry", "fighter.parry", "Just before a hit, this stops it"),
)


class Tutorial(Scene):
    def __init__(self, app: App, then: Callable[[], Scene]) -> None:
        super().__init__(app)
        runner = MatchRunner(
            person(app.players), Contestant("Dummy", "script", Dummy()), load_stage()
        )
        self.display = MatchDisplay(app, runner, endless=True)
        self.todo = list(STEPS)
        self._then = then
        self._ticks_left = MOST_TICKS

    def update(self) -> None:
        self.display.update()
        for step in tuple(self.todo):
            if any(map(self.player.pressed, step.actions.split())):
                self.todo.remove(step)
                self.app.sound.play("menu choose")
        self._ticks_left = min(self._ticks_left - 1, MOST_TICKS if self.todo else PRAISE_TICKS)
        if self._ticks_left <= 0 or self.player.pressed("fight.pause"):
            self.app.replace(self, self._then())

    def hints(self) -> Sequence[Hint]:
        return [("fight.pause", "skip")]

    def draw(self, canvas: Canvas) -> None:
        self.display.renderer.draw(canvas)
        for i, step in enumerate(STEPS):
            box, done = FRect(theme.MARGIN + 173 * i, 22, 162, 52), step not in self.todo
            current = self.todo[:1] == [step]
            widgets.panel(
                canvas, box, theme.GREEN if done else theme.AMBER if current else theme.LINE
            )
            keys = "✓" if done else keys_for(self.app.players, step.actions)
            cap = widgets.keycap(
                canvas, keys, (box.x + 12, box.centery), theme.GREEN if done else None
            )
            canvas.text(
                step.name,
                (cap.right + 9, box.centery),
                weight="bold",
                width=box.right - cap.right - 14,
            )
        if self.todo:
            step = self.todo[0]
            keys = keys_for(self.app.players, step.actions)
            press = f"Press {keys.replace(' ', ' or ') if ' ' in step.actions else keys}"
            canvas.text(press, (640, 140), 64, theme.AMBER, "black", "center")
            canvas.text(step.advice, (640, 200), 30, weight="bold", anchor="center")
        else:
            canvas.text("That's all of it!", (640, 150), 64, theme.GREEN, "black", "center")
        widgets.bar(canvas, (440, 652, 400, 8), self._ticks_left / MOST_TICKS, theme.MUTED)
