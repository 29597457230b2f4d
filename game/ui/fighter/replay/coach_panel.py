"""The coach's tips, beside a screen's own menu. Choosing one opens its moments in the replay."""

from functools import partial

from pygame import FRect

from game.coach.tips import MOST_TIPS, Tip
from game.fights.debrief import Debrief
from game.ui.core import App
from game.ui.core.kit import Canvas, Item, Key, Menu, theme, widgets
from game.ui.fighter.replay.overlay import TIP_COLORS, remedy_with_keys
from game.ui.fighter.replay.scene import COACH_SECONDS, Replay

HEADING_HEIGHT = 62


class CoachPanel:
    """The list of the coach's tips for one player."""

    def __init__(
        self, app: App, area: FRect, debrief: Debrief, title: str, names_keys: bool = True
    ) -> None:
        self.debrief = debrief
        self.wanted = False  # the cursor is here, or will be once there are tips
        self._app = app
        self._area = area
        self._title = title
        self._names_keys = names_keys
        self._rows = FRect(area.x + 16, area.y + HEADING_HEIGHT, area.width - 32, 0)
        self._row_height = (area.height - HEADING_HEIGHT - 12) // MOST_TIPS
        self._rows.height = self._row_height * MOST_TIPS
        self._menu = Menu(app.players, app.sound, self._rows, self._items, self._row_height)

    @property
    def has_cursor(self) -> bool:
        return self.wanted and bool(self.debrief.coach.tips)

    def think(self) -> None:
        self.debrief.coach.work(COACH_SECONDS)

    def update(self, other: Menu) -> None:
        """Move between the tips and the other menu, by left and right or by the mouse."""
        player = self._app.players.anyone
        pointer = self._app.players.state.pointer
        had_cursor = self.has_cursor
        if step := player.step("menu.left", "menu.right"):
            self.wanted = step > 0
        elif pointer.moved or pointer.clicked:
            self.wanted = self._area.collidepoint(pointer.position)
        if self.has_cursor != had_cursor:
            self._app.sound.play("menu move")
        (self._menu if self.has_cursor else other).update()

    def keys(self) -> list[Key]:
        if not self.debrief.coach.tips:
            return []
        return [Key("menu.left", "menu") if self.has_cursor else Key("menu.right", "tips")]

    def draw(self, canvas: Canvas) -> None:
        coach = self.debrief.coach
        inside = widgets.panel(canvas, self._area, theme.AMBER if self.has_cursor else theme.LINE)
        at = inside.x + 8, inside.y + 18
        canvas.text(self._title, at, theme.LARGE, theme.CYAN, "black", width=inside.width - 16)
        for place, tip in enumerate(coach.tips):
            self._draw_tip(canvas, tip, place)
        text = coach.note if coach.done else "The coach is trying other answers…"
        below = self._rows.inflate(-28, -16).move(0, len(coach.tips) * self._row_height)
        canvas.paragraph(text, below, 24, theme.TEXT if coach.tips else theme.DIM)

    def _items(self) -> list[Item]:
        return [Item(tip.headline, partial(self._open, tip)) for tip in self.debrief.coach.tips]

    def _open(self, tip: Tip) -> None:
        self._app.push(Replay(self._app, self.debrief, tip))

    def _draw_tip(self, canvas: Canvas, tip: Tip, place: int) -> None:
        row = FRect(self._rows.topleft, (self._rows.width, self._row_height - 8))
        row.y += place * self._row_height
        chosen = self.has_cursor and place == self._menu.index
        canvas.rect(row, theme.fade(theme.AMBER, 0.18) if chosen else theme.NIGHT, radius=10)
        canvas.rect((row.x, row.y + 10, 5, row.height - 20), TIP_COLORS[place], radius=3)
        x = row.x + 20
        width = row.width - 36
        step = (row.height - 12) / 4
        remedy = remedy_with_keys(self._app.players, tip) if self._names_keys else tip.remedy
        lines = (
            (tip.headline, 24, theme.AMBER if chosen else theme.TEXT),
            (f"It cost you {tip.price}.", theme.BODY, TIP_COLORS[place]),
            (remedy, 24, theme.GREEN),
        )
        for i, (text, size, color) in enumerate(lines):
            canvas.text(text, (x, row.y + 6 + (i + 0.5) * step), size, color, "bold", width=width)
        at = x, row.y + 6 + 3.5 * step
        canvas.text(f"That {tip.evidence}.", at, theme.SMALL, theme.DIM, width=width)
