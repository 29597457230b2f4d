"""Learning from reward in a real game: layers, maps, state, actions, and the tactician."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from msgspec import structs
from pygame import FRect

from game.battles.matchup import HUMAN, Matchup
from game.fighter import TICKS_PER_SECOND
from game.meetup.examples import open_choice
from game.squad import MapKind, find_squad
from game.squad.files import blank_brain
from game.squad.layers.operational import Action
from game.squad.maps import life_percent
from game.squad.training import USUAL
from game.squad.worker import FIRST_FIGHTS, LabRun
from game.tactics import Conditions
from game.ui.core import Scene
from game.ui.core.kit import HALL, Canvas, Column, Key, theme, widgets
from game.ui.meetup.show.slide import LABEL, MAIN, PANEL, WORDS, Slide, side_panel
from game.ui.tactics.battle.screen import BattleScreen
from game.ui.tactics.board import BattleSeries, Floor, Grid, marks, read_heat_map
from game.ui.tactics.board.heat_map import HeatMap
from game.ui.tactics.board.spotlight import Spotlight, article_values, light_action, light_value
from game.ui.tactics.lab.first_fights import FirstFights
from game.ui.tactics.style import ACTION_MEANINGS, TEAM_COLORS, amount, signed

STEP_TICKS = 3 * TICKS_PER_SECOND  # for which each row of a panel is lit in turn
BATTLE_SPEED = 0.7  # so that the layers can be read
BOARD = FRect(MAIN.topleft, (MAIN.width, MAIN.height - 100))
NOTE = FRect(MAIN.x, BOARD.bottom + 6, MAIN.width, 94)


class Layers(Slide):
    """The slide that introduces a battle and the layers of a squad's thinking."""

    caption = "A real game, four against four. Three layers decide each turn."
    seconds = 17
    invitation = "play Blue"

    def begin(self) -> None:
        squad = find_squad("trained")
        self.series = BattleSeries(Matchup(squad, squad, Conditions(self.seed)), self.app.sound)
        self.series.skip_to_first_blow()

    def update(self) -> None:
        super().update()
        self.series.play_on(BATTLE_SPEED)

    def draw(self, canvas: Canvas) -> None:
        self.series.draw(canvas, MAIN, self.app.settings)
        for number, (layer, choice, color) in enumerate(self._layers()):
            box = FRect(PANEL.x, PANEL.y + 202 * number, PANEL.width, 168)
            widgets.panel(canvas, box, color)
            canvas.text(layer, (box.centerx, box.y + 32), LABEL, theme.TEXT, "bold", "center")
            size = WORDS if canvas.measure(choice, WORDS, "black") < 800 else LABEL
            area = FRect(box.x + 14, box.y + 58, box.width - 28, 106)
            canvas.paragraph(choice, area, size, color, "black", centered=True)
            if number:
                x, y = box.centerx, box.y - 28
                canvas.polygon([(x - 22, y), (x + 22, y), (x, y + 22)], theme.TEXT)

    def _layers(self) -> list[tuple[str, str, theme.Color]]:
        goal = ""
        target = ""
        deed = ""
        color = theme.TEXT
        if why := self.series.display.reasons:
            goal = str(why.goal)
            target = why.order.target.name
            deed = why.deed
            color = TEAM_COLORS[why.unit.team]
        return [
            ("1  Strategy sets the goal", goal, theme.TEXT),
            ("2  Tactics picks a target", target, theme.AMBER),
            ("3  The unit picks an action", deed, color),
        ]

    def take_over(self) -> Scene:
        matchup = Matchup(HUMAN, find_squad("trained"), Conditions(self.seed))
        return BattleInShow(self.app, matchup, may_save=False)


class BattleInShow(BattleScreen):
    """Leaving it goes straight back to the slide."""

    has_menu = False


class Row(NamedTuple):
    """A line of a slide's panel, and what it lights on the board."""

    name: str
    value: str
    meaning: str
    light: Spotlight


class Decision(Slide):
    """One position, which stands still while each row of the panel is lit in turn."""

    invitation = "step through"
    step_ticks = STEP_TICKS

    def begin(self) -> None:
        self.example = open_choice()
        why = self.example.why
        routes = [self.example.plan(action).route for action in Action]
        x, y = why.order.target.tile
        focus = [(x, y), (x, y + 1), *(tile for route in routes for tile in route)]
        self.grid = Grid(why.view.board, BOARD, focus)
        self.rows = self.make_rows()
        self.lit = 0
        self._floor = Floor()

    @abstractmethod
    def make_rows(self) -> list[Row]: ...

    def row_at(self, step: int) -> int:
        """Return the row that is lit after so many steps."""
        return step % len(self.rows)

    def update(self) -> None:
        super().update()
        if not self.taken_over:
            self.lit = self.row_at(self.age // self.step_ticks)

    def keys(self, give_back: Key) -> Sequence[Key]:
        return [Key("menu.up menu.down", "row", step=self._light), give_back]

    def _light(self, step: int) -> None:
        self.lit = (self.lit + step) % len(self.rows)

    def draw(self, canvas: Canvas) -> None:
        light = self.rows[self.lit].light
        light.draw(canvas, self.grid, self._floor, self.app.settings)
        target = self.example.why.order.target
        with canvas.clipped(BOARD):
            if light.plan:  # again, so that no figure hides it
                marks.route(canvas, self.grid, light.plan.route, light.color)
            marks.tag(canvas, "Target", self.grid.center(target.tile, -0.55), theme.AMBER)
        _draw_note(canvas, light.words)
        column = side_panel(canvas)
        for number, row in enumerate(self.rows):
            box = column.room(column.inside.height / len(self.rows))
            _draw_row(canvas, box, row, is_lit=number == self.lit)


def _draw_note(canvas: Canvas, words: str) -> None:
    widgets.panel(canvas, NOTE)
    Column(canvas, NOTE.inflate(-32, -14), HALL).note(words, theme.TEXT)


def _draw_row(canvas: Canvas, box: FRect, row: Row, is_lit: bool) -> None:
    ink = row.light.color
    plain = theme.TEXT
    if is_lit:
        canvas.rect(box.inflate(24, -8), row.light.color, radius=14)
        ink = theme.NIGHT
        plain = theme.NIGHT
    y = box.centery
    size = LABEL + 2
    if row.meaning:
        canvas.text(row.meaning, (box.x, y + 28), size, plain, "bold")
        y = y - 22
        size = WORDS + 6
    canvas.text(row.name, (box.x, y), size, ink, "black")
    canvas.text(
        row.value, (box.right, y), size, ink if is_lit else theme.AMBER, "black", "midright"
    )


class Maps(Decision):
    """The slide that shows the influence maps."""

    caption = "An influence map says how dangerous a team is on each tile."
    seconds = 16
    step_ticks = 4 * TICKS_PER_SECOND

    def make_rows(self) -> list[Row]:
        why = self.example.why
        me = why.unit
        tile = why.order.target.tile
        movement = replace(read_heat_map(why.view, MapKind.MOVEMENT, me), vivid=True)
        team = read_heat_map(why.view, MapKind.INFLUENCE, me.team)
        damage, influence = (
            read_heat_map(why.view, kind, me) for kind in (MapKind.DAMAGE, MapKind.INFLUENCE)
        )
        hit, scare, total = (amount(heat.values[tile]) for heat in (damage, influence, team))
        walking = Spotlight(
            why, movement, me.tile, me.name, f"{me.name} can walk to any blue tile."
        )

        def light(heat: HeatMap, words: str) -> Spotlight:
            top = max(heat.top, damage.top)  # so that influence is seen to be less than damage
            shaded = replace(heat, top=top, vivid=True)
            return Spotlight(why, shaded, tile, amount(heat.values[tile]), words)

        hitting = f"It can hit any blue tile in one turn. On its target's tile, it deals {hit}."
        scaring = (
            f"The hurt scare less: {hit} damage × {life_percent(me):.0%} life is about {scare}."
        )
        adding = f"Add its allies' maps, and Blue's influence on that tile is {total}."
        return [
            Row("1  Movement", "", "where one unit can walk", walking),
            Row("2  Damage", "", "how hard it can hit there", light(damage, hitting)),
            Row("3  Influence", "", "damage × its life left", light(influence, scaring)),
            Row("4  The team's sum", "", "every unit's, added up", light(team, adding)),
        ]


class State(Decision):
    """The slide that shows the article's state for one decision."""

    caption = "The article's state is seven values, read off the maps as words."
    seconds = 21

    def make_rows(self) -> list[Row]:
        why = self.example.in_article
        return [
            Row(seen.label, seen.level_name, "", light_value(why, seen))
            for seen in article_values(why)
        ]


class Ratings(Decision):
    """The slide that shows how SARSA rates the four actions."""

    caption = "SARSA has rated four actions for each state. The unit takes the best."
    seconds = 16
    invitation = "pick an action"

    def make_rows(self) -> list[Row]:
        why = self.example.why
        reach = read_heat_map(why.view, MapKind.DAMAGE, why.order.target)
        rows = []
        for action, rating in zip(Action, why.ratings or (), strict=True):
            verb = "chooses to" if action is why.action else "could"
            words = f"{why.unit.name} {verb} {action.label.lower()}. Its target can hit red tiles."
            light = replace(light_action(why, action), heat=reach, words=words)
            name = f"{action.label} ✓" if action is why.action else action.label
            rows.append(Row(name, signed(rating), ACTION_MEANINGS[action], light))
        return rows

    def row_at(self, step: int) -> int:
        """Light each action in turn, and then rest on the one that the unit takes."""
        taken = self.example.why.action
        return step if step < len(Action) else int(taken or 0)


class Tactician(Slide):
    """The slide on which a tactician trains from blank.

    It trains against itself, so the squad that scores it is no training opponent.
    """

    caption = "Ours rates whole turns. It starts blank, and trains now, against itself."
    seconds = 24
    invitation = "step through"

    def begin(self) -> None:
        blank = blank_brain(structs.replace(USUAL["tactician"], seed=self.seed))
        self.fights = FirstFights(blank, self.seed)
        self.run = LabRun(blank, FIRST_FIGHTS, against="trained")

    def update(self) -> None:
        super().update()
        self.run.poll()
        self.fights.update(self.run.first_fights)

    def keys(self, give_back: Key) -> Sequence[Key]:
        return [Key("menu.left menu.right", "fight", step=self.fights.step), give_back]

    def draw(self, canvas: Canvas) -> None:
        self.fights.draw_board(canvas, BOARD, self.app.settings)
        _draw_note(
            canvas, "This position stands still. Green is where it now likes to end its turn."
        )
        column = side_panel(canvas)
        self.fights.draw_score(column, "the article's squad")
        column.note("This is one run. Others climb at other speeds.")

    def leave(self) -> None:
        self.run.stop()
