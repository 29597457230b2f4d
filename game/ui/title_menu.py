"""The title's menu: the four uses, large, and the rest in small groups beneath them."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.ui.core.app import App
from game.ui.core.kit import theme, widgets
from game.ui.core.kit.canvas import Canvas
from game.ui.core.kit.menu import Item, Menu

USES, USE_HEIGHT = 4, 50
AREA = FRect(theme.MARGIN, 204, 440, 450)
SMALL_HEIGHT = 36
# Each holds two items: its heading, and its left, top and width.
GROUPS = (
    ("Get better", AREA.left, 452, 245),
    ("More to play", AREA.left + 250, 452, 190),
    ("Your ghosts", AREA.left, 572, 245),
    ("", AREA.left + 250, 572, 190),
)
ROWS = [
    *(FRect(AREA.x, AREA.y + i * USE_HEIGHT, AREA.width, USE_HEIGHT - 4) for i in range(USES)),
    *(
        FRect(left, top + i * SMALL_HEIGHT, width, SMALL_HEIGHT - 2)
        for _, left, top, width in GROUPS
        for i in range(2)
    ),
]


class TitleMenu(Menu):
    """Up and down pass through every item in turn. Left and right cross between the groups."""

    def __init__(self, app: App, items: Callable[[], Sequence[Item]]) -> None:
        super().__init__(app.players, app.sound, AREA, items, USE_HEIGHT)

    def update(self) -> None:
        if self.index >= USES and self._players.anyone.step("menu.left", "menu.right"):
            here = ROWS[self.index]
            self.index = next(i for i, row in enumerate(ROWS) if row.y == here.y and row != here)
            self._sound.play("menu move")
        super().update()

    def draw(self, canvas: Canvas, active: bool = True) -> None:
        for heading, left, top, _ in GROUPS:
            widgets.heading(canvas, heading, (left + 20, top - 16))
        for i, (item, row) in enumerate(zip(self.items(), ROWS, strict=True)):
            self._draw_row(canvas, item, row, i == self.index, active)

    def _row_at(self, point: tuple[float, float], count: int) -> int | None:
        return next((i for i, row in enumerate(ROWS) if row.collidepoint(point)), None)
