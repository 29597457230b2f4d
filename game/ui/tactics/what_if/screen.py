"""What if? Walls, units and classes can be changed, and the maps and the next decision follow."""

import contextlib
from collections.abc import Callable, Iterator, Sequence

from game.battles.matchup import Matchup
from game.battles.what_if import Position, WhatIf
from game.squad import MapKind
from game.tactics import BattleView, Tile, UnitClass
from game.tactics.editing import EditError
from game.ui.core import App, ask
from game.ui.core.kit import Canvas, Column, theme
from game.ui.core.kit.hints import CHANGE, CHOOSE, Key
from game.ui.core.name_entry import NameEntry
from game.ui.tactics.battle import commentary
from game.ui.tactics.battle.board_screen import BoardScreen
from game.ui.tactics.battle.commander import Cursor
from game.ui.tactics.board import Animation, Floor, Grid, between, marks, picture
from game.ui.tactics.board.heat_map import LEARNED, HeatMap
from game.ui.tactics.style import NARROW_BOARD, SIDE, percent, sentence
from game.ui.tactics.what_if import class_form


class WhatIfScreen(BoardScreen):
    """The screen on which a paused battle is edited, to see what the squads would do."""

    def __init__(
        self,
        app: App,
        matchup: Matchup,
        view: BattleView,
        play_on: Callable[[Position], object],
        layer: MapKind | None = LEARNED,
        may_save: bool = True,
    ) -> None:
        """`play_on` gets the edited battle, after this screen has closed."""
        super().__init__(app, layer, may_save)
        self.what_if = WhatIf(view, matchup)
        self.cursor.tile = view.me.tile
        self.form = class_form.ClassForm(app, self.what_if, self._set_number)
        self.carried: int | None = None  # the unit that follows the cursor
        self.heat = HeatMap(view)
        self._painting: bool | None = None  # walls, or floor, for as long as the button is held
        self._by_mouse = False
        self._play_on = play_on
        self._floor = Floor()
        self._follow_edits()

    @property
    def grid(self) -> Grid:
        return Grid(self.what_if.view.board, NARROW_BOARD)

    def keys(self) -> Sequence[Key]:
        def key(action: str, words: str, do: Callable[[], object]) -> Key:
            def let_go_and_do() -> None:
                self.carried = self._painting = None
                do()

            return Key(action, words, let_go_and_do)

        on_form = self.form.focused
        use = Key("editing.use", self._use_word())
        return [
            *((CHOOSE, CHANGE) if on_form else (Cursor.KEY, use)),
            key("editing.numbers", "board" if on_form else "class", self._switch_focus),
            key("editing.pass_turn", "" if on_form else "whose turn", self._pass_turn),
            key("editing.play", "play on", self.play_on),
            key("editing.undo", "undo", self._undo)._replace(right_click=True),
            *([key("editing.save", "save", self._save)] if self.may_save else []),
            *self.map_keys(),
            key("menu.back", "back", self.go_back),
        ]

    def update(self) -> None:
        pointer = self.app.players.state.pointer
        if pointer.moved or pointer.clicked:
            on_form = class_form.PANEL.collidepoint(pointer.position)
            self.form.focused = on_form and self.carried is None and self._painting is None
        if self.form.focused:
            self.form.rows.update()
        else:
            self._edit_board()
        self._follow_edits()

    def _edit_board(self) -> None:
        pointer = self.app.players.state.pointer
        view = self.what_if.view
        before = self.cursor.tile
        clicked = self.cursor.update(self.grid, view, can_leave=False)
        tile = self.cursor.tile or view.me.tile
        if clicked or self.player.pressed("editing.use"):
            self._by_mouse = clicked
            self._use(tile)
        elif before and tile != before:
            for crossed in [tile] if self._painting is None else _line(before, tile):
                self._drag(crossed)
        if not (pointer.held if self._by_mouse else self.player.held("editing.use")):
            self._painting = None
            if self._by_mouse:  # a key or a pad carries a unit until the next press
                self.carried = None

    def _use(self, tile: Tile) -> None:
        view = self.what_if.view
        if self.carried is not None:
            self._drag(tile)
            if self.what_if.view.units[self.carried].tile == tile:
                self.carried = None
            return
        self.what_if.begin_stroke()
        if unit := view.unit_at(tile):
            self.carried = unit.id
            self.form.unit = unit.id
            self.app.sound.play("menu choose")
        else:
            self._painting = tile not in view.board.walls
            self._drag(tile)

    def _drag(self, tile: Tile) -> None:
        with self._editing():
            if self.carried is not None:
                self.what_if.move(self.carried, tile)
            elif self._painting is not None:
                self.what_if.set_wall(tile, self._painting)

    @contextlib.contextmanager
    def _editing(self) -> Iterator[None]:
        before = self.what_if.now
        try:
            yield
        except EditError as error:
            self.app.sound.play("refuse")
            self.app.notices.toast(sentence(str(error)))
        if self.what_if.now is not before:
            self.app.sound.play("step")
            self.app.notices.toast_text = ""  # an earlier refusal no longer holds

    def _set_number(self, kind: UnitClass, number: str, value: int) -> None:
        with self._editing():
            self.what_if.begin_stroke()
            self.what_if.set_number(kind, number, value)

    def _switch_focus(self) -> None:
        self.form.focused = not self.form.focused
        if self.form.focused and (unit := self.cursor.unit(self.what_if.view)):
            self.form.unit = unit.id

    def _pass_turn(self) -> None:
        """Pass the turn to the unit under the cursor, or else to the next."""
        view = self.what_if.view
        unit = self.cursor.unit(view)
        if unit is None or unit.id == view.active:
            unit = commentary.turn_order(view.units, view.active)[1]
            self.cursor.tile = unit.tile
        with self._editing():
            self.what_if.begin_stroke()
            self.what_if.pass_turn(unit.id)
        self.form.unit = unit.id

    def _undo(self) -> None:
        with self._editing():
            self.what_if.undo()

    def _save(self) -> None:
        def save(name: str) -> None:
            what = "map and classes" if len(self.what_if.save(name)) > 1 else "map"
            self.app.sound.play("reveal")
            self.app.notices.toast(
                f"Saved the {what} as {name}, for the tactics menu and the commands."
            )

        self.app.push(NameEntry(self.app, "Name this game", save))

    def play_on(self) -> None:
        self.close()
        self._play_on(self.what_if.now)

    def go_back(self) -> None:
        pointer = self.app.players.state.pointer
        if self.form.focused and not class_form.PANEL.collidepoint(pointer.position):
            self.form.focused = False
        elif self.what_if.changed:
            answers = ("Play on with them", self.play_on), ("Go on editing", None)
            leave = "Leave without them", self.close
            ask(self.app, "Keep your changes?", "", *answers, leave)
        else:
            self.close()

    def _follow_edits(self) -> None:
        now = self.what_if.now
        subject = self.subject(now.view, self.cursor.unit(now.view))
        self.heat = self.heat.updated(now.matchup, now.decision, self.layer, subject)
        self.follow_chance(now.decision.chance)

    def draw(self, canvas: Canvas) -> None:
        now = self.what_if.now
        column = Column(canvas, SIDE.inflate(-60, -32))
        canvas.rect(SIDE, theme.PANEL)
        column.line("What if?", 44, theme.AMBER, "black")
        column.note(
            "Drag a unit, paint or clear walls, or change a class. The squad decides again."
        )
        if self.what_if.changed:
            column.room(12)
            column.title(f"Blue had {percent(self.what_if.original.decision.chance)}%", theme.BLUE)
        self.form.draw(canvas)
        with canvas.clipped(NARROW_BOARD):
            self._draw_board(canvas, now)
        self.draw_top(canvas, NARROW_BOARD, now.matchup.names, now.view.units)
        advised = now.view.me.team in now.matchup.people
        status = "The tactician's choice" if advised else f"Round {now.view.round}"
        self.draw_foot(canvas, NARROW_BOARD.width, commentary.deed(now.decision), self.heat, status)

    def _draw_board(self, canvas: Canvas, now: Position) -> None:
        grid = self.grid
        view = now.view
        plan = now.decision.plan
        still = Animation(now.view)
        tile = None if self.form.focused else self.cursor.tile
        self._floor.draw(canvas, grid, view, self.heat)
        picture.draw_plan(canvas, grid, view, plan, theme.TEXT)
        for changed in view.board.walls ^ self.what_if.original.view.board.walls:
            marks.outline(canvas, grid, changed, theme.AMBER)
        if tile:
            marks.outline(canvas, grid, tile, theme.WHITE)
        if self.carried is not None:
            canvas.glow(grid.center(view.units[self.carried].tile), grid.tall, theme.AMBER, 0.8)
        picture.draw_units(canvas, grid, still, self.app.settings, view.active)
        picture.draw_number(canvas, grid, still, self.heat, tile, plan)
        picture.draw_losses(canvas, grid, still, plan)

    def _use_word(self) -> str:
        if self.carried is not None:
            return "put down"
        if self.cursor.unit(self.what_if.view):
            return "pick up"
        return "clear" if self.cursor.tile in self.what_if.view.board.walls else "wall"


def _line(start: Tile, end: Tile) -> list[Tile]:
    """Return the tiles after `start`: a quick mouse skips some between two ticks."""
    steps = max(abs(end[0] - start[0]), abs(end[1] - start[1]))
    places = (between(start, end, step / steps) for step in range(1, steps + 1))
    return [(round(x), round(y)) for x, y in places]
