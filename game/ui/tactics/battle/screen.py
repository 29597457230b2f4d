"""Two squads fight battle after battle. Either of them may be a person."""

from collections.abc import Sequence

from pygame import FRect

from game.battles.matchup import Matchup
from game.battles.what_if import Position
from game.squad import MapKind
from game.tactics import BattleView, Team
from game.ui.core import App, ask
from game.ui.core.kit import Canvas, Key, hints_only, keys_for, theme
from game.ui.tactics.battle import commentary, orders_view
from game.ui.tactics.battle.board_screen import BoardScreen
from game.ui.tactics.battle.commander import Commander
from game.ui.tactics.battle.decision_panel import DecisionPanel, draw_page
from game.ui.tactics.battle.review import ReviewScreen
from game.ui.tactics.board import BALANCE, LEARNED, BattleSeries, marks, picture
from game.ui.tactics.board.heat_map import DANGER
from game.ui.tactics.style import BOARD, MODE_MEANINGS, NARROW_BOARD, SIDE
from game.ui.tactics.what_if.screen import WhatIfScreen

SPEEDS = 0.25, 0.5, 1, 2, 4, 8, 16
ORDER = FRect(NARROW_BOARD.topleft, (NARROW_BOARD.width, 60))
GRACE_TICKS = 20  # after a battle, in which a press meant for it does not skip the result


class BattleScreen(BoardScreen):
    def __init__(self, app: App, matchup: Matchup, speed: float = 1, may_save: bool = True) -> None:
        super().__init__(app, _first_map(matchup), may_save)
        self.series = BattleSeries(matchup, app.sound)
        self.people = matchup.people
        self.commander = Commander(app, self.series)
        self.speed = speed
        self.paused = False
        self.page: int | None = None  # of the numbers, while they are shown
        self._last_turn_shown = 0  # while paused, the battle runs until this turn is decided
        self._cursor_turn = 0

    @property
    def board(self) -> FRect:
        if self.page is None:
            return BOARD
        return NARROW_BOARD.inflate(0, -ORDER.height).move_to(top=ORDER.bottom)

    def keys(self) -> Sequence[Key]:
        what_if = Key("tactics.what_if", "what if?", self.what_if)
        next_battle = Key("tactics.next", "next battle", self._next_battle)
        speed = Key("tactics.slower tactics.faster", "speed", step=self._change_speed)
        numbers = Key("tactics.details", "numbers", self._turn_page)
        maps, display = self.map_keys(), self.series.display
        if not self.people:
            pause = Key("tactics.pause", "play" if self.paused else "pause", self._toggle_pause)
            leave = self.back()._replace(actions="tactics.leave")
            keys = [pause, Key("tactics.step", "step", self._step), what_if, next_battle]
            return [*keys, speed, numbers, *maps, self.back(""), leave]
        if display.view.over:
            keys = [
                next_battle,
                Key("orders.confirm", "turning points", self._review, boxes=[self.board]),
            ]
            keys = keys if display.ticks_over > GRACE_TICKS else hints_only(keys)
            keys += [speed._replace(words=""), numbers._replace(words="")]
        elif display.person:
            keys = [Key("orders.finish", "finish it", self._finish)] * self._may_finish
            keys += [*self.commander.keys(), speed._replace(words=""), numbers]
        else:
            keys = [speed, numbers]
        return [*keys, what_if, *maps, Key("tactics.leave", "menu", self._open_menu)]

    def update(self) -> None:
        display, grid = self.series.display, self.series.grid(self.board)
        if self.cursor.update(grid, display.view, can_leave=not display.person) and display.waiting:
            self.commander.aim(self.cursor.tile)
            self.commander.confirm()
        self._show_map()  # a tick behind, so that no frame has both to decide and to paint a map
        self._run()
        if self.series.display.waiting:
            self._begin_turn()
            self.commander.aim(self.cursor.tile)
        self.follow_chance(self.series.display.log.turns[-1].chance)

    @property
    def _may_finish(self) -> bool:
        return self.series.display.waiting and self.series.display.decided

    def _finish(self) -> None:
        self.series.display.finish(self.series.matchup)

    def _run(self) -> None:
        series, display = self.series, self.series.display
        stepping = display.turn < self._last_turn_shown and not series.finished
        if not self.paused or stepping:
            series.update(max(1, self.speed) if display.person else self.speed)
            if display.ticks_over == 1:
                lost = self.people and display.view.winner not in self.people
                self.app.sound.play("lose" if lost else "win")
        if series.finished and not (self.people or self.paused):
            self._next_battle()

    def _review(self) -> None:
        matchup, log = self.series.matchup, self.series.display.log
        if log.turning_points(self.people):
            self.app.push(
                ReviewScreen(self.app, matchup, log, self.carry_on_from, self._next_battle)
            )
        else:  # it was over before their first turn
            self._next_battle()

    def what_if(self) -> None:
        """From the start of the turn on show, so that it is this decision that is questioned."""
        matchup, view = self.series.matchup, self.series.display.decision.start
        editor = WhatIfScreen(self.app, matchup, view, self.play_edited, self.layer, self.may_save)
        self.app.push(editor)

    def play_edited(self, position: Position) -> None:
        self.series.matchup = position.matchup
        self.carry_on_from(position.view)

    def skip_to_first_blow(self) -> None:
        self.series.skip_to_first_blow()
        self._begin()

    def carry_on_from(self, view: BattleView) -> None:
        self.series.carry_on_from(view)
        self.paused = False
        self._begin()

    def _next_battle(self) -> None:
        self.app.fade()
        self.series.next_battle()
        self._begin()

    def _begin(self) -> None:
        self.cursor.tile, self._cursor_turn, self._last_turn_shown = None, 0, 1
        self.commander.aim(None)

    def _begin_turn(self) -> None:
        view = self.series.display.view
        if view.turn != self._cursor_turn:
            self.cursor.tile, self._cursor_turn = view.me.tile, view.turn
            self.app.sound.play("menu move")

    def _show_map(self) -> None:
        display = self.series.display
        layer = None if display.view.over else self.layer
        if layer is DANGER and self.people and not display.person:
            return  # the person's map stays up through the other side's turn
        pointed = self.cursor.unit(display.view) if display.person or not self.people else None
        self.series.show_map(layer, self.subject(display.decision.start, pointed))

    def _open_menu(self) -> None:
        finish = [("Let the tactician finish", self._finish)] * self._may_finish
        answers = *finish, ("What if?", self.what_if), ("Next battle", self._next_battle)
        ask(self.app, "Paused", "", ("Carry on", None), *answers, ("Leave", self.close))

    def _turn_page(self) -> None:
        page = 0 if self.page is None else self.page + 1
        pages = DecisionPanel(self.series.display.decision, self.series.matchup).pages
        self.page = page if page < len(pages) else None
        self.app.sound.play("menu move")

    def _toggle_pause(self) -> None:
        self.paused, self._last_turn_shown = not self.paused, 0

    def _step(self) -> None:
        self.paused, self._last_turn_shown = True, self.series.display.turn + 1
        self.series.display.unread = 0
        if self.series.finished:
            self._next_battle()

    def _change_speed(self, change: int) -> None:
        if 0 <= (index := SPEEDS.index(self.speed) + change) < len(SPEEDS):
            self.speed = SPEEDS[index]
            self.app.sound.play("menu move")

    def draw(self, canvas: Canvas) -> None:
        series, display, board = self.series, self.series.display, self.board
        if self.page is not None:
            self.draw_panel(canvas, SIDE, draw_page, display.decision, series.matchup, self.page)
            units, active = display.animation.units, display.decision.start.active
            commentary.draw_order(canvas, ORDER, units, active)
        self._draw_board(canvas)
        self.draw_top(canvas, board, series.matchup.names, display.animation.units)
        self.draw_foot(canvas, board, self._words(), series.heat, self._status())

    def _draw_board(self, canvas: Canvas) -> None:
        series, display, tile = self.series, self.series.display, self.cursor.tile
        grid, view = series.grid(self.board), display.view
        tile = None if view.over or (self.people and not display.person) else tile

        def under_units() -> None:
            if self.page is not None:
                picture.draw_all_numbers(canvas, grid, series.heat)
            if display.waiting:
                orders_view.draw_plans(canvas, grid, self.commander)
            if tile:
                marks.outline(canvas, grid, tile, theme.WHITE)

        series.draw(canvas, self.board, self.app.settings, under_units)
        with canvas.clipped(self.board):
            picture.draw_number(canvas, grid, display.animation, series.heat, tile)
            if display.waiting:
                orders_view.draw_outcome(canvas, grid, display.animation, self.commander)

    def _words(self) -> commentary.Words:
        display, players = self.series.display, self.app.players
        asked = self.commander.plan or self.commander.hint
        if self._may_finish and not asked:
            key = keys_for(players, "orders.finish") or keys_for(players, "tactics.leave")
            offer = f"This battle looks decided. Press {key} to let the tactician finish it."
            return offer, theme.AMBER
        if display.waiting and (asked or not display.told):
            return orders_view.outlook(self.commander)
        if self.paused and display.turn:
            return commentary.deed(display.decision)
        if display.told:
            return commentary.deed(display.told)
        return MODE_MEANINGS[display.view.mode] * (not display.person), theme.TEXT

    def _status(self) -> str:
        series, score, view = self.series, self.series.score, self.series.display.view
        parts = ["Paused"] * self.paused + [f"{self.speed:g}×"] * (self.speed != 1)
        if series.display.person:
            parts.append(
                f"You have {view.me.points} points, and an attack costs {view.me.kind.cost}"
            )
        parts.append(f"Round {view.round}")
        if series.number:
            draws = f", {score[None]} even" if score[None] else ""
            parts.append(
                f"Battle {series.number + 1}, wins {score[Team.BLUE]} : {score[Team.RED]}{draws}"
            )
        return " · ".join(parts)


def _first_map(matchup: Matchup) -> MapKind:
    if matchup.people:
        return DANGER
    return LEARNED if matchup.blue.tactician or matchup.red.tactician else BALANCE
