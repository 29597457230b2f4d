"""A screen that is a title and one menu."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from pygame import FRect

from game.ui.core.app import App, Scene
from game.ui.core.kit import theme, widgets
from game.ui.core.kit.canvas import Canvas
from game.ui.core.kit.hints import (
    FORM_KEYS,
    MENU_KEYS,
    Key,
)
from game.ui.core.kit.menu import Item

LEFT_HALF = FRect(theme.MARGIN, 120, 560, 500)
MIDDLE = FRect(290, 124, 700, 504)


class Form(Scene, ABC):
    title = subtitle = ""
    title_width: float = 1200
    area = LEFT_HALF
    row_height = 56
    boxed = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.choices = self.menu(self.area, self.items, self.row_height)

    @abstractmethod
    def items(self) -> Sequence[Item]: ...

    def update(self) -> None:
        self.choices.update()

    def keys(self) -> Sequence[Key]:
        adjusts = any(item.adjust for item in self.items())
        return [*(FORM_KEYS if adjusts else MENU_KEYS), self.back()]

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop()
        widgets.title(canvas, self.title, self.subtitle, self.title_width)
        if self.boxed:
            widgets.panel(canvas, self.area.inflate(48, 40))
        self.choices.draw(canvas)
