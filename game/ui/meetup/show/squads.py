"""Learning from reward in a real game: its rules, the article's squad, and the tactician."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.battles.matchup import HUMAN, Matchup
from game.meetup.examples import open_choice
from game.squad import MapKind, find_squad
from game.squad.files import blank_brain
from game.squad.layers.operational import Action
from game.squad.training import USUAL
from game.squad.worker import FIRST_FIGHTS, LabRun
from game.tactics import Conditions, Team
from game.ui.core import Scene
from game.ui.core.kit import Canvas, Key, theme
from game.ui.meetup.show.slide import LABEL, MAIN, WORDS, Slide, side_panel
from game.ui.tactics.battle.decision_panel import FIRST_VALUES
from game.ui.tactics.battle.screen import BattleScreen
from game.ui.tactics.board import (
    BALANCE,
    Animation,
    BattleSeries,
    Floor,
    Grid,
    marks,
    picture,
    read_heat_map,
)
from game.ui.tactics.lab.first_fights import FirstFights
from game.ui.tactics.style import ACTION_COLORS, ACTION_MEANINGS, TEAM_COLORS, signed

ACTION_TICKS = 180  # for which each action is lit in turn
TRAINING_SEED = 7  # its climb takes a few fights, where some take only one


class Game(Slide):
    caption = "The same learning, in a real game of tactics."
    seconds = 20
    invitation = "play Blue"

    def begin(self) -> None:
        squad = find_squad("trained")
        self.series = BattleSeries(Matchup(squad, squad, Conditions(self.seed)), self.app.sound)
        self.series.skip_to_first_blow()

    def update(self) -> None:
        super().update()
        self.series.play_on(1)

    def draw(self, canvas: Canvas) -> None:
        self.series.draw(canvas, MAIN, self.app.settings)
        column = side_panel(canvas)
        for rule, color in (
            ("Blue and Red have four units each.", theme.TEXT),
            ("In its turn, a unit may move and strike.", theme.TEXT),
            ("The last team standing wins.", theme.AMBER),
        ):
            column.room(40)
            column.words(rule, color)

    def take_over(self) -> Scene:
        matchup = Matchup(HUMAN, find_squad("trained"), Conditions(self.seed))
        return BattleScreen(self.app, matchup, may_save=False)


class Decision(Slide):
    """One position, which stands still."""

    close_up = True

    def begin(self) -> None:
        self.example = open_choice()
        view, target = self.example.view, self.example.why.order.target
        self.plans = [self.example.plan(action) for action in Action]
        focus = [target.tile, *(tile for plan in self.plans for tile in plan.route)]
        self.grid = Grid(view.board, MAIN, focus if self.close_up else ())
        self.heat = read_heat_map(view, BALANCE, Team.BLUE)
        self._floor, self._figures = Floor(), Animation(view)

    def draw_board(self, canvas: Canvas, action: Action | None = None) -> None:
        view, grid = self.example.view, self.grid
        with canvas.clipped(MAIN):
            self._floor.draw(canvas, grid, view, self.heat)
            if action is not None:
                picture.draw_plan(canvas, grid, view, self.plans[action], ACTION_COLORS[action])
            picture.draw_units(canvas, grid, self._figures, self.app.settings, view.active)


class Maps(Decision):
    caption = "Influence maps say how hard each team could hit each tile."
    seconds = 8
    close_up = False

    def draw(self, canvas: Canvas) -> None:
        self.draw_board(canvas)
        column = side_panel(canvas)
        for team in Team:
            column.room(30)
            name = team.name.title()
            column.label(f"On {name.lower()} tiles")
            column.words(f"{name} is the stronger", TEAM_COLORS[team])
        column.room(50)
        column.words("Between them lies a front line that nobody drew.")


class State(Decision):
    caption = "In the article's squad, a state is a few such readings, each as a word."

    def draw(self, canvas: Canvas) -> None:
        self.draw_board(canvas)
        column, why = side_panel(canvas), self.example.why
        column.words(why.unit.name, theme.BLUE)
        for seen in why.seen[:FIRST_VALUES]:
            column.pair(seen.label, seen.level_name, theme.AMBER, height=63)
        column.label(f"and {len(why.seen) - FIRST_VALUES} more")


class Ratings(Decision):
    caption = "SARSA has rated its four actions by damage dealt, less damage taken."
    seconds = 16
    invitation = "pick an action"

    def begin(self) -> None:
        super().begin()
        self.heat = read_heat_map(self.example.view, MapKind.DAMAGE, self.example.why.order.target)
        self.lit = Action.ATTACK

    def update(self) -> None:
        """Each in turn, and then it rests on the one that the unit takes."""
        super().update()
        if not self.taken_over:
            turn, taken = self.age // ACTION_TICKS, self.example.why.action
            self.lit = Action(turn if turn < len(Action) or taken is None else taken)

    def keys(self, give_back: Key) -> Sequence[Key]:
        return [Key("menu.up menu.down", "action", step=self._light), give_back]

    def _light(self, step: int) -> None:
        self.lit = Action((self.lit + step) % len(Action))

    def draw(self, canvas: Canvas) -> None:
        self.draw_board(canvas, self.lit)
        marks.outlined(canvas, "Red tiles: its target's reach", (MAIN.centerx, 44), 36, theme.TEXT)
        column, why = side_panel(canvas), self.example.why
        for action, rating in zip(Action, why.ratings or (), strict=True):
            row, color = column.room(135), ACTION_COLORS[action]
            if action is self.lit:
                canvas.rect(row.inflate(24, -8), color, radius=14)
            ink, plain = (theme.NIGHT, theme.NIGHT) if action is self.lit else (color, theme.TEXT)
            name = action.label + " ✓" * (action is why.action)
            canvas.text(name, (row.x + 4, row.y + 44), WORDS + 6, ink, "black")
            canvas.text(signed(rating, 2), (row.right, row.y + 44), 46, ink, "black", "midright")
            canvas.text(ACTION_MEANINGS[action], (row.x + 4, row.y + 94), LABEL + 2, plain, "bold")


class Tactician(Slide):
    """It trains against itself, so the squad that scores it is no training opponent."""

    caption = "Ours rates whole turns. It starts blank, and trains now, against itself."
    seconds = 35
    invitation = "step through"

    def begin(self) -> None:
        blank = blank_brain(replace(USUAL["tactician"], seed=TRAINING_SEED))
        self.fights = FirstFights(blank, self.seed)
        self.run = LabRun(blank, FIRST_FIGHTS, against="trained")

    def update(self) -> None:
        super().update()
        self.run.poll()
        self.fights.update(self.run.first_fights)

    def keys(self, give_back: Key) -> Sequence[Key]:
        return [Key("menu.left menu.right", "fight", step=self.fights.step), give_back]

    def draw(self, canvas: Canvas) -> None:
        self.fights.draw_board(canvas, MAIN, self.app.settings)
        column = side_panel(canvas)
        self.fights.draw_score(column, "the article's squad")
        column.note("Green is where it now likes to end this turn.", theme.GREEN)

    def leave(self) -> None:
        self.run.stop()
