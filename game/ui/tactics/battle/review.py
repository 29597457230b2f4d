"""After a person's battle: the turns on which their chance moved most, each ready to retry."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.battles.log import BattleLog, Swing
from game.battles.matchup import Matchup
from game.tactics import BattleView, Plan, try_out
from game.ui.core import App, Scene
from game.ui.core.kit import Canvas, Key, Still, theme, widgets
from game.ui.tactics.battle.commentary import draw_chances
from game.ui.tactics.board import Animation, Grid, floor, marks, picture
from game.ui.tactics.style import TEAM_COLORS, percent, told_of

CARDS = [FRect(20 + 418 * number, 156, 404, 506) for number in range(3)]
CHART = FRect(20, 86, 1240, 58)
PICTURE = FRect(0, 0, theme.WIDTH, theme.HINTS_TOP)


class ReviewScreen(Scene):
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
        losses = [swing.after - swing.before for swing in self.swings]
        self.chosen = losses.index(min(losses))
        self._matchup, self._log = matchup, log
        self._retry, self._next_battle = retry, next_battle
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
            canvas, "Turning points", "From the start of your turn to the start of your next"
        )
        turns = self._log.turns
        width = draw_chances(canvas, CHART, [turn.chance for turn in turns])
        for swing, card in zip(self.swings, CARDS, strict=False):
            x = CHART.x + width * (turns.index(swing.turn) + 0.5)
            canvas.rails([(x, CHART.top), (x, CHART.bottom)], theme.TEXT, 2)
            canvas.line((x, CHART.bottom), (card.centerx, card.top), theme.DIM)
            self._draw_card(canvas, card, swing)

    def _draw_card(self, canvas: Canvas, card: FRect, swing: Swing) -> None:
        turn, view, inside = swing.turn, swing.turn.start, widgets.panel(canvas, card)
        color = theme.GREEN if swing.after >= swing.before else theme.AMBER
        change = f"{percent(swing.before)}% → {percent(swing.after)}%"
        canvas.text(change, (card.centerx, card.y + 34), 44, color, "black", "center")
        who, at = f"Round {view.round}: {view.me.name}", (card.centerx, card.y + 74)
        canvas.text(who, at, 22, TEAM_COLORS[view.me.team], "bold", "center", inside.width)

        grid = Grid(view.board, (card.x + 10, card.y + 98, card.width - 20, 288))
        advice, played = (
            self._matchup.advice(view),
            Plan((), turn.end, tuple(turn.route), tuple(turn.hits)),
        )
        better = try_out(view, *advice.commands)
        floor.draw_ground(canvas, grid)
        floor.draw_arena(canvas, grid, view)
        for plan, ink in ((played, theme.TEXT), (better, theme.GREEN)):
            picture.draw_plan(canvas, grid, view, plan, ink)
            marks.brackets(canvas, grid.square(plan.route[-1]), ink)
        picture.draw_units(canvas, grid, Animation(view), self.app.settings, view.active)

        canvas.text(
            f"Your {view.me.kind.name} {turn.summary}.",
            (inside.x, card.y + 406),
            20,
            width=inside.width,
        )
        same = better.after.units == turn.end.units
        words = (
            "The tactician would do the same."
            if same
            else told_of("The tactician", advice.sentence)
        )
        canvas.paragraph(words, (inside.x, card.y + 422, inside.width, 80), 19, theme.GREEN)
