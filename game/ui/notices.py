"""Short messages that appear over any screen and go by themselves."""

from pygame import FRect

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas

TOAST_TICKS = 240
WIDEST = 1100


class Notices:
    def __init__(self) -> None:
        self.toast_text = ""
        self.not_saving = ""  # why, for as long as it lasts
        self._ticks_left = 0

    def toast(self, text: str) -> None:
        self.toast_text, self._ticks_left = text, TOAST_TICKS + 2 * len(text)

    def update(self) -> None:
        self._ticks_left = max(0, self._ticks_left - 1)
        if not self._ticks_left:
            self.toast_text = ""

    def draw(self, canvas: Canvas) -> None:
        y = theme.HINTS_TOP - 20
        if self.not_saving:
            _pill(canvas, f"Nothing is being saved: {self.not_saving}", y, theme.RED)
            y -= 42
        if self.toast_text:
            _pill(canvas, self.toast_text, y, theme.VIOLET)


def _pill(canvas: Canvas, text: str, y: float, color: theme.Color) -> None:
    box = FRect(0, 0, min(WIDEST, canvas.measure(text, 20)) + 36, 36)
    box.center = (theme.WIDTH / 2, y)
    canvas.cover(box)
    canvas.rect(box, theme.mix(theme.PANEL, color, 0.25), radius=18)
    canvas.rect(box, color, radius=18, border=1.5)
    canvas.text(text, box.center, 20, anchor="center", width=WIDEST)
