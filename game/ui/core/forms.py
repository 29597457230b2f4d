"""Scenes that are one menu: a form fills the screen, and a dialog lies over another."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.ui.core.app import App, Scene
from game.ui.core.kit import FORM_KEYS, MENU_KEYS, Canvas, Item, Key, cycle, theme, widgets

T = TypeVar("T")

LEFT_HALF = FRect(theme.MARGIN, 120, 560, 500)
MIDDLE = FRect(290, 124, 700, 504)


class Form(Scene):
    """A screen that is a title and one menu, whose rows a subclass gives in `items`."""

    title = subtitle = ""
    title_width: float = 1200
    area = LEFT_HALF
    row_height = 56
    boxed = False
    rows: Sequence[Item] = ()

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.choices = self.menu(self.area, self.items, self.row_height)

    def items(self) -> Sequence[Item]:
        """Return the rows, on every tick. A list that is slow to make is kept in `rows` instead."""
        return self.rows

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


ROW = 48
WIDTH = 640
TEXT_WIDTH = 576
MOST_LINES = 9


class Dialog(Scene):
    """A small menu that lies over another screen, and dims it."""

    overlay = True
    dimming = 0.6
    middle: float = theme.WIDTH / 2

    def __init__(
        self,
        app: App,
        title: str,
        text: str = "",
        items: Callable[[], Sequence[Item]] | None = None,
    ) -> None:
        super().__init__(app)
        self.title = title
        self.text = text
        self.choices = self.menu(FRect(), items or (lambda: [self.answer("OK")]), ROW)

    def answer(self, label: str, then: Callable[[], object] | None = None) -> Item:
        """Return a choice that closes the dialog first."""

        def choose() -> None:
            self.close()
            if then:
                then()

        return Item(label, choose)

    def update(self) -> None:
        self._lay_out()
        self.choices.update()

    def draw(self, canvas: Canvas) -> None:
        self._lay_out()
        inside = widgets.panel(canvas, self.box).inflate(-20, 0)
        canvas.text(self.title, (inside.x, inside.y + 28), 34, weight="black", width=inside.w)
        if self.text:
            area = (inside.x, inside.y + 62, TEXT_WIDTH, self._text_height)
            canvas.paragraph(self.text, area, color=theme.DIM)
        self.choices.draw(canvas)

    def _lay_out(self) -> None:
        """Size the box to its text and its choices."""
        lines = self.app.window.canvas.count_lines(self.text, TEXT_WIDTH, MOST_LINES)
        self._text_height = 28 * lines + 12 if self.text else 0
        rows = min(len(self.choices.items()), (530 - self._text_height) // ROW)
        self.box = FRect(0, 0, WIDTH, 104 + self._text_height + rows * ROW)
        self.box.center = (self.middle, theme.HINTS_TOP / 2)
        top = self.box.y + 84 + self._text_height
        self.choices.area = FRect(self.box.x + 24, top, self.box.width - 48, rows * ROW)


def ask(app: App, title: str, text: str, *answers: tuple[str, Callable[[], object] | None]) -> None:
    """Put a question in a dialog. Backing out chooses none of the answers."""
    items: list[Item] = []
    dialog = Dialog(app, title, text, lambda: items)
    items += (dialog.answer(label, then) for label, then in answers)
    app.push(dialog)


def confirmed(
    app: App, title: str, text: str, label: str, do: Callable[[], object]
) -> Callable[[], None]:
    """Return a function that asks before it calls `do`. The first answer is to cancel."""
    return partial(ask, app, title, text, ("Cancel", None), (label, do))


def chooser(
    app: App, label: str, names: Mapping[T, str], now: T, then: Callable[[T], None]
) -> Item:
    """Return a row that steps through the keys of `names`, or opens them all as a list."""

    def offer() -> None:
        ask(app, label, "", *((name, partial(then, key)) for key, name in names.items()))

    return Item(label, offer, names[now], lambda step: then(cycle(list(names), now, step)))
