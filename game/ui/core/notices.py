"""Messages over any screen. They keep to its edges, so that they hide nothing that matters."""

from pygame import FRect

from game.store.errors import FileError, SaveError
from game.ui.core.kit import theme
from game.ui.core.kit.canvas import Canvas

TOAST_TICKS = 100  # and two more for each letter
TOAST = FRect(0, theme.HINTS_TOP + 3, theme.WIDTH, theme.HEIGHT - theme.HINTS_TOP - 3)
WARNING = FRect(0, 0, theme.WIDTH, 21)


class Notices:
    def __init__(self) -> None:
        self.toast_text = ""  # takes the place of the key hints for a moment
        self.not_saving: FileError | None = None  # for as long as it lasts
        self._ticks_left = 0

    def toast(self, text: str) -> None:
        self.toast_text, self._ticks_left = text, TOAST_TICKS + 2 * len(text)

    def update(self) -> None:
        self._ticks_left = max(0, self._ticks_left - 1)
        if not self._ticks_left:
            self.toast_text = ""

    def draw(self, canvas: Canvas) -> None:
        if self.not_saving:
            name, cause = self.not_saving.path.name, self.not_saving.cause
            text = f"{name} is not being saved until you mend or move it ({cause})"
            if isinstance(self.not_saving, SaveError):
                text = f"Nothing is being saved: {name} {cause}"
            _strip(canvas, text, WARNING, theme.RED, theme.SMALL)
        if self.toast_text:
            _strip(canvas, self.toast_text, TOAST, theme.VIOLET, theme.BODY)


def _strip(canvas: Canvas, text: str, area: FRect, color: theme.Color, size: int) -> None:
    canvas.cover(area)
    canvas.rect(area, theme.mix(theme.PANEL, color, 0.45))
    canvas.text(text, area.center, size, weight="bold", anchor="center", width=area.width - 40)
