"""One class's numbers, as rows of a menu."""

import functools
from collections.abc import Callable

from pygame import FRect

from game.battles.what_if import WhatIf
from game.tactics import UnitClass
from game.tactics.editing import LIMITS
from game.ui.core import App
from game.ui.core.kit import Canvas, Item, Menu, Still, cycle, theme, widgets

PANEL = FRect(920, 268, 344, 396)
ROWS = FRect(928, 278, 328, 37 * 9)
MEANINGS = {
    "range": "How many steps away it can hit.",
    "damage": "The life that one attack takes.",
    "health": "The unit falls when this reaches 0.",
    "barrier": "Lost before health. Guarding restores it.",
    "defence": "The percent taken off every hit.",
    "points": "To spend each turn. A step costs one.",
    "cost": "The points that one attack uses up.",
    "reaction": "The damage of its shot from overwatch.",
}
STEPS = {"defence": 5}


class ClassForm:
    """The rows in which one unit class's numbers are edited."""

    def __init__(
        self, app: App, what_if: WhatIf, set_number: Callable[[UnitClass, str, int], None]
    ) -> None:
        self.unit = what_if.view.active  # whose class is shown
        self.focused = False
        self.rows = Menu(app.players, app.sound, ROWS, self._items, row_height=37)
        self.rows.index = 1
        self._what_if = what_if
        self._set_number = set_number
        self._still = Still(on_backdrop=False)

    @property
    def kind(self) -> UnitClass:
        return self._what_if.view.units[self.unit].kind

    def _items(self) -> list[Item]:
        kind = self.kind
        was = self._what_if.original.view.units[self.unit].kind
        both = "A change holds for both teams."
        items = [Item("Class", value=kind.name, adjust=self._turn, detail=both)]
        for number, meaning in MEANINGS.items():
            now = getattr(kind, number)
            before = getattr(was, number)
            value = str(now) if now == before else f"{before} → {now}"
            adjust = functools.partial(self._adjust, number)
            color = theme.TEXT if now == before else theme.GREEN
            items.append(Item(number.title(), None, value, adjust, meaning, color))
        return items

    def _turn(self, step: int) -> None:
        units = {unit.kind: unit.id for unit in self._what_if.view.units}
        self.unit = units[cycle(list(units), self.kind, step)]

    def _adjust(self, number: str, step: int) -> None:
        """Change a number. A long step stops at the limit, and one from the limit is refused."""
        now = getattr(self.kind, number)
        least, most = LIMITS[number]
        value = max(least, min(most, now + step * STEPS.get(number, 1)))
        self._set_number(self.kind, number, now + step if value == now else value)

    def draw(self, canvas: Canvas) -> None:
        def paint() -> None:
            canvas.rect(PANEL, theme.PANEL)
            inside = widgets.panel(canvas, PANEL, theme.AMBER if self.focused else theme.LINE)
            self.rows.draw(canvas, active=self.focused)
            detail = self._items()[self.rows.index if self.focused else 0].detail
            canvas.paragraph(detail, (inside.x, ROWS.bottom, inside.w, 48), theme.SMALL, theme.DIM)

        self._still.draw(canvas, PANEL, (self.kind, self.focused, self.rows.index), paint)
