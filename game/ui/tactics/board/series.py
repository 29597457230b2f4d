"""One battle after another between two squads, with the score."""

from collections import Counter
from collections.abc import Callable

from pygame import FRect

from game.battles.log import Turn, play_out
from game.battles.matchup import Matchup
from game.settings import Settings
from game.squad import MapKind
from game.tactics import BattleView, Team
from game.ui.core import Sound
from game.ui.core.kit import Area, Canvas, theme, widgets
from game.ui.tactics.board.display import BattleDisplay
from game.ui.tactics.board.floor import Floor
from game.ui.tactics.board.grid import Grid, follow
from game.ui.tactics.board.heat_map import ON_UNITS, HeatMap, Subject
from game.ui.tactics.board.picture import draw_action
from game.ui.tactics.style import TEAM_COLORS

LINGER = 150  # ticks for which a result stays up


class BattleSeries:
    """A matchup's battles, shown one after another, and their score."""

    def __init__(self, matchup: Matchup, sound: Sound | None = None) -> None:
        self.matchup = matchup
        self.score: Counter[Team | None] = Counter()  # by winner; None counts the draws
        self.number = -1
        self.decisions: dict[Team, Turn] = {}  # each team's latest
        self._sound = sound
        self._floor = Floor()
        self.next_battle()

    @property
    def finished(self) -> bool:
        """The battle is over, and its result has been up for long enough."""
        return self.display.ticks_over > LINGER

    def next_battle(self) -> None:
        self.number += 1
        self.display = BattleDisplay(self.matchup, self.number, self._sound)
        self.heat = HeatMap(self.display.view)
        self._scored = False
        self._focus = follow(self.display.view)

    def carry_on_from(self, view: BattleView) -> None:
        """Go on from an earlier or edited view, with fresh squads. A battle is scored only once."""
        log = self.display.log
        self.display = BattleDisplay(self.matchup, self.number, self._sound)
        self.display.log = log
        self.display.rewind(view)
        self._focus = follow(view)

    def skip_to_first_blow(self) -> None:
        """Skip to Blue's last turn before anyone is hit. A tactician stands in for a person."""
        blue, red = map(self.matchup.stand_in, Team)
        matchup = Matchup(blue, red, self.matchup.conditions)
        self.display.log = log = play_out(matchup.runner(self.number), until_blow=True)
        begun = [turn for turn in log.turns if turn.steps and turn.start.me.team is Team.BLUE]
        self.carry_on_from(begun[-1].start)

    def update(self, speed: float) -> None:
        self.display.update(speed)
        self._focus = follow(self.display.view, self._focus)
        if (turn := self.display.decision).why:
            self.decisions[turn.start.me.team] = turn
        if self.display.view.over and not self._scored:
            self.score[self.display.view.winner] += 1
            self._scored = True

    def play_on(self, speed: float, layer: MapKind | None = None) -> None:
        """Advance one tick, on a screen where the battles follow one another by themselves."""
        self.update(speed)
        if self.finished:
            self.next_battle()
        self.show_map(layer)

    def show_map(self, layer: MapKind | None, subject: Subject = Team.BLUE) -> None:
        """Update the map, once a tick.

        It stays as the deciding unit saw it, but life follows blows.
        """
        turn = Turn(self.display.view) if layer in ON_UNITS else self.display.decision
        self.heat = self.heat.updated(self.matchup, turn, layer, subject)

    def grid(self, area: Area) -> Grid:
        return Grid(self.display.view.board, area, self._focus)

    def draw(
        self,
        canvas: Canvas,
        area: Area,
        settings: Settings,
        under_units: Callable[[], object] | None = None,
    ) -> None:
        grid = self.grid(area)
        display = self.display
        with canvas.clipped(area):
            self._floor.draw(canvas, grid, display.view, self.heat, reach=display.waiting)
            if under_units:
                under_units()
            draw_action(canvas, grid, display, settings)
        self._draw_result(canvas, area)

    def _draw_result(self, canvas: Canvas, area: Area) -> None:
        view = self.display.view
        room = FRect(area)
        if not view.over:
            return
        if view.winner is None:
            color = theme.DIM
            result = "A draw"
            detail = f"after {view.round} rounds"
        else:
            color = TEAM_COLORS[view.winner]
            result = f"{view.winner.name.title()} wins"
            detail = f"{self.matchup.name(view.winner)}, in round {view.round}"
            if len(people := self.matchup.people) == 1:
                result = "You win" if view.winner in people else "You lose"
                (person,) = people
                detail = f"against {self.matchup.name(person.other)}, in round {view.round}"
        big = room.width > 700
        box = FRect(0, 0, 440, 132) if big else FRect(0, 0, 320, 96)
        rise = 24 * (1 - theme.ease(self.display.ticks_over / 14))
        box.center = room.centerx, room.top + room.height * 0.17 + rise
        widgets.panel(canvas, box, color)
        canvas.cover(box)
        size = 64 if big else theme.HEADING
        canvas.text(result, (box.centerx, box.y + box.h * 0.36), size, color, "black", "center")
        canvas.text(detail, (box.centerx, box.bottom - 24), anchor="center", width=box.width - 24)
