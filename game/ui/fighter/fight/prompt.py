"""What to press next: a primer's current step, and a row of steps to tick off."""

from collections.abc import Sequence

from pygame import FRect

from game.fights.primer import Primer, Step
from game.input.players import BUTTON_ACTIONS, Player
from game.ui.core import App
from game.ui.core.kit import Canvas, keys_for, theme, widgets

LARGE, SMALL = 44, 28  # type sizes


class Prompt:
    """Shows a primer's current step, with the player's own keys."""

    def __init__(self, app: App, primer: Primer) -> None:
        self.primer = primer
        self._app = app
        self._shown: Step | None = None
        self._ticks = 0

    def update(self) -> None:
        if self.primer.tick():
            self._app.sound.play("menu choose")
        self._ticks = self._ticks + 1 if self.primer.step == self._shown else 0
        self._shown = self.primer.step

    def keys(self, step: Step, player: Player | None = None) -> str:
        actions = BUTTON_ACTIONS[step.button] if step.button else "fighter.left fighter.right"
        return keys_for(self._app.players, actions, player)

    def draw_large(self, canvas: Canvas, frame: FRect, note: str = "") -> None:
        """Draw the step above the fighters, for when nobody is attacking."""
        box = self._draw(canvas, (frame.centerx, frame.top + 52), LARGE, frame.width)
        if box and note:
            widgets.pill(canvas, note, (box.centerx, box.bottom + 28), theme.CYAN)

    def draw_small(self, canvas: Canvas, frame: FRect) -> None:
        """Draw the step under the fighters' feet, where it hides nothing."""
        self._draw(canvas, (frame.centerx, frame.bottom + 39), SMALL, frame.width)

    def _draw(self, canvas: Canvas, at: theme.Point, size: int, room: float) -> FRect | None:
        if not (step := self.primer.step):
            return None
        done = self.primer.has_done(step)
        keys = self.keys(step)
        color = theme.GREEN if done else theme.AMBER
        pad = 0.22 * size
        cap_width = max(1.2 * size, canvas.measure(keys, size, "black") + 3 * pad)
        words = min(canvas.measure(step.advice, size, "bold") + 2, room - cap_width - 40 - 5 * pad)
        box = FRect(0, 0, cap_width + words + 5 * pad, 1.2 * size + 2 * pad)
        box.center = at[0], at[1] + 10 * (1 - theme.ease(self._ticks / 10))
        cap = FRect(box.left + pad, box.top + pad, cap_width, 1.2 * size)
        widgets.plate(canvas, box, theme.PANEL, 1.8 * pad, color)
        canvas.rect(cap, color, radius=pad)
        canvas.text("✓" if done else keys, cap.center, size, theme.NIGHT, "black", "center")
        ink = theme.GREEN if done else theme.TEXT
        canvas.text(step.advice, (cap.right + 2 * pad, box.centery), size, ink, "bold", width=words)
        return box


def draw_steps(canvas: Canvas, steps: Sequence[tuple[str, str, bool]], y: float) -> None:
    """Draw steps in a row. Each has its keys, its words, and whether it is done."""
    caps = [widgets.keycap_width(canvas, keys) + 10 if keys else 0 for keys, _, _ in steps]
    widths = [caps[i] + canvas.measure(step[1], 24, "bold") + 32 for i, step in enumerate(steps)]
    squeeze = min(1.0, (1200 - 12 * len(steps)) / sum(widths))
    x = (theme.WIDTH - squeeze * sum(widths) - 12 * (len(steps) - 1)) / 2
    due = next((i for i, (_, _, done) in enumerate(steps) if not done), None)
    for i, (keys, words, done) in enumerate(steps):
        box = FRect(x, y - 25, squeeze * widths[i], 50)
        lit = theme.AMBER if i == due else None
        fill, edge = (theme.GREEN, None) if done else (theme.PANEL, lit or theme.LINE)
        widgets.plate(canvas, box, fill, 14, edge)
        if keys:
            widgets.keycap(canvas, keys, (x + 14, y), lit)
        left = x + 14 + caps[i]
        ink = theme.NIGHT if done else theme.TEXT
        canvas.text(words, (left, y), 24, ink, "bold", width=box.right - left - 8)
        x = box.right + 12
