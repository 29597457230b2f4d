"""Every move: how to do it, what it is for, and what beats it."""

from collections.abc import Callable, Sequence

from game.fighter.moves import FighterMove, shipped_moves
from game.ui.core.app import App, Scene
from game.ui.core.kit import theme, widgets
from game.ui.core.kit.canvas import Canvas
from game.ui.core.kit.hints import Hint, keys_for

COLUMNS = (theme.MARGIN, 164, 346, 834)
COMBO = "A combo to find: light, light, up + heavy, jump after them, light, heavy."


class MoveList(Scene):
    def __init__(self, app: App, draw_keys: Callable[[Canvas], None] | None = None) -> None:
        """Two people have two sets of keys: the list names actions, over what `draw_keys` draws."""
        super().__init__(app)
        self._draw_keys = draw_keys

    def update(self) -> None:
        if not self.backed_out() and self.player.pressed("menu.confirm"):
            self.app.close(self)

    def hints(self) -> Sequence[Hint]:
        return [("menu.back", "back")]

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop()
        widgets.title(canvas, "Moves", COMBO)
        for x, heading in zip(COLUMNS, ("Move", "Press", "Use", "Answer"), strict=True):
            widgets.heading(canvas, heading, (x, 108))
        moves = list(shipped_moves().by_name.values())[:14]
        row = 35 if self._draw_keys else 38
        for i, move in enumerate(moves):
            y = 140 + row * i
            if i % 2 == 0:
                canvas.rect((28, y - row / 2, 1224, row), theme.fade(theme.VIOLET, 0.07))
            canvas.text(move.name.capitalize(), (COLUMNS[0], y), 20, theme.AMBER, "bold", width=120)
            canvas.text(self._recipe(move), (COLUMNS[1], y), 20, weight="bold", width=178)
            canvas.text(move.use, (COLUMNS[2], y), theme.SMALL, width=482)
            canvas.text(move.answer, (COLUMNS[3], y), theme.SMALL, theme.DIM, width=412)
        if self._draw_keys:
            self._draw_keys(canvas)

    def _recipe(self, move: FighterMove) -> str:
        key = keys_for(self.app.players, f"fighter.{move.button}")
        if self._draw_keys or not key:
            key = move.button
        if move.follows:
            return f"{key} after {move.follows}"
        aim = {"any": "", "up": "↑ + ", "down": "↓ + "}[move.aim]
        return aim + key + (" in air" if move.where == "air" else "")
