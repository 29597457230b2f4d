"""The F1 overlay: hurtboxes, hitboxes, each move's frame data, and the inputs."""

from collections.abc import Sequence

from pygame import FRect, Surface

from game.fighter import Button, FighterMove, InputFrame, combat, move_named, shipped_moves
from game.fighter.view import FighterView
from game.ui.core.kit import Canvas, Color, theme, widgets
from game.ui.fighter.render.renderer import MatchRenderer

PHASE_COLORS = {"startup": theme.GREEN, "active": theme.RED, "recovery": theme.BLUE}
CARD = FRect(0, 0, 396, 100)


def draw_frame_data(
    canvas: Canvas, renderer: MatchRenderer, frames: Sequence[InputFrame | None]
) -> None:
    """Draw the hitboxes, move timings and inputs.

    A recording holds one side's inputs only; give None for the other.
    """
    view = renderer.view
    frame = renderer.camera.frame
    for side, fighter in enumerate((view.me, view.opponent)):
        move = move_named(fighter.move)
        color = theme.DIM if fighter.untouchable else theme.GREEN
        _outline(canvas, renderer, combat.hurtbox(fighter.x, fighter.y, move), color)
        if hit := combat.hitbox(fighter.x, fighter.y, fighter.facing, move, fighter.move_tick):
            _outline(canvas, renderer, hit, theme.RED)
        left = frame.right - CARD.width - 40 if side else frame.left + 40
        _card(canvas, CARD.move(left, 142), fighter, frames[side], renderer.looks[side].body)
    thrown = next((m.hitbox for m in shipped_moves().by_name.values() if m.shot), None)
    for shot in view.shots:
        if thrown:
            _outline(canvas, renderer, combat.around(shot.x, shot.y, thrown), theme.RED)


def _outline(canvas: Canvas, renderer: MatchRenderer, box: Sequence[float], color: Color) -> None:
    area = renderer.camera.box(*box)
    canvas.rect(area, theme.fade(color, 0.22))
    corners = (area.topleft, area.topright, area.bottomright, area.bottomleft, area.topleft)
    canvas.rails(corners, color, 2)


def _card(
    canvas: Canvas, box: FRect, fighter: FighterView, frame: InputFrame | None, color: Color
) -> None:
    widgets.plate(canvas, box, theme.PANEL, 10)
    inside = box.inflate(-24, -12)
    move = move_named(fighter.move)
    state: str = "down" if fighter.down else "tumble" if fighter.tumbling else fighter.state
    state = "hitstop" if fighter.frozen else state
    canvas.text(fighter.move or state, (inside.x, inside.y + 12), 20, color, "bold", width=110)
    if move:
        data = f"start-up {move.startup}  active {move.active}  recovery {move.recovery}"
        canvas.text(data, (inside.right, inside.y + 12), theme.SMALL, anchor="midright", width=266)
        step = min(12, inside.width / move.ticks)
        timeline = canvas.pixels((inside.x, inside.y + 30, move.ticks * step, 14))
        done = canvas.pixels((0, 0, (fighter.move_tick + 1) * step, 0)).width
        for lit, width in ((0.3, timeline.width), (1, done)):
            sprite = _timeline(canvas, move, step, lit)
            canvas.blit(sprite, timeline.topleft, (0, 0, width, timeline.height))
    if frame:
        _inputs(canvas, frame, (inside.x, inside.bottom - 18), color)


def _timeline(canvas: Canvas, move: FighterMove, step: float, lit: float) -> Surface:
    """Paint a block for each tick of a move, in the colour of its phase."""

    def paint() -> Surface:
        blocks = canvas.scratch(area := FRect(0, 0, move.ticks * step, 14))
        blocks.rect(area, theme.PANEL)
        for tick in range(move.ticks):
            ink = theme.mix(theme.PANEL, PHASE_COLORS[move.phase(tick)], lit)
            blocks.rect((tick * step, 0, step - 1.5, area.height), ink)
        return blocks.surface

    return canvas.cache.get(("timeline", move.name, lit), paint)


def _inputs(canvas: Canvas, frame: InputFrame, at: theme.Point, color: Color) -> None:
    x, y = at
    canvas.circle((x + 16, y), 16, theme.LINE)
    canvas.circle((x + 16 + 9 * frame.x, y - 9 * frame.y), 7, color)
    x += 38
    for button in Button:
        held = button in frame.buttons
        name = str(button.name).lower()
        width = canvas.measure(name, theme.SMALL) + 10
        canvas.rect((x, y - 13, width, 26), color if held else theme.TRACK, radius=6)
        canvas.text(name, (x + 5, y), theme.SMALL, theme.NIGHT if held else theme.DIM)
        x += width + 4
