"""A list to choose from, by keys, pad or mouse. It scrolls when it is long."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from pygame import FRect

from game.input.players import Players
from game.ui.core.kit import theme
from game.ui.core.kit.canvas import Area, Canvas
from game.ui.core.kit.theme import Color
from game.ui.core.sound import Sound

T = TypeVar("T")


@dataclass
class Item:
    """One row of a menu, which may be chosen or have its value adjusted."""

    label: str
    choose: Callable[[], object] | None = None
    value: str = ""  # shown at the right
    adjust: Callable[[int], object] | None = None  # left and right change the value
    detail: str = ""  # a second line, if the rows are tall enough
    color: Color = theme.TEXT
    value_width: float = 0  # of a value so short that a click can be aimed at its arrows


class Menu:
    """`items` is asked afresh each time, so that labels and values are never stale."""

    def __init__(
        self,
        players: Players,
        sound: Sound,
        area: Area,
        items: Callable[[], Sequence[Item]],
        row_height: float = 48,
    ) -> None:
        self.area = FRect(area)
        self.items = items
        self.index = 0
        self._players = players
        self._sound = sound
        self._row_height = row_height
        self._first = 0

    def update(self) -> None:
        items = self.items()
        if not items:
            return
        player = self._players.anyone
        pointer = self._players.state.pointer
        before = self.index = min(self.index, len(items) - 1)
        self.index = (self.index + player.step("menu.up", "menu.down")) % len(items)
        leap = self._rows * player.step("menu.page_up", "menu.page_down") - pointer.wheel
        self.index = max(0, min(len(items) - 1, self.index + leap))
        under = self._row_at(pointer.position, len(items))
        if under is not None and (pointer.moved or pointer.clicked):
            self.index = under
        if self.index != before:
            self._sound.play("menu move")

        item = items[self.index]
        clicked = pointer.clicked and under is not None
        confirmed = clicked or player.pressed("menu.confirm")
        change = player.step("menu.left", "menu.right")
        from_right = self.area.right - pointer.position[0]
        if clicked and item.adjust and (not item.choose or from_right < item.value_width):
            change = 1 if from_right < (item.value_width or self._value_width) / 2 else -1
        if item.adjust and (change or (confirmed and not item.choose)):
            item.adjust(change or 1)
            self._sound.play("menu move")
        elif item.choose and confirmed:
            self._sound.play("menu choose")
            item.choose()

    def draw(self, canvas: Canvas, active: bool = True) -> None:
        items = self.items()
        first = self._scroll(len(items))
        for i, item in enumerate(items[first : first + self._rows]):
            row = FRect(self.area.x, self.area.y + i * self._row_height, self.area.width, 0)
            row.height = self._row_height - 4
            self._draw_row(canvas, item, row, first + i == self.index, active)
        if len(items) > self._rows:
            track = self._rows * self._row_height - 4
            thumb = max(24, track * self._rows / len(items))
            top = self.area.y + (track - thumb) * first / (len(items) - self._rows)
            canvas.rect((self.area.right + 6, self.area.y, 5, track), theme.TRACK, 3)
            canvas.rect((self.area.right + 6, top, 5, thumb), theme.DIM, 3)

    @property
    def _rows(self) -> int:
        return max(1, int(self.area.height / self._row_height))

    @property
    def _value_width(self) -> float:
        return min(300, self.area.width * 0.55)

    def _draw_row(self, canvas: Canvas, item: Item, row: FRect, chosen: bool, active: bool) -> None:
        accent = theme.AMBER if active else theme.DIM
        if chosen:
            canvas.rect(row, theme.fade(accent, 0.18), radius=10)
            canvas.rect((row.x, row.y + 7, 5, row.height - 14), accent, radius=3)
        two_lines = bool(item.detail) and row.height >= 56
        y = row.centery - (11 if two_lines else 0)
        size = theme.LARGE if row.height >= 44 else theme.BODY
        ink = accent if chosen and active else item.color
        room = row.width - 36
        if item.adjust:
            left, right = row.right - (item.value_width or self._value_width), row.right - 16
            arrows = ink if chosen else theme.MUTED
            canvas.polygon(((left, y), (left + 10, y - 7), (left + 10, y + 7)), arrows)
            canvas.polygon(((right, y), (right - 10, y - 7), (right - 10, y + 7)), arrows)
            middle = ((left + right) / 2, y)
            width = right - left - 32
            canvas.text(item.value, middle, theme.BODY, theme.TEXT, anchor="center", width=width)
            room = left - row.x - 28
        elif item.value:
            at = (row.right - 16, y)
            width = self._value_width
            value = canvas.text(
                item.value, at, theme.BODY, theme.DIM, anchor="midright", width=width
            )
            room -= value.width + 12
        canvas.text(item.label, (row.x + 20, y), size, ink, "bold", width=room)
        if two_lines:
            canvas.text(item.detail, (row.x + 20, y + 25), theme.SMALL, theme.DIM, width=row.w - 36)

    def _scroll(self, count: int) -> int:
        first = min(max(self._first, self.index - self._rows + 1), self.index)
        self._first = max(0, min(first, count - self._rows))
        return self._first

    def _row_at(self, point: tuple[float, float], count: int) -> int | None:
        row = int((point[1] - self.area.y) // self._row_height)
        inside = self.area.collidepoint(point) and row < self._rows
        return self._first + row if inside and self._first + row < count else None


def cycle(options: Sequence[T], current: T, step: int) -> T:
    """Return the option `step` places on from `current`, going round."""
    index = options.index(current) + step if current in options else 0
    return options[index % len(options)]


def option(label: str, owner: object, field: str, names: Mapping[T, str], about: str = "") -> Item:
    """Return a row that steps one of `owner`'s fields through the keys of `names`."""
    now = getattr(owner, field)

    def adjust(step: int) -> None:
        setattr(owner, field, cycle(list(names), now, step))

    return Item(label, value=names.get(now, "?"), adjust=adjust, detail=about)
