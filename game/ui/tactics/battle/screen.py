"""Two squads fight battle after battle. Either of them may be a person."""

from collections.abc import Sequence

from pygame import FRect

from game.battles.matchup import Matchup
from game.battles.what_if import Position
from game.squad.layers.operational import KINDS
from game.tactics import CLOSES_IN_ROUND, BattleView, Team
from game.ui.core import App, ask
from game.ui.core.kit import Canvas, Key, hints_only, keys_for, theme
from game.ui.core.sound import Tune
from game.ui.tactics.battle import commentary, layers_strip, orders_view
from game.ui.tactics.battle.board_screen import BoardScreen
from game.ui.tactics.battle.closer_look import CloserLook
from game.ui.tactics.battle.commander import Commander
from game.ui.tactics.battle.decision_panel import DecisionPanel, draw_page, value_boxes
from game.ui.tactics.battle.review import ReviewScreen
from game.ui.tactics.board import LEARNED, BattleSeries, Floor, marks, picture
from game.ui.tactics.board.heat_map import DANGER
from game.ui.tactics.board.spotlight import article_values
from game.ui.tactics.lab.update_page import UpdateScreen
from game.ui.tactics.style import BOARD, MODE_MEANINGS, NARROW_BOARD, SIDE, STRIP
from game.ui.tactics.what_if.screen import WhatIfScreen

SPEEDS = 0.25, 0.5, 1, 2, 4, 8, 16
ORDER = FRect(NARROW_BOARD.topleft, (NARROW_BOARD.width, 60))
GRACE_TICKS = 20  # after a battle, in which a press meant for it does not skip the result


class BattleScreen(BoardScreen):
    """The screen on which battles are watched or played."""

    has_menu = True  # or else leaving is at once, and nobody is offered the tactician's help

    def __init__(self, app: App, matchup: Matchup, speed: float = 1, may_save: bool = True) -> None:
        super().__init__(app, DANGER if matchup.people else LEARNED, may_save)
        self.series = BattleSeries(matchup, app.sound)
        self.people = matchup.people
        self.commander = Commander(app, self.series)
        self.speed = speed
        self.paused = False
        self.page: int | None = None  # of the numbers, while they are shown
        self.look = CloserLook()
        layered = any(matchup.squad(team).actions == KINDS for team in Team)
        self.has_strip = layered and not self.people
        self._lit_floor = Floor()
        self._last_turn_shown = 0  # while paused, the battle runs until this turn is decided
        self._cursor_turn = 0

    @property
    def tune(self) -> Tune:
        return "closing arena" if self.series.display.view.round >= CLOSES_IN_ROUND else "battle"

    @property
    def board(self) -> FRect:
        top = BOARD.top if self.page is None or self.look.light else ORDER.bottom
        width = BOARD.width if self._page_shown is None else NARROW_BOARD.width
        return FRect(0, top, width, (STRIP.top if self.has_strip else BOARD.bottom) - top)

    @property
    def _page_shown(self) -> int | None:
        """A closer look brings up the first page, which has the values."""
        return 0 if self.look.light else self.page

    def keys(self) -> Sequence[Key]:
        what_if = Key("tactics.what_if", "what if?", self.what_if)
        next_battle = Key("tactics.next", "next battle", self._next_battle)
        speed = Key("tactics.slower tactics.faster", "speed", step=self._change_speed)
        numbers = Key("tactics.details", "numbers", self._turn_page)
        maps = self.map_keys()
        display = self.series.display
        if not self.people:
            pause = Key("tactics.pause", "play" if self.paused else "pause", self._toggle_pause)
            leave = self.back()._replace(actions="tactics.leave")
            keys = [pause, Key("tactics.step", "step", self._step), *self._look_keys()]
            learn = Key("tactics.one_update", "one update", self._show_update)
            if self.look.light:
                back = Key("menu.back tactics.leave", do=self._toggle_pause)
                keys += [numbers, what_if, learn, back, Key("tactics.leave", "watch on")]
                return keys
            keys += [what_if, next_battle, speed, numbers, *maps]
            return [*keys, learn._replace(words=""), self.back(""), leave]
        if display.view.over:
            keys = [
                next_battle,
                Key("orders.confirm", "turning points", self._review, boxes=[self.board]),
            ]
            keys = keys if display.ticks_over > GRACE_TICKS else hints_only(keys)
            keys += [speed._replace(words=""), numbers._replace(words="")]
        elif display.person:
            keys = [Key("orders.finish", "finish it", self._finish)] if self._may_finish else []
            keys += [*self.commander.keys(), speed._replace(words=""), numbers]
        else:
            keys = [speed, numbers]
        leave = Key("tactics.leave", "menu", self._open_menu)
        if not self.has_menu:
            leave = self.back()._replace(actions="tactics.leave")
        return [*keys, what_if, *maps, leave]

    def _look_keys(self) -> list[Key]:
        """Return the keys for a closer look. The cursor has the arrows while it is on the board."""
        if not self.has_strip or (self.cursor.tile and self.cursor.by_keys):
            return []
        keys = [Key("tactics.left tactics.right", "look closer", step=self._look, repeats=True)]
        if self.look.light:
            keys.append(Key("tactics.up tactics.down", step=self._look, repeats=True))
        return keys

    def _look(self, step: int) -> None:
        if why := self.series.display.reasons:
            self.look.step(why, step)
            self._hold()

    def _hold(self) -> None:
        self.paused = True
        self._last_turn_shown = 0
        self.cursor.tile = None
        self.app.sound.play("menu move")

    def _look_by_mouse(self) -> None:
        """Let a click choose an action or a value. From then on, pointing is enough."""
        why = self.series.display.reasons
        pointer = self.app.players.state.pointer
        if not (why and (pointer.clicked or (pointer.moved and self.look.light))):
            return
        boxes = layers_strip.action_boxes(STRIP)
        if self._page_shown == 0:
            boxes += value_boxes(len(article_values(why)))
        for number, box in enumerate(boxes):
            if box.collidepoint(pointer.position) and number != self.look.number:
                self.look.choose(why, number)
                self._hold()

    def _show_update(self) -> None:
        self.app.push(UpdateScreen(self.app))

    def update(self) -> None:
        display = self.series.display
        grid = self.series.grid(self.board)
        if self.has_strip:
            self._look_by_mouse()
        can_leave = not display.person
        clicked = not self.look.light and self.cursor.update(grid, display.view, can_leave)
        if clicked and display.waiting:
            self.commander.aim(self.cursor.tile)
            self.commander.confirm()
        self._show_map()  # a tick behind, so that no frame has both to decide and to paint a map
        self._run()
        self.look.follow(self.series.display.reasons)
        if self.series.display.waiting:
            self._begin_turn()
            self.commander.aim(self.cursor.tile)
        self.follow_chance(self.series.display.log.turns[-1].chance)

    @property
    def _may_finish(self) -> bool:
        return self.has_menu and self.series.display.waiting and self.series.display.decided

    def _finish(self) -> None:
        self.series.display.finish(self.series.matchup)

    def _run(self) -> None:
        series = self.series
        display = self.series.display
        stepping = display.turn < self._last_turn_shown and not series.finished
        if not self.paused or stepping:
            series.update(max(1, self.speed) if display.person else self.speed)
            if display.ticks_over == 1:
                lost = self.people and display.view.winner not in self.people
                self.app.sound.play("lose" if lost else "win")
        if series.finished and not (self.people or self.paused):
            self._next_battle()

    def _review(self) -> None:
        matchup = self.series.matchup
        log = self.series.display.log
        if log.turning_points(self.people):
            self.app.push(
                ReviewScreen(self.app, matchup, log, self.carry_on_from, self._next_battle)
            )
        else:  # it was over before their first turn
            self._next_battle()

    def what_if(self) -> None:
        """Open the editor at the start of the turn on show, so that it questions this decision."""
        matchup = self.series.matchup
        view = self.series.display.decision.start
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
        self.look.close()
        self._begin()

    def _next_battle(self) -> None:
        self.app.fade()
        self.series.next_battle()
        self._begin()

    def _begin(self) -> None:
        self.cursor.tile = None
        self._cursor_turn = 0
        self._last_turn_shown = 1
        self.commander.aim(None)

    def _begin_turn(self) -> None:
        view = self.series.display.view
        if view.turn != self._cursor_turn:
            self.cursor.tile = view.me.tile
            self._cursor_turn = view.turn
            self.app.sound.play("menu move")

    def _show_map(self) -> None:
        display = self.series.display
        layer = None if display.view.over else self.layer
        if layer is DANGER and self.people and not display.person:
            return  # the person's map stays up through the other side's turn
        pointed = self.cursor.unit(display.view) if display.person or not self.people else None
        self.series.show_map(layer, self.subject(display.decision.start, pointed))

    def _open_menu(self) -> None:
        finish = [("Let the tactician finish", self._finish)] if self._may_finish else []
        answers = *finish, ("What if?", self.what_if), ("Next battle", self._next_battle)
        ask(self.app, "Paused", "", ("Carry on", None), *answers, ("Leave", self.close))

    def _turn_page(self) -> None:
        shown = self._page_shown
        page = 0 if shown is None else shown + 1
        self.look.close()
        pages = DecisionPanel(self.series.display.decision, self.series.matchup).pages
        self.page = page if page < len(pages) else None
        self.app.sound.play("menu move")

    def _toggle_pause(self) -> None:
        self.paused = not self.paused
        self._last_turn_shown = 0
        self.look.close()

    def _step(self) -> None:
        self.paused = True
        self._last_turn_shown = self.series.display.turn + 1
        self.series.display.unread = 0
        if self.series.finished:
            self._next_battle()

    def _change_speed(self, change: int) -> None:
        if 0 <= (index := SPEEDS.index(self.speed) + change) < len(SPEEDS):
            self.speed = SPEEDS[index]
            self.app.sound.play("menu move")

    def draw(self, canvas: Canvas) -> None:
        series = self.series
        display = self.series.display
        board = self.board
        light = self.look.light
        page = self._page_shown
        turn = display.decision
        units = light.why.view.units if light else display.animation.units
        if page is not None:
            side = SIDE.move_to(height=STRIP.top) if self.has_strip else SIDE
            self.draw_panel(canvas, side, draw_page, turn, series.matchup, page, self.look.value)
        if light:
            light.draw(canvas, series.grid(board), self._lit_floor, self.app.settings)
        else:
            if page is not None:
                commentary.draw_order(canvas, ORDER, units, turn.start.active)
            self._draw_board(canvas)
        if self.has_strip:
            self.draw_panel(canvas, STRIP, layers_strip.draw_turn, turn, self.look.action)
        self.draw_top(canvas, board, series.matchup.names, units)
        width = STRIP.width if self.has_strip else board.width
        heat = (light or series).heat
        self.draw_foot(canvas, width, self._words(), heat, self._status())

    def _draw_board(self, canvas: Canvas) -> None:
        series = self.series
        display = self.series.display
        tile = self.cursor.tile
        grid = series.grid(self.board)
        view = display.view
        tile = None if view.over or (self.people and not display.person) else tile

        plan = self.commander.plan if display.waiting else None

        def under_units() -> None:
            if self.page is not None:
                picture.draw_all_numbers(canvas, grid, series.heat)
            if display.waiting:
                orders_view.draw_plans(canvas, grid, self.commander)
            if tile:
                marks.outline(canvas, grid, tile, theme.WHITE)

        series.draw(canvas, self.board, self.app.settings, under_units)
        with canvas.clipped(self.board):
            picture.draw_number(canvas, grid, display.animation, series.heat, tile, plan)
            if display.waiting:
                orders_view.draw_outcome(canvas, grid, display.animation, self.commander)

    def _words(self) -> commentary.Words:
        display = self.series.display
        players = self.app.players
        asked = self.commander.plan or self.commander.hint
        if light := self.look.light:
            return light.words, light.color
        if self._may_finish and not asked:
            key = keys_for(players, "orders.finish") or keys_for(players, "tactics.leave")
            offer = f"This battle looks decided. Press {key} to let the tactician finish it."
            return offer, theme.AMBER
        if display.waiting and (asked or not display.told):
            return orders_view.outlook(self.commander)
        if self.paused and display.turn:
            return commentary.deed(display.decision)
        if display.told:
            words, color = commentary.deed(display.told)
            is_past = display.told.start.turn != display.decision.start.turn
            return f"Earlier: {words}" if is_past and self.has_strip else words, color
        return ("" if display.person else MODE_MEANINGS[display.view.mode]), theme.TEXT

    def _status(self) -> str:
        series = self.series
        score = self.series.score
        view = self.series.display.view
        parts = ["Paused"] if self.paused else []
        if self.speed != 1:
            parts.append(f"{self.speed:g}×")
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
