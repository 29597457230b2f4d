"""A decision as its three layers made it: goal → target → action, with the four ratings."""

from pygame import FRect

from game.battles.log import Turn
from game.squad.layers.explain import Reasons
from game.squad.layers.operational import Action
from game.ui.core.kit import Canvas, Color, theme, widgets
from game.ui.tactics.style import ACTION_COLORS, TEAM_COLORS, rating_share, signed

# Each layer's left edge and width.
GOAL = 20, 262
TARGET = 324, 214
ACTIONS = 580, 688
HEADING = 32


def action_boxes(area: FRect) -> list[FRect]:
    """Return the card of each action, in a strip as wide as the screen."""
    left, width = ACTIONS
    pitch = width / len(Action)
    top = area.y + HEADING
    return [FRect(left + pitch * n, top, pitch - 8, area.height - HEADING - 4) for n in Action]


def draw_turn(canvas: Canvas, area: FRect, turn: Turn, lit: Action | None) -> None:
    """Draw the strip for any squad's turn. One without layers is said to have none."""
    if turn.why and isinstance(turn.why.detail, Reasons):
        draw_strip(canvas, area, turn.why.detail, lit)
    elif turn.steps:
        words = f"{turn.start.me.name}'s squad does not choose by goal, target and action."
        canvas.text(words, area.center, theme.LARGE, theme.DIM, "bold", "center", area.width - 40)


def draw_strip(canvas: Canvas, area: FRect, why: Reasons, lit: Action | None = None) -> None:
    """`area` is as wide as the screen and about 104 high. The `lit` action gets a white frame."""
    order = why.order
    y = area.y + HEADING / 2
    who = why.unit.name if why.ratings else f"{why.unit.name}, by script"
    for (left, width), layer, color in (
        (GOAL, "1 Strategy: goal", theme.TEXT),
        (TARGET, "2 Tactics: target", theme.AMBER),
        (ACTIONS, f"3 Operation: action of {who}", TEAM_COLORS[why.unit.team]),
    ):
        title_width = width + 36 if left < ACTIONS[0] else width
        canvas.text(layer, (left, y), 26, color, "black", width=title_width)

    boxes = action_boxes(area)
    target = str(order) if order.protect else order.target.name
    for (left, width), words, color in (
        (GOAL, str(why.goal), theme.TEXT),
        (TARGET, target, TEAM_COLORS[order.target.team]),
    ):
        cell = FRect(left, boxes[0].y, width, boxes[0].height)
        _draw_cell(canvas, cell, words, color)
        x = cell.right + 12
        middle = cell.centery
        canvas.polygon([(x, middle - 14), (x + 20, middle), (x, middle + 14)], theme.TEXT)
    for action, box in zip(Action, boxes, strict=True):
        _draw_action(canvas, box, why, action)
    if lit is not None:
        canvas.rect(boxes[lit].inflate(6, 6), theme.WHITE, radius=11, border=3)


def _draw_cell(canvas: Canvas, cell: FRect, words: str, color: Color) -> None:
    canvas.rect(cell, theme.DEEP, radius=8)
    for size in (32, 28, 26):
        if canvas.measure(words, size, "black") <= cell.width - 12:
            canvas.text(words, cell.center, size, color, "black", "center")
            return
    canvas.paragraph(words, cell.inflate(-12, -4), 20, color, "bold", centered=True)


def _draw_action(canvas: Canvas, box: FRect, why: Reasons, action: Action) -> None:
    offered = action in why.offered
    back: Color = theme.TRACK if offered else theme.DEEP
    ink: Color = theme.TEXT if offered else theme.MUTED
    if action is why.action:
        back = ACTION_COLORS[action]
        ink = theme.NIGHT
    canvas.rect(box, back, radius=8)
    rated = bool(why.ratings) or not offered
    at = box.centerx, box.y + 18 if rated else box.centery
    canvas.text(action.label, at, 28, ink, "black", "center")
    y = box.bottom - 16
    if not offered:
        canvas.text("not on offer", (box.centerx, y), 22, ink, anchor="center")
    elif why.ratings:
        at = box.right - 8, y
        number = canvas.text(signed(why.ratings[action]), at, 26, ink, "black", "midright")
        track = box.x + 8, y - 4, number.x - box.x - 16, 9
        widgets.bar_fill(canvas, track, rating_share(why, action), ink, False)
