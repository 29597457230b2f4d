"""What lies over a replay or a take-over: health bars, a banner of advice and the timeline."""

from collections.abc import Iterable, Sequence

from pygame import FRect

from game.coach.exchanges import hits_on
from game.coach.reenactment import Reenactment
from game.coach.tips import Tip
from game.fighter import TICKS_PER_SECOND, FightView
from game.ghost.recording import Columns
from game.input.players import BUTTON_ACTIONS, Players
from game.ui.core.kit import Canvas, keys_for, theme, widgets
from game.ui.fighter.render import Look

BANNER = FRect(190, 92, 900, 82)
BELOW_FRAME_DATA = 160  # how far the banner moves down to clear the cards of F1

BAR = FRect(230, 646, 820, 16)
STRIP = FRect(0, 616, theme.WIDTH, theme.HINTS_TOP - 616)
TIP_COLORS = (theme.RED, theme.PINK, theme.VIOLET)
GRAIN = 3  # marks that are closer than this are drawn as one


def draw_banner(
    canvas: Canvas, lines: Sequence[tuple[str, theme.Color]], notes: Sequence[str], lowered: bool
) -> FRect:
    """Draw two lines, the first larger, each with a note at its right."""
    box = BANNER.move(0, BELOW_FRAME_DATA * lowered)
    canvas.rect(box, theme.fade(theme.PANEL, 0.85), radius=12)
    rows = (box.y + 24, theme.LARGE), (box.y + 58, theme.BODY)
    for (text, color), note, (y, size) in zip(lines, notes, rows, strict=True):
        right = canvas.text(note, (box.right - 20, y), color=theme.DIM, anchor="midright")
        canvas.text(text, (box.x + 20, y), size, color, "bold", width=box.width - right.width - 56)
    return box


def remedy_with_keys(players: Players, tip: Tip, start: FightView | None = None) -> str:
    """Return a tip's remedy with its keys. A beginner does not know the moves by name.

    Left and right are as they are at the `start` of a moment. With none, they are toward or away.
    """
    across = {1: "fighter.right", -1: "fighter.left"}
    up = {1: "fighter.up", -1: "fighter.down"}
    keys = []
    for _, way, y, button in tip.advice.answer.presses:
        side = across.get(way * start.toward) if start else None
        actions = side, up.get(y), BUTTON_ACTIONS.get(button)
        names = [keys_for(players, action) for action in actions if action]
        if way and not start:
            names.insert(0, "toward" if way > 0 else "away")
        keys.append("+".join(names))
    return f"{tip.remedy}   ({', '.join(keys)})" if any(keys) else tip.remedy


class Timeline:
    """The bar that shows the replay's place among its hits, knock-outs and tips."""

    def __init__(self, take: Reenactment, looks: Sequence[Look]) -> None:
        self._length = len(take.recording)
        self._looks = looks
        seen = Columns(take.recording)
        self._hits = [  # by each side
            self._places(hit.tick for hit in hits_on(victim)) for victim in (seen.opponent, seen.me)
        ]
        outs = [(span[-1], take.round_at(span.start).knocked_out) for span in take.spans]
        self._knockouts = [self._places(t for t, out in outs if out[1 - side]) for side in (0, 1)]

    def tick_at(self, point: theme.Point) -> int | None:
        if not BAR.inflate(30, 24).collidepoint(point):
            return None
        return round((point[0] - BAR.x) / BAR.width * self._length)

    def draw(self, canvas: Canvas, tick: int, state: str, tips: Sequence[Iterable[int]]) -> None:
        """Draw the timeline. `tips` has the ticks of each tip's moments."""
        canvas.rect(STRIP, theme.fade(theme.DEEP, 0.6))
        widgets.bar(canvas, BAR, (tick + 1) / self._length, theme.LINE)
        for side, look in enumerate(self._looks):
            for x in self._hits[side]:
                canvas.rect((x - 1, BAR.y + side * BAR.height / 2, 2, BAR.height / 2), look.body)
            for x in self._knockouts[side]:
                y = BAR.centery
                canvas.polygon(((x - 11, y), (x, y - 13), (x + 11, y), (x, y + 13)), look.body)
        for ticks, color in reversed(list(zip(tips, TIP_COLORS, strict=False))):
            for x in self._places(ticks):
                y = BAR.y - 3
                canvas.polygon(((x - 7, y - 15), (x + 7, y - 15), (x, y)), color)
        canvas.rect((self._x(tick) - 2, BAR.y - 7, 4, BAR.height + 14), theme.TEXT, radius=2)

        time = widgets.clock(tick / TICKS_PER_SECOND)
        time += f".{tick % TICKS_PER_SECOND * 100 // TICKS_PER_SECOND:02}"  # a step changes this
        canvas.text(time, (theme.MARGIN, BAR.centery), width=BAR.x - theme.MARGIN - 14)
        end = f"{widgets.clock(self._length / TICKS_PER_SECOND)} in all · {state}"
        at = theme.WIDTH - theme.MARGIN, BAR.centery
        canvas.text(end, at, color=theme.DIM, anchor="midright", width=at[0] - BAR.right - 14)

    def _x(self, tick: int) -> float:
        return BAR.x + BAR.width * (tick + 1) / self._length

    def _places(self, ticks: Iterable[int]) -> set[int]:
        return {GRAIN * round(self._x(tick) / GRAIN) for tick in ticks}
