"""One training fight, update by update: the sum on the right, the credit's trail on the board."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.settings import Settings
from game.squad.files import shipped_trained
from game.squad.four_actions.brain import ActionBrain
from game.squad.four_actions.inspection import Credit, Update, UpdateLog, record_updates
from game.tactics import Tile
from game.ui.core import App, Scene
from game.ui.core.kit import Canvas, Color, Column, Key, Still, cycle, theme, widgets
from game.ui.tactics.board import Animation, Grid, between, draw_units, floor, marks
from game.ui.tactics.lab.page import Page
from game.ui.tactics.style import TEAM_COLORS, signed

BODY = FRect(0, 70, 1280, 600)  # between the tabs and the hints
BOARD = FRect(22, 84, 704, 528)
TIMELINE = FRect(130, 626, 600, 38)
PANEL = FRect(748, 78, 516, 586)
LISTED = 6  # credits
HOP = 26  # ticks that the credit takes from one decision to the one before
TELLING_TRAIL = 5  # decisions


class UpdateView(Scene):
    """The updates of a squad's next training fight, which is played on a copy of the squad."""

    def open(self, brain: ActionBrain, skipped: int = 0) -> None:
        """Open on a large TD error with a trail behind it, since that shows the most."""
        self._brain = brain
        self._skipped = skipped
        self._still = Still()
        self.log = record_updates(brain, skipped)
        self.show(max(self.log.updates, key=_interest))

    def show(self, update: Update) -> None:
        self.shown = update
        self.age = 0
        self._grid = Grid(update.view.board, BOARD)
        self.of_unit = [other for other in self.log.updates if other.unit == update.unit]
        self.index = self.of_unit.index(update)
        self.app.sound.play("menu move")

    def keys(self) -> Sequence[Key]:
        return [
            Key("menu.left menu.right", "update", step=self._other_update, repeats=True),
            Key("menu.up menu.down", "unit", step=self._other_unit, repeats=True),
            Key("menu.confirm", "another fight", lambda: self.open(self._brain, self._skipped + 1)),
        ]

    def _other_update(self, step: int) -> None:
        self.show(self.of_unit[(self.index + step) % len(self.of_unit)])

    def _other_unit(self, step: int) -> None:
        updates = self.log.updates
        unit = cycle(sorted({update.unit for update in updates}), self.shown.unit, step)
        self.show(max((update for update in updates if update.unit == unit), key=_interest))

    def update(self) -> None:
        self.age += 1
        pointer = self.app.players.state.pointer
        if pointer.wheel:
            self._other_update(-pointer.wheel)
        for number, box in enumerate(timeline(len(self.of_unit))):
            if pointer.clicked and box.collidepoint(pointer.position):
                self._other_update(number - self.index)

    def draw(self, canvas: Canvas) -> None:
        self._still.draw(canvas, BODY, self.shown, lambda: self._paint(canvas))
        draw_flow(canvas, self._grid, self.shown, self.age)

    def _paint(self, canvas: Canvas) -> None:
        draw_trail(canvas, self._grid, self.shown, self.app.settings)
        draw_timeline(canvas, self.of_unit, self.index)
        draw_sum(canvas, self.log, self.shown)


class UpdatePage(UpdateView, Page):
    """The updates of the squad in the lab."""

    title = "One update"

    def enter(self) -> None:
        self.open(self.four_action_brain)


class UpdateScreen(UpdateView):
    """The updates of the shipped squad, on a screen of their own."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.open(shipped_trained())

    def keys(self) -> Sequence[Key]:
        return [*super().keys(), self.back()]

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop()
        name = canvas.text("One update", (24, 38), theme.HEADING, weight="black")
        words = "How the trained squad learns from one decision: SARSA(λ)"
        canvas.text(words, (name.right + 20, 44), color=theme.DIM)
        super().draw(canvas)


def _interest(update: Update) -> tuple[int, bool, float]:
    places = len({credit.tile for credit in update.credits[:TELLING_TRAIL]})
    return places, update.view.units[update.unit].alive, abs(update.error)


def timeline(count: int) -> list[FRect]:
    width = min(60, TIMELINE.width / count)
    return [FRect(TIMELINE.x + i * width, TIMELINE.y, width - 3, TIMELINE.h) for i in range(count)]


def draw_timeline(canvas: Canvas, updates: Sequence[Update], index: int) -> None:
    """Draw one box for each of the unit's updates, with its error as a bar up or down."""
    canvas.text("Its errors", (BOARD.x, TIMELINE.centery), theme.SMALL, theme.DIM)
    largest = max(abs(update.error) for update in updates) or 1
    for number, (update, box) in enumerate(zip(updates, timeline(len(updates)), strict=True)):
        canvas.rect(box, theme.TRACK, radius=6)
        height = max(1.5, abs(update.error) / largest * (box.height / 2 - 4))
        top = box.centery - height if update.error > 0 else box.centery
        canvas.rect((box.x + box.w * 0.2, top, box.w * 0.6, height), _mood(update.error))
        if number == index:
            canvas.rect(box, theme.TEXT, radius=6, border=2)


def draw_trail(canvas: Canvas, grid: Grid, update: Update, settings: Settings) -> None:
    """Draw every earlier decision, where it was made, as bright as its trace."""
    view = update.view
    color = _mood(update.error)
    with canvas.clipped(grid.box):
        floor.paint(canvas, grid, view)
        stops = [grid.center(tile) for tile in _stops(update)]
        for number, credit in reversed(list(enumerate(update.credits))):
            ink = _faded(color, credit)
            strength = credit.relevance**0.5
            canvas.line(stops[number], stops[number + 1], ink, grid.side * (0.04 + 0.14 * strength))
            canvas.glow(stops[number + 1], grid.side * 1.3, color, strength)
            canvas.circle(stops[number + 1], grid.side * 0.28, ink)
        draw_units(canvas, grid, Animation(view), settings, active=update.unit)
        _number_stops(canvas, grid, update)


def draw_flow(canvas: Canvas, grid: Grid, update: Update, age: int) -> None:
    """Draw a spark that runs back along the trail, dwindling as the credit does."""
    hops = min(len(update.credits), LISTED)
    hop, share = divmod(age % (HOP * (hops + 1)), HOP)
    if hop < hops:
        stops = _stops(update)
        strength = update.credits[hop].relevance ** 0.4
        at = grid.center(between(stops[hop], stops[hop + 1], share / HOP))
        with canvas.clipped(grid.box):
            canvas.glow(at, grid.side * 0.7, theme.WHITE, strength * 0.8)
            canvas.circle(at, grid.side * (0.05 + 0.1 * strength), theme.WHITE)


def _stops(update: Update) -> list[Tile]:
    return [update.view.units[update.unit].tile, *(credit.tile for credit in update.credits)]


def _number_stops(canvas: Canvas, grid: Grid, update: Update) -> None:
    """Number the decisions as the panel does. Those made on one tile share a label."""
    listed = list(enumerate(update.credits[:LISTED], start=1))
    for tile in {credit.tile for _, credit in listed}:
        text = ",".join(str(number) for number, credit in listed if credit.tile == tile)
        at = grid.center(tile, 1.3 if update.view.unit_at(tile) else 0)
        marks.outlined(canvas, text, at, 22, theme.TEXT)


def draw_sum(canvas: Canvas, log: UpdateLog, update: Update) -> None:
    column = Column.panel(canvas, PANEL)
    unit = update.view.units[update.unit]
    color = _mood(update.error)
    title = f"{unit.name} rates its {update.action.label} again"
    column.line(title, 24, TEAM_COLORS[unit.team], "black")
    enemy = "itself" if log.opponent == "self" else f"the {log.opponent} squad"
    column.note(f"Round {update.view.round} of a training fight against {enemy}", lines=1)
    column.room(8)

    future = "Nothing more: the battle is over"
    if update.next_action is not None:
        rating = signed(update.next_rating)
        future = f"What {update.next_action.label} promises: γ {log.sarsa.gamma:g} × {rating}"
    mood = "Better than" if update.error > 0 else "Worse than" if update.error < 0 else "Just as"
    column.pair("The reward since then", signed(update.reward))
    column.pair(future, signed(log.sarsa.gamma * update.next_rating))
    column.pair(f"Less what it expected of {update.action.label}", signed(-update.rating))
    canvas.rect(column.room(10).inflate(0, -8.5), theme.MUTED)
    column.pair(f"= {mood} expected: the error", signed(update.error), color)
    before = signed(update.rating)
    after = signed(update.new_rating)
    change = f"goes from {before} to {after}" if before != after else f"stays near {before}"
    column.words(f"So its rating {change}.")
    column.room(12)
    _draw_credits(column, log, update)


def _draw_credits(column: Column, log: UpdateLog, update: Update) -> None:
    canvas = column.canvas
    x = column.inside.x
    color = _mood(update.error)
    row = column.heading("The credit flows back")
    canvas.text("trace", (x + 372, row.centery), theme.SMALL, theme.DIM, anchor="midright")
    canvas.text("change", row.midright, theme.SMALL, theme.DIM, anchor="midright")
    for number, credit in enumerate(update.credits[:LISTED], start=1):
        right, y = column.room(32).midright
        canvas.circle((x + 13, y), 13, _faded(color, credit))
        marks.outlined(canvas, str(number), (x + 13, y), theme.SMALL, theme.TEXT)
        canvas.text(f"{credit.action.label}, round {credit.round}", (x + 36, y), 20)
        widgets.bar(canvas, (x + 218, y - 5, 106, 10), credit.relevance, color)
        canvas.text(f"{credit.relevance:.2f}", (x + 372, y), 20, anchor="midright")
        canvas.text(signed(credit.change, 4), (right, y), 20, anchor="midright")
    alpha = log.sarsa.alpha
    fading = log.sarsa.gamma * log.sarsa.lam
    rule = f"Change = α {alpha:.2g} × error × trace. Traces fade by γ × λ = {fading:.2g}."
    if (more := len(update.credits) - LISTED) > 0:
        rule += f" Fainter ones not listed: {more}."
    if not math.isclose(update.new_rating - update.rating, update.credits[0].change, abs_tol=1e-4):
        rule += " Similar situations share ratings, so this one gets some of every change."
    column.y = column.inside.bottom - 70
    column.note(rule)


def _mood(error: float) -> Color:
    return theme.GREEN if error >= 0 else theme.RED


def _faded(color: Color, credit: Credit) -> Color:
    return theme.mix(floor.FLOOR, color, 0.2 + 0.8 * credit.relevance**0.5)
