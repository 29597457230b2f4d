"""After a person's battle: the turns that cost them most, each ready to retry."""

import math
from collections.abc import Callable, Sequence

from pygame import FRect

from game.battles.log import BattleLog, Swing
from game.battles.matchup import Matchup
from game.tactics import BattleView, Team, try_out
from game.ui.core import App, Scene
from game.ui.core.kit import Canvas, Key, Still, theme, widgets
from game.ui.tactics.board import Animation, Grid, floor, marks, picture
from game.ui.tactics.style import TEAM_COLORS, percent, told_of

CARDS = [FRect(20 + 418 * number, 156, 404, 506) for number in range(3)]
CHART = FRect(20, 86, 1240, 58)
PICTURE = FRect(0, 0, theme.WIDTH, theme.HINTS_TOP)


class ReviewScreen(Scene):
    """The screen after a battle, with its chart of chances and its turning points."""

    def __init__(
        self,
        app: App,
        matchup: Matchup,
        log: BattleLog,
        retry: Callable[[BattleView], object],
        next_battle: Callable[[], object],
    ) -> None:
        super().__init__(app)
        self.swings = log.turning_points(matchup.people, len(CARDS))
        self.chosen = 0
        self._matchup = matchup
        self._log = log
        self._retry = retry
        self._next_battle = next_battle
        self._still = Still()

    def keys(self) -> Sequence[Key]:
        return [
            Key("tactics.next", "next battle", self._move_on),  # first: it may share a menu's key
            Key("menu.left menu.right", "choose", step=self._choose, repeats=True),
            Key("menu.confirm", "retry from there", self._retry_chosen),
            self.back(),
        ]

    def update(self) -> None:
        pointer = self.app.players.state.pointer
        for number, card in enumerate(CARDS[: len(self.swings)]):
            if card.collidepoint(pointer.position):
                if pointer.clicked:
                    self.chosen = number
                    self._retry_chosen()
                elif pointer.moved and number != self.chosen:
                    self._choose(number - self.chosen)

    def _choose(self, step: int) -> None:
        self.chosen = (self.chosen + step) % len(self.swings)
        self.app.sound.play("menu move")

    def _retry_chosen(self) -> None:
        self.close()
        self._retry(self.swings[self.chosen].turn.start)

    def _move_on(self) -> None:
        self.close()
        self._next_battle()

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop()
        self._still.draw(canvas, PICTURE, None, lambda: self._paint(canvas))
        canvas.rect(CARDS[self.chosen], theme.AMBER, radius=14, border=4)

    def _paint(self, canvas: Canvas) -> None:
        widgets.title(
            canvas,
            "Turning points",
            "Your chance of winning after each choice, the costliest turn first",
        )
        turns = self._log.turns
        width = _draw_chances(canvas, [turn.chance for turn in turns])
        for rank, (swing, card) in enumerate(zip(self.swings, CARDS, strict=False), start=1):
            x = CHART.x + width * (turns.index(swing.turn) + 0.5)
            canvas.rails([(x, CHART.top + 26), (x, CHART.bottom)], theme.TEXT, 2)
            self._draw_card(canvas, card, swing)
            for at in ((x, CHART.top + 12), (card.x + 26, card.y + 26)):
                marks.outlined(canvas, str(rank), at, 26, theme.AMBER)

    def _draw_card(self, canvas: Canvas, card: FRect, swing: Swing) -> None:
        turn = swing.turn
        view = swing.turn.start
        inside = widgets.panel(canvas, card)
        who = f"Round {view.round}: {view.me.name}"
        at = (card.centerx, card.y + 26)
        canvas.text(who, at, 24, TEAM_COLORS[view.me.team], "black", "center", inside.width)
        advice = self._matchup.advice(view)
        played = turn.plan
        better = try_out(view, *advice.commands)
        struck = [view.units[hit.target].tile for hit in (*played.hits, *better.hits)]
        nearest = min((e.tile for e in view.enemies), key=lambda t: math.dist(t, view.me.tile))
        x, y = view.me.tile
        focus = *played.route, *better.route, *struck, nearest, (x - 2, y - 2), (x + 2, y + 2)
        grid = Grid(view.board, (card.x + 4, card.y + 50, card.width - 8, 276), focus)
        with canvas.clipped(grid.box):
            floor.paint(canvas, grid, view)
            picture.draw_plan(canvas, grid, view, played, theme.TEXT)
            picture.draw_plan(canvas, grid, view, better, theme.GREEN)
            picture.draw_units(canvas, grid, Animation(view), self.app.settings, view.active)

        same = better.after.units == turn.end.units
        theirs = told_of("The tactician", "would do the same." if same else advice.sentence)
        rows = (
            (swing.after, f"Your {view.me.kind.name} {turn.summary}.", theme.TEXT),
            (swing.before, theirs, theme.GREEN),
        )
        for row, (chance, words, color) in enumerate(rows):
            top = grid.box.bottom + 12 + 60 * row
            canvas.text(f"{percent(chance)}%", (inside.x - 6, top + 16), 36, color, "black")
            canvas.paragraph(words, (inside.x + 86, top, inside.w - 76, 52 + 52 * row), 19, color)


def _draw_chances(canvas: Canvas, chances: Sequence[float]) -> float:
    """Draw a column for each turn, up while Blue leads, and return a column's width."""
    canvas.rect(CHART, theme.DEEP)
    width = CHART.width / len(chances)
    for number, chance in enumerate(chances):
        height = abs(chance - 0.5) * CHART.height
        top = CHART.centery - height if chance > 0.5 else CHART.centery
        leader = Team.RED if chance < 0.5 else Team.BLUE
        canvas.rect((CHART.x + number * width, top, width, height), TEAM_COLORS[leader])
    return width
