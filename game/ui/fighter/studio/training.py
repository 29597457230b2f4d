"""Recording a take, with the gaps in the ghost's experience on show."""

import math
from collections.abc import Callable
from pathlib import Path

from pygame import FRect

from game.fighter.feel import TICKS_PER_SECOND
from game.fighter.stage import Stage
from game.fights.contestants import bot
from game.fights.fight import MatchRunner, fresh_seed
from game.ghost.library import lookup
from game.ghost.library.file import Ghost, read_ghost
from game.ghost.style.coverage import Coverage
from game.ui.core.app import App, Scene
from game.ui.core.dialog import Dialog
from game.ui.core.kit import theme, widgets
from game.ui.core.kit.canvas import Canvas
from game.ui.core.kit.menu import Item
from game.ui.fighter.fight.display import MatchDisplay
from game.ui.fighter.fight.people import person
from game.ui.fighter.fight.scene import FightScene
from game.ui.fighter.studio.review import Recorded, Review

SECONDS = 60
LEAD_IN_TICKS = 2 * TICKS_PER_SECOND
PROMPT_TICKS = 5 * TICKS_PER_SECOND  # long enough to read and to act on


class Training(FightScene):
    """Saved after every round, so that a crash loses little. Discarding takes that back."""

    def __init__(
        self,
        app: App,
        path: Path,
        partner: str,
        stage: Stage,
        seconds: int = SECONDS,
        then: Callable[[App, Recorded], Scene] = Review,
    ) -> None:
        self._name = lookup.name_of(path)
        runner = MatchRunner(person(app.players, self._name), bot(partner, fresh_seed()), stage)
        self._writer = runner.record(0, path)
        super().__init__(app, runner, MatchDisplay(app, runner, endless=True))
        self._before = read_ghost(path) if path.exists() else Ghost()
        self._coverage = Coverage(self._before)
        runner.watch(0, self._coverage.watch)
        self._length = seconds * TICKS_PER_SECOND
        self._then = then
        self._lead_in = LEAD_IN_TICKS
        self._focus = self._coverage.thinnest, self._coverage.prompt
        self._show_time_left()
        self.display.renderer.camera.frame.width = widgets.SIDE_PANEL.left

    @property
    def panel_open(self) -> bool:
        return True

    def update(self) -> None:
        if self._lead_in and not self.player.pressed("fight.pause"):
            self._lead_in -= 1
            self.display.renderer.animate()
            if self._lead_in % TICKS_PER_SECOND == 0:
                self.app.sound.play("ready" if self._lead_in else "go")
            return
        super().update()
        self._show_time_left()
        if self._recorded % PROMPT_TICKS == 0:
            self._focus = self._coverage.thinnest, self._coverage.prompt
        if self._recorded >= self._length:
            self.finish()

    def pause_items(self, dialog: Dialog) -> list[Item]:
        return [Item("Finish now", self.finish)] if self._recorded else []

    def finish(self) -> None:
        ghost = Ghost((*self._before.takes, self._writer.take()))
        recorded = Recorded(self._name, ghost, self._writer, self.runner.match.stage)
        self.app.replace(self, self._then(self.app, recorded))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._lead_in:
            count = f"Recording in {math.ceil(self._lead_in / TICKS_PER_SECOND)}"
            canvas.text(
                count, (widgets.SIDE_PANEL.left / 2, 270), 64, weight="black", anchor="center"
            )
        inside = widgets.panel(canvas, widgets.SIDE_PANEL)
        self._draw_light(canvas, inside)
        widgets.heading(canvas, "The ghost has seen you", (inside.x, inside.y + 120))
        gap, prompt = self._focus
        for i, (name, share) in enumerate(self._coverage.shares.items()):
            color = theme.GREEN if share >= 1 else theme.AMBER if name == gap else theme.MUTED
            value = "✓ enough" if share >= 1 else f"{share:.0%}"
            row = FRect(inside.x, inside.y + 144 + 54 * i, inside.width, 32)
            widgets.meter(canvas, row, name.capitalize(), value, share, color)
        widgets.heading(canvas, "Try this", (inside.x, inside.y + 400))
        area = (inside.x, inside.y + 420, inside.width, 190)
        canvas.paragraph(prompt or "All covered. Play your game!", area, 34, theme.AMBER, "black")

    def _draw_light(self, canvas: Canvas, inside: FRect) -> None:
        at = inside.x + 14, inside.y + 24
        live = not self._lead_in and self.display.phase == "fight"
        if live:
            canvas.glow(at, 40, theme.RED, 0.5 + 0.3 * math.sin(self._recorded / 10))
        canvas.circle(at, 12, theme.RED if live else theme.MUTED)
        canvas.text("Recording", (at[0] + 24, at[1]), 32, weight="black")
        widgets.bar(
            canvas,
            (inside.x, inside.y + 62, inside.width, 12),
            self._recorded / self._length,
            theme.RED,
        )

    @property
    def _recorded(self) -> int:
        return len(self._writer.recorder)

    def _show_time_left(self) -> None:
        self.display.hud.clock = widgets.clock(
            math.ceil((self._length - self._recorded) / TICKS_PER_SECOND)
        )
