"""What the squad does as its health and its danger vary."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from game.squad.four_actions.inspection import Cell, PolicyGrid, policy_grid
from game.squad.layers.operational import Action
from game.ui.core.kit import Bar, Canvas, Column, Key, Still, bars, theme
from game.ui.tactics.lab.page import Page
from game.ui.tactics.style import ACTION_COLORS, ACTION_MEANINGS

GRIDS = FRect(128, 128, 504, 320), FRect(756, 128, 504, 320)  # the target out of reach, and in it
ABOVE_DETAIL = FRect(16, 80, 1248, 424)
DETAIL = FRect(16, 514, 1248, 150)
REFRESH = 120  # ticks

Place = tuple[int, int]  # a column, counted on through both grids, and a row from the top


class PolicyPage(Page):
    """The page that shows which action the squad prefers at each health and danger."""

    title = "Policy"
    place: Place = 0, 0

    def enter(self) -> None:
        self.brain = self.four_action_brain
        self.grids = [policy_grid(self.brain, in_reach) for in_reach in (False, True)]
        self._age = 0
        self._still = Still()
        self._move(0, 0)

    def update(self) -> None:
        self._age += 1
        if self._age > REFRESH and self.brain is not self.runs.brain:
            self.enter()
        pointer = self.app.players.state.pointer
        if pointer.moved or pointer.clicked:
            for (x, y), box, _ in self._cells():
                if box.collidepoint(pointer.position) and (x, y) != self.place:
                    self.place = x, y
                    self.app.sound.play("menu move")

    def keys(self) -> Sequence[Key]:
        arrows = "menu.up menu.left menu.down menu.right"
        return [Key(arrows, "point", pick=self._point, repeats=True)]

    def _point(self, arrow: int) -> None:
        self._move(*((0, -1), (-1, 0), (0, 1), (1, 0))[arrow])
        self.app.sound.play("menu move")

    def _move(self, dx: int, dy: int) -> None:
        grid = self.grids[0]
        x, y = self.place
        self.place = (x + dx) % (2 * len(grid.danger)), (y + dy) % len(grid.health)

    def _cells(self) -> Iterator[tuple[Place, FRect, Cell]]:
        for half, (grid, area) in enumerate(zip(self.grids, GRIDS, strict=True)):
            width, height = area.width / len(grid.danger), area.height / len(grid.health)
            for y, row in enumerate(reversed(grid.cells)):
                for x, cell in enumerate(row):
                    box = FRect(area.x + x * width, area.y + y * height, width - 5, height - 5)
                    yield (half * len(row) + x, y), box, cell

    def draw(self, canvas: Canvas) -> None:
        self._still.draw(canvas, ABOVE_DETAIL, self.brain, lambda: self._draw_grids(canvas))
        box, cell = next((box, cell) for place, box, cell in self._cells() if place == self.place)
        canvas.rect(box.inflate(4, 4), theme.TEXT, radius=11, border=3)
        self._draw_detail(canvas, cell)

    def _draw_grids(self, canvas: Canvas) -> None:
        titles = "When the target is out of reach", "When it can attack the target"
        for grid, area, title in zip(self.grids, GRIDS, titles, strict=True):
            canvas.text(title, (area.x, 102), theme.LARGE, weight="black")
            _draw_axes(canvas, grid, area)
        for _, box, cell in self._cells():
            _draw_cell(canvas, box, cell)

    def _draw_detail(self, canvas: Canvas, cell: Cell) -> None:
        left, right = Column.panel(canvas, DETAIL).halves(DETAIL.height - 32)
        grid = self.grids[0]
        x, y = self.place
        left.title(f"Health {grid.health[-1 - y]}, danger {grid.danger[x % len(grid.danger)]}")
        if cell.action is None:
            left.words("Training never came here, so the squad has no experience of it.", theme.DIM)
            return
        left.words(
            f"Met {cell.visits:,} times in training. The state has other values too: in "
            f"{cell.shares[cell.action]:.0%} of the latest situations here, it would "
            f"{ACTION_MEANINGS[cell.action]}. On the right is how often each action is best.",
            theme.DIM,
            size=19,
        )
        rows = [
            Bar(action.label, f"{share:.0%}", share, color, chosen=action is cell.action)
            for action, share, color in zip(Action, cell.shares, ACTION_COLORS, strict=True)
        ]
        bars(canvas, right.room(), rows, theme.BODY, label_width=110)


def _draw_axes(canvas: Canvas, grid: PolicyGrid, area: FRect) -> None:
    width, height = area.width / len(grid.danger), area.height / len(grid.health)
    canvas.text("HEALTH", (area.x - 14, 106), theme.SMALL, theme.DIM, "bold", "midright")
    for row, name in enumerate(reversed(grid.health)):
        at = area.x - 14, area.y + (row + 0.5) * height - 2
        canvas.text(name, at, theme.SMALL, theme.DIM, anchor="midright")
    for column, name in enumerate(grid.danger):
        at = area.x + (column + 0.5) * width - 2, area.bottom + 12
        canvas.text(name, at, theme.SMALL, theme.DIM, anchor="center", width=width - 2)
    canvas.text(
        "DANGER →", (area.centerx, area.bottom + 40), theme.SMALL, theme.DIM, "bold", "center"
    )


def _draw_cell(canvas: Canvas, box: FRect, cell: Cell) -> None:
    roomy = box.width > 100
    if cell.action is None:
        canvas.rect(box, theme.LINE, radius=9, border=1.5)
        canvas.text("never met" if roomy else "?", box.center, 18, theme.MUTED, anchor="center")
        return
    color = ACTION_COLORS[cell.action]
    canvas.rect(box, theme.mix(theme.PANEL, color, 0.14 + 0.3 * cell.shares[cell.action]), radius=9)
    name = cell.action.label if roomy else cell.action.label[0]
    canvas.text(name, (box.centerx, box.y + box.h * 0.42), 23, weight="black", anchor="center")
    x = box.x + 9
    width = box.width - 18
    for share, action_color in zip(cell.shares, ACTION_COLORS, strict=True):
        canvas.rect((x, box.y + box.height * 0.78, width * share, box.height * 0.09), action_color)
        x += width * share
