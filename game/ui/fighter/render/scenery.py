"""Draws the stage: its backdrop, floor, walls and platforms."""

from pygame import FRect

from game.fighter.stage import Stage
from game.ui.core.kit import theme
from game.ui.core.kit.canvas import Canvas
from game.ui.fighter.render.backdrops import BACKDROPS, NEAR_HEIGHT, SKY_HEIGHT
from game.ui.fighter.render.camera import Camera

PARALLAX = 22  # layout units that the near layer moves for a world unit


def draw_stage(canvas: Canvas, camera: Camera, stage: Stage, area: FRect) -> None:
    backdrop = BACKDROPS[stage.backdrop]
    inside = camera.box(stage.left, 0, stage.right, stage.height)
    floor = inside.bottom
    with canvas.clipped(inside.inflate(4, 4)):
        _draw_distance(canvas, stage.backdrop, (area.centerx - theme.WIDTH / 2, floor), camera.x)

    rock, seam = theme.DEEP, theme.mix(theme.DEEP, backdrop.neon, 0.16)
    canvas.rect((area.left, area.top, inside.left - area.left, area.height), rock)
    canvas.rect((inside.right, area.top, area.right - inside.right, area.height), rock)
    canvas.rect((area.left, area.top, area.width, inside.top - area.top), rock)
    canvas.rect((area.left, floor, area.width, area.bottom - floor), rock)
    for i in range(-int(stage.right), int(stage.right) + 1):  # tiles, to show the speed of a run
        top_x, _ = camera.to_screen(i)
        if area.left < top_x < area.right:
            foot = top_x + (top_x - camera.frame.centerx) * 0.09, floor + 30
            canvas.line((top_x, floor), foot, seam)
    canvas.rect((area.left, floor + 30, area.width, 1), seam)

    canvas.rect((inside.left - 3, floor, inside.width + 6, 3), backdrop.neon)
    lit = max(inside.top, camera.frame.top)  # any higher, it would cut through the health bars
    block = 0.5 * camera.zoom
    for x, blocks_x in (
        (inside.left - 3, inside.left - 3 - block),
        (inside.right, inside.right + 3),
    ):
        if area.left - 3 < x < area.right:
            for row in range(min(int(2 * stage.height), int((floor - area.top) / block) + 1)):
                canvas.rect((blocks_x, floor - (row + 1) * block + 3, block, block - 3), seam)
            canvas.rect((x, lit, 3, floor - lit), backdrop.neon)
    for platform in stage.platforms:
        x0, y0, width, height = camera.box(
            platform.left, platform.y - 0.16, platform.right, platform.y
        )
        canvas.rect((x0 + height, y0, width - 2 * height, 1.5 * height), rock)
        canvas.rect((x0, y0, width, height), theme.mix(rock, backdrop.neon, 0.3))
        canvas.rect((x0, y0, width, 3), backdrop.neon)


def _draw_distance(canvas: Canvas, name: str, foot: theme.Point, camera_x: float) -> None:
    (x, floor), pixels = foot, canvas.surface.width
    sky = canvas.cache.get(("sky", name), lambda: BACKDROPS[name].sky(pixels))
    near = canvas.cache.get(("near", name), lambda: BACKDROPS[name].near(pixels))
    canvas.blit(sky, canvas.pixel((x, floor - SKY_HEIGHT)))
    shift, y = canvas.pixel((x - camera_x * PARALLAX, floor - NEAR_HEIGHT))
    for left in (shift % pixels - pixels, shift % pixels):
        canvas.blit(near, (left, y + 1))
