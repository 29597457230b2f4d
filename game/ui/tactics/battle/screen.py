"""Two squads fight battle after battle. Either of them may be a person."""

from collections.abc import Sequence

from pygame import FRect

from game.battles.matchup import Matchup
from game.battles.what_if import Position
from game.squad import MapKind
from game.squad.four_actions.brain import ActionBrain
from game.tactics import BattleView, Team, try_out
from game.ui.core import App, Scene, ask
from game.ui.core.kit import Canvas, Key, Still, hints_only, theme, widgets
from game.ui.tactics.battle import commentary, decision_panel, orders_view
from game.ui.tactics.battle.commander import Commander, Cursor
from game.ui.tactics.battle.map_picker import COLUMN, MapPicker
from game.ui.tactics.battle.review import ReviewScreen
from game.ui.tactics.board import BALANCE, LEARNED, BattleSeries, Layer, marks, picture, scoreboard
from game.ui.tactics.style import BOARD, words_for
from game.ui.tactics.what_if.screen import WhatIfScreen

SPEEDS = 0.25, 0.5, 1, 2, 4, 8, 16
SPEED_BUTTONS = FRect(COLUMN.x, 630, 32, 30), FRect(COLUMN.right - 32, 630, 32, 30)
GRACE_TICKS = 20  # after a battle, in which a press meant for it does not skip the result


class BattleScreen(Scene):
    def __init__(self, app: App, matchup: Matchup, speed: float = 1, may_save: bool = True) -> None:
        super().__init__(app)
        self.series = BattleSeries(matchup, app.sound)
        self.people = matchup.people
        self.commander = Commander(app, matchup, self.series.display)
        self.cursor = Cursor(app.players)
        self.map_picker = MapPicker(app.sound, _first_map(matchup))
        self.scoreboard = scoreboard.Scoreboard()
        self.speed = speed
        self.paused = False
        self.page: int | None = None  # of the numbers, while they take the commentary's place
        self._last_turn_shown = 0  # while paused, the battle runs until this turn is decided
        self._cursor_turn = 0
        self._may_save = may_save
        self._panel = Still()

    def keys(self) -> Sequence[Key]:
        what_if = Key("tactics.what_if", "what if?", self.what_if)
        next_battle = Key("tactics.next", "next battle", self._next_battle)
        speed = Key(
            "tactics.slower tactics.faster", "speed", step=self._change_speed, boxes=SPEED_BUTTONS
        )
        numbers = Key("tactics.details", "numbers", self._turn_page, boxes=[commentary.PANEL])
        maps, display = self.map_picker.keys(), self.series.display
        if not self.people:
            pause = Key("tactics.pause", "play" if self.paused else "pause", self._toggle_pause)
            leave = self.back()._replace(actions="tactics.leave")
            keys = [pause, Key("tactics.step", "step", self._step), what_if, next_battle]
            return [*keys, speed, numbers, *maps, Cursor.KEY, self.back(""), leave]
        if display.view.over:
            keys = [
                next_battle,
                Key("orders.confirm", "turning points", self._review, boxes=[BOARD]),
            ]
            keys = keys if display.ticks_over > GRACE_TICKS else hints_only(keys)
            keys += [speed._replace(words=""), numbers._replace(words="")]
        elif display.person:
            keys = [Cursor.KEY, *self.commander.keys(), speed._replace(words="")]
        else:
            keys = [speed, numbers]
        return [*keys, what_if, *maps, Key("tactics.leave", "menu", self._open_menu)]

    def update(self) -> None:
        display, pointer = self.series.display, self.app.players.state.pointer
        grid = self.series.grid(BOARD)
        self.cursor.update(grid, display.view.me.tile, can_leave=not display.person)
        if display.waiting and pointer.clicked and grid.tile_at(pointer.position):
            self.commander.aim(self.cursor.tile)
            self.commander.confirm()
        self._run()
        if self.series.display.waiting:
            self._begin_turn()
            self.commander.aim(self.cursor.tile)
        self._show_map()
        self.scoreboard.update(self.series.display.log.turns[-1].chance)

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
        display = self.series.display
        view = display.view if display.waiting else display.seen
        matchup, layer = self.series.matchup, self.map_picker.layer
        self.app.push(
            WhatIfScreen(self.app, matchup, view, self.play_edited, layer, self._may_save)
        )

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
        self.commander = Commander(self.app, self.series.matchup, self.series.display)
        self.cursor.tile, self._cursor_turn, self._last_turn_shown = None, 0, 1

    def _begin_turn(self) -> None:
        """The cursor starts on the unit, and the map shows what its enemies threaten."""
        view = self.series.display.view
        if view.turn != self._cursor_turn:
            if not self._cursor_turn or len(self.people) > 1:
                self.map_picker.whose = view.me.team.other
            self.cursor.tile, self._cursor_turn = view.me.tile, view.turn
            self.app.sound.play("menu move")

    def _show_map(self) -> None:
        display = self.series.display
        pointed = self.cursor.unit(display.view)
        if pointed and pointed.team in self.people and pointed.team is display.view.me.team:
            pointed = None  # while giving orders, the enemy's threat matters more
        elif self.people and not display.person:
            pointed = None  # the cursor was only left there
        self.series.show_map(self.map_picker.layer, self.map_picker.subject(display.seen, pointed))

    def _open_menu(self) -> None:
        answers = ("What if?", self.what_if), ("Next battle", self._next_battle)
        ask(self.app, "Paused", "", ("Carry on", None), *answers, ("Leave", self.close))

    def _turn_page(self) -> None:
        page = 0 if self.page is None else self.page + 1
        pages = decision_panel.page_count(self.series.display.explanation, self._brain)
        self.page = page if page < pages else None
        self.app.sound.play("menu move")

    @property
    def _brain(self) -> ActionBrain | None:
        brain = self.series.matchup.squad(self.series.display.seen.me.team).brain
        return brain if isinstance(brain, ActionBrain) else None

    def _toggle_pause(self) -> None:
        self.paused, self._last_turn_shown = not self.paused, 0

    def _step(self) -> None:
        self.paused, self._last_turn_shown = True, self.series.display.turn + 1
        if self.series.finished:
            self._next_battle()

    def _change_speed(self, change: int) -> None:
        if 0 <= (index := SPEEDS.index(self.speed) + change) < len(SPEEDS):
            self.speed = SPEEDS[index]
            self.app.sound.play("menu move")

    def draw(self, canvas: Canvas) -> None:
        series = self.series
        canvas.backdrop()
        self._draw_board(canvas)
        self.scoreboard.draw(canvas, series.matchup.names, series.display.animation.units)
        self._draw_series(canvas)
        self.map_picker.draw(canvas, series.heat, self.cursor.tile)
        shows = self._panel_shows()
        self._panel.draw(canvas, commentary.SIDE, shows, lambda: self._draw_panel(canvas))

    def _draw_board(self, canvas: Canvas) -> None:
        series, grid, settings = self.series, self.series.grid(BOARD), self.app.settings
        view, hint, plan = series.display.view, self.commander.hint, self.commander.plan
        if not series.display.waiting:
            series.draw(canvas, BOARD, settings)
        else:

            def draw_plans() -> None:
                if hint:
                    picture.draw_plan(
                        canvas, grid, view, try_out(view, *hint.commands), theme.GREEN
                    )
                    marks.brackets(canvas, grid.square(hint.tile), theme.GREEN)
                if plan:
                    picture.draw_plan(canvas, grid, view, plan, theme.TEXT)

            series.draw(canvas, BOARD, settings, orders_view.draw_reach, draw_plans)
            if plan:
                orders_view.draw_losses(canvas, grid, view, plan)
        if self.cursor.tile and not view.over:
            marks.brackets(canvas, grid.square(self.cursor.tile), theme.TEXT)

    def _draw_series(self, canvas: Canvas) -> None:
        x, series, score = COLUMN.x + 8, self.series, self.series.score
        canvas.text(f"Round {series.display.view.round}", (x, 26), 28, weight="black")
        canvas.text(f"Battle {series.number + 1}", (x, 54), theme.SMALL, theme.DIM)
        draws = f", {score[None]} even" if score[None] else ""
        wins = f"Wins {score[Team.BLUE]} : {score[Team.RED]}{draws}"
        canvas.text(wins, (x, 76), theme.SMALL, theme.DIM, width=COLUMN.width - 2)
        if self.paused:
            canvas.text("PAUSED", (x, 614), theme.SMALL, theme.AMBER, "bold")
        else:
            widgets.heading(canvas, "Speed", (x, 614))
        for sign, box in zip("−+", SPEED_BUTTONS, strict=True):
            canvas.rect(box, theme.TRACK, radius=8)
            canvas.text(sign, box.center, weight="bold", anchor="center")
        canvas.text(f"{self.speed:g}×", (COLUMN.centerx, 645), weight="bold", anchor="center")

    def _panel_shows(self) -> object:
        display, players = self.series.display, self.app.players
        if display.person:
            hands = orders_view.hovered(players), players.labelling
            return display.view, self.commander.tile, self.commander.hint, hands
        log = display.log
        return display.seen, display.explanation, self.page, log.blows[-1:], len(log.turns)

    def _draw_panel(self, canvas: Canvas) -> None:
        display = self.series.display
        unit, why = display.seen.me, display.explanation
        if why and self.page is not None and not display.person:
            decision_panel.draw_numbers(canvas, unit, why, self._brain, self.page)
            return
        view = display.view if display.person else display.log.turns[-1].end
        commentary.draw_order(canvas, commentary.ORDER, view.units, view.active)
        if display.person:
            orders_view.draw_orders(canvas, self.app.players, view, self.commander)
        else:
            silent = display.turn and unit.team not in self.people
            words = words_for(why, self.series.matchup.name(unit.team)) if why or silent else ""
            commentary.draw_commentary(canvas, unit, words, display.log)


def _first_map(matchup: Matchup) -> Layer:
    if matchup.people:
        return MapKind.DAMAGE
    return LEARNED if matchup.blue.tactician or matchup.red.tactician else BALANCE
