"""Learn the controls by doing them, against a partner who only stands there."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.bots.roster import Dummy
from game.fighter.feel import TICKS_PER_SECOND
from game.fighter.stage import load_stage
from game.fights.contestants import Contestant
from game.fights.fight import MatchRunner
from game.fights.lesson import STEPS, Lesson, Step
from game.ghost.truce import ControlsUsed
from game.ui.core.app import App, Scene
from game.ui.core.kit import theme, widgets
from game.ui.core.kit.canvas import Canvas
from game.ui.core.kit.hints import Key
from game.ui.fighter.fight.display import MatchDisplay
from game.ui.fighter.fight.people import person
from game.ui.fighter.fight.prompt import Prompt

MOST_TICKS = 30 * TICKS_PER_SECOND  # there are people waiting
PRAISE_TICKS = 120


class Tutorial(Scene):
    def __init__(self, app: App, then: Callable[[], Scene]) -> None:
        super().__init__(app)
        runner = MatchRunner(
            person(app.players), Contestant("Dummy", "script", Dummy()), load_stage()
        )
        self.display = MatchDisplay(app, runner, endless=True)
        self._lesson = Lesson(ControlsUsed())
        runner.watch(0, lambda _, frame: self._lesson.used.note(frame))
        self._prompt = Prompt(app, self._lesson)
        self._then = then
        self._ticks_left = MOST_TICKS

    @property
    def todo(self) -> list[Step]:
        return [step for step in STEPS if not self._lesson.has_done(step)]

    def update(self) -> None:
        self.display.update()
        self._prompt.update()
        self._ticks_left -= 1
        if not self.todo:
            self._ticks_left = min(self._ticks_left, PRAISE_TICKS)
        if self._ticks_left <= 0:
            self._move_on()

    def keys(self) -> Sequence[Key]:
        return [Key("fight.pause", "skip", self._move_on)]

    def _move_on(self) -> None:
        self.app.replace(self, self._then())

    def draw(self, canvas: Canvas) -> None:
        self.display.renderer.draw(canvas)
        for i, step in enumerate(STEPS):
            box, done = FRect(theme.MARGIN + 173 * i, 22, 162, 52), self._lesson.has_done(step)
            edge = theme.AMBER if self._lesson.step == step else theme.LINE
            widgets.panel(canvas, box, theme.GREEN if done else edge)
            keys, lit = ("✓", theme.GREEN) if done else (self._prompt.keys(step), None)
            x = widgets.keycap(canvas, keys, (box.x + 12, box.centery), lit).right + 9
            canvas.text(step.name, (x, box.centery), weight="bold", width=box.right - x - 5)
        if self.todo:
            self._prompt.draw_large(canvas, self.display.renderer.camera.frame)
        else:
            canvas.text("That's all of it!", (640, 150), 64, theme.GREEN, "black", "center")
        widgets.bar(canvas, (440, 652, 400, 8), self._ticks_left / MOST_TICKS, theme.MUTED)
