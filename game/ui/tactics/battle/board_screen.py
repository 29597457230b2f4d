"""What a battle and What if? share: a cursor, a choice of maps, and the frame around the board."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from pygame import FRect

from game.squad import MapKind
from game.tactics import BattleView, Team, Unit
from game.ui.core import App, Scene
from game.ui.core.kit import Canvas, Key, Still, cycle, theme
from game.ui.tactics.battle.commander import Cursor
from game.ui.tactics.battle.commentary import Words, draw_caption, draw_scoreboard
from game.ui.tactics.board.heat_map import BALANCE, DANGER, LEARNED, HeatMap, Subject
from game.ui.tactics.style import BOARD, percent

WITH_OWNER = [kind for kind in MapKind if kind not in (BALANCE, LEARNED, DANGER)]
ARTICLE_MAPS = [kind for kind in WITH_OWNER if kind is not MapKind.AMBUSH]
CHOICES = (*ARTICLE_MAPS, BALANCE, LEARNED, None, DANGER, MapKind.AMBUSH)
WHOSE = None, Team.BLUE, Team.RED  # None: whichever unit's turn it is


class BoardScreen(Scene):
    """A screen with a board, a cursor on it and a choice of map to show."""

    def __init__(self, app: App, layer: MapKind | None, may_save: bool) -> None:
        super().__init__(app)
        self.cursor = Cursor(app.players)
        self.layer = layer
        self.whose: Team | None = None
        self.may_save = may_save
        self._percent = 50.0
        self._panels: dict[object, Still] = defaultdict(lambda: Still(on_backdrop=False))

    def map_keys(self) -> list[Key]:
        numbers = " ".join(f"tactics.map_{number + 1}" for number in range(len(CHOICES)))
        return [
            Key("tactics.previous_map tactics.next_map", "map", step=self._turn_map, repeats=True),
            Key("tactics.whose", "whose" if self.layer in WITH_OWNER else "", self._change_whose),
            Key(numbers, pick=self._pick_map),
        ]

    def _turn_map(self, step: int) -> None:
        self._pick_map(CHOICES.index(self.layer) + step)

    def _pick_map(self, number: int) -> None:
        self.layer = CHOICES[number % len(CHOICES)]
        self.app.sound.play("menu move")

    def _change_whose(self) -> None:
        self.whose = cycle(WHOSE, self.whose, 1)
        self._pick_map(CHOICES.index(self.layer if self.layer in WITH_OWNER else MapKind.INFLUENCE))

    def subject(self, view: BattleView, pointed: Unit | None) -> Subject:
        if self.layer not in WITH_OWNER:
            return view.me if self.layer is DANGER else Team.BLUE
        return pointed or (view.me if self.whose is None else self.whose)

    def follow_chance(self, chance: float) -> None:
        """Move the figure one tick toward Blue's chance, so that a change draws the eye."""
        self._percent += (percent(chance) - self._percent) / 6

    def draw_top(
        self, canvas: Canvas, board: FRect, names: Sequence[str], units: Sequence[Unit]
    ) -> None:
        area = FRect(0, 0, board.width, BOARD.top)
        self.draw_panel(canvas, area, draw_scoreboard, names, tuple(units), round(self._percent))

    def draw_foot(
        self, canvas: Canvas, width: float, words: Words, heat: HeatMap, status: str
    ) -> None:
        area = FRect(0, BOARD.bottom, width, theme.HEIGHT - BOARD.bottom)
        if self.app.notices.toast_text:  # it would cut the sentence in half
            words = "", theme.TEXT
        self.draw_panel(canvas, area, draw_caption, words, heat, status)

    def draw_panel(
        self, canvas: Canvas, area: FRect, draw: Callable[..., None], *shown: object
    ) -> None:
        """`draw` gets the other arguments, and is called only when they change."""

        def paint() -> None:
            canvas.rect(area, theme.PANEL)
            draw(canvas, area, *shown)

        self._panels[draw].draw(canvas, area, shown, paint)
