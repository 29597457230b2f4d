"""One real decision, taken apart: the layers, the map, the state, the actions and the reward."""

from game.meetup.examples import open_choice
from game.squad import MapKind, shipped_trained
from game.squad.layers.operational import Action
from game.tactics import Team
from game.ui.core import App, Scene
from game.ui.core.kit import Canvas, Column, theme
from game.ui.meetup.show.chapter import FIGURE, LABEL, MAIN, WORDS, Chapter, Kept, Slide, side_panel
from game.ui.meetup.show.tactics.close_up import CloseUp, draw_turn
from game.ui.tactics.battle.decision_panel import FIRST_VALUES
from game.ui.tactics.battle.screen import BattleScreen
from game.ui.tactics.board import BALANCE, BattleSeries, picture, read_heat_map
from game.ui.tactics.style import ACTION_COLORS, ACTION_MEANINGS, TEAM_COLORS, signed

LAYERS, MAP, STATE, ACTIONS, REWARD = range(5)
ACTION_TICKS = 180  # for which each action is lit in turn


class OneDecision(Chapter):
    title = "One decision"
    slides = (
        Slide("A second game. Three layers decide a turn, and only the last learns.", 10),
        Slide("Influence maps say how hard each team could hit each tile.", 8),
        Slide("Its state is a few readings from such maps, each rounded to a word.", 9),
        Slide("It has four scripted actions. Red tiles are in its target's reach.", 12),
        Slide("Its reward is damage dealt minus damage taken, until its next turn.", 5),
    )

    def __init__(self, app: App, seed: int, kept: Kept) -> None:
        super().__init__(app, seed, kept)
        self.example = example = open_choice(shipped_trained(), seed)
        view, target = example.view, example.why.order.target
        self._plans = {action: example.plan(action) for action in example.why.offered}
        tiles = [target.tile, *(tile for plan in self._plans.values() for tile in plan.route)]
        self._near = CloseUp(view, tiles, MAIN)
        self._far = CloseUp(view, [(0, 0), (view.board.width - 1, view.board.height - 1)], MAIN)
        self._bare = read_heat_map(view, None, Team.BLUE)
        self._balance = read_heat_map(view, BALANCE, Team.BLUE)
        self._reach = read_heat_map(view, MapKind.DAMAGE, target)
        self.series = BattleSeries(example.matchup, app.sound)

    def turn_to(self, slide: int) -> None:
        super().turn_to(slide)
        self.series.carry_on_from(self.example.view)
        self.series.show_map(None)

    @property
    def busy(self) -> bool:
        """Playing on, until it is that unit's turn again or it has fallen."""
        start, now = self.example.view, self.series.display.view
        again = now.turn > start.turn and now.active == start.active
        return self.slide == REWARD and now.units[start.active].alive and not (again or now.over)

    def update(self) -> None:
        if self.busy:
            self.series.update(1.5)
        else:  # a number in mid-air would hang there
            self.series.display.animation.effects.clear()

    def draw(self, canvas: Canvas) -> None:
        draw = self._draw_layers, self._draw_map, self._draw_state, self._draw_actions
        (*draw, self._draw_reward)[self.slide](canvas, side_panel(canvas))

    def _draw_layers(self, canvas: Canvas, column: Column) -> None:
        why = self.example.why
        with self._near.drawn(canvas, self._bare, self.app.settings) as grid:
            picture.draw_aim(canvas, grid, why.unit.tile, why.order.target)
        layers = (
            ("1  Strategy sets the goal", str(why.goal), theme.TEXT),
            ("2  Tactics picks a target", why.order.target.name, TEAM_COLORS[Team.RED]),
            ("3  The unit picks an action", "This is what it learns", theme.AMBER),
        )
        for row, (label, words, color) in enumerate(layers):
            column.y = column.inside.y + 30 + 176 * row
            column.label(label)
            column.words(words, color)

    def _draw_map(self, canvas: Canvas, column: Column) -> None:
        with self._far.drawn(canvas, self._balance, self.app.settings):
            pass  # the map is all there is to see
        for team in Team:
            column.room(30)
            name = team.name.title()
            column.label(f"On {name.lower()} tiles")
            column.words(f"{name} is the stronger", TEAM_COLORS[team])
        column.room(50)
        column.words("Between them lies a front line that nobody drew.")

    def _draw_state(self, canvas: Canvas, column: Column) -> None:
        why = self.example.why
        with self._near.drawn(canvas, self._balance, self.app.settings) as grid:
            picture.draw_aim(canvas, grid, why.unit.tile, why.order.target)
        column.words(why.unit.name, theme.BLUE)
        for seen in why.seen[:FIRST_VALUES]:
            column.pair(seen.label, seen.level_name, theme.AMBER, height=63)
        column.label(f"and {len(why.seen) - FIRST_VALUES} more")

    def _draw_actions(self, canvas: Canvas, column: Column) -> None:
        offered = self.example.why.offered
        lit = offered[self.age // ACTION_TICKS % len(offered)]
        with self._near.drawn(canvas, self._reach, self.app.settings) as grid:
            draw_turn(canvas, grid, self.example.view, self._plans[lit], ACTION_COLORS[lit])
        for action in Action:
            row, color = column.room(135), ACTION_COLORS[action]
            if action is lit:
                canvas.rect(row.inflate(24, -8), color, radius=14)
            inks = (theme.NIGHT, theme.NIGHT) if action is lit else (color, theme.TEXT)
            canvas.text(action.label, (row.x + 4, row.y + 44), WORDS + 6, inks[0], "black")
            canvas.text(
                ACTION_MEANINGS[action], (row.x + 4, row.y + 94), LABEL + 2, inks[1], "bold"
            )

    def _draw_reward(self, canvas: Canvas, column: Column) -> None:
        self.series.draw(canvas, MAIN, self.app.settings)
        taken, dealt = map(self.health_lost, Team)
        column.label("It takes its best rated action")
        column.words(self.example.why.deed, theme.BLUE)
        column.room(30)
        column.pair("Health Red has lost", str(dealt), theme.GREEN, height=76)
        column.pair("Health Blue has lost", str(taken), theme.RED, height=76)
        column.room(30)
        column.label("Reward so far" if self.busy else "Reward")
        column.words(signed(dealt - taken, 0), theme.AMBER, FIGURE + 32)
        team_health = sum(unit.kind.health for unit in self.example.view.units) / len(Team)
        column.label(f"or {signed((dealt - taken) / team_health)} of a team's health")

    def health_lost(self, team: Team) -> int:
        units = zip(self.example.view.units, self.series.display.view.units, strict=True)
        return sum(then.health - now.health for then, now in units if then.team is team)

    def take_over(self) -> Scene:
        """This battle, paused at this decision."""
        battle = BattleScreen(self.app, self.example.matchup, may_save=False)
        battle.carry_on_from(self.example.view)
        battle.series.update(0)
        battle.paused = True
        return battle
