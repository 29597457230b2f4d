"""What the replay and the take-over both lay over the fight: health bars and a banner."""

from collections.abc import Sequence

from pygame import FRect

from game.fighter.feel import HEALTH
from game.ui.core.kit import theme, widgets
from game.ui.core.kit.canvas import Canvas
from game.ui.fighter.render.renderer import MatchRenderer

BANNER = FRect(190, 92, 900, 82)
BELOW_FRAME_DATA = 160  # how far the banner moves down to clear the cards of F1


def draw_health(canvas: Canvas, renderer: MatchRenderer, names: Sequence[str]) -> None:
    for side, fighter in enumerate((renderer.view.me, renderer.view.opponent)):
        bar, color = FRect(710 if side else 40, 56, 530, 22), renderer.looks[side].body
        at, anchor = ((bar.right, 36), "midright") if side else ((bar.x, 36), "midleft")
        canvas.text(names[side].upper(), at, theme.LARGE, color, "black", anchor, bar.width)
        widgets.bar(canvas, bar, fighter.health / HEALTH, color, bool(side))


def draw_banner(
    canvas: Canvas,
    lines: Sequence[tuple[str, theme.Color]],
    notes: Sequence[str],
    lowered: bool = False,
) -> None:
    """Two lines, the first larger, each with a note at its right."""
    box = BANNER.move(0, BELOW_FRAME_DATA * lowered)
    canvas.rect(box, theme.fade(theme.PANEL, 0.85), radius=12)
    rows = (box.y + 24, theme.LARGE), (box.y + 58, theme.BODY)
    for (text, color), note, (y, size) in zip(lines, notes, rows, strict=True):
        right = canvas.text(note, (box.right - 20, y), color=theme.DIM, anchor="midright")
        canvas.text(text, (box.x + 20, y), size, color, "bold", width=box.width - right.width - 56)
