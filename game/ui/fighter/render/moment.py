"""One recorded moment as a small picture."""

from collections.abc import Sequence

import pygame
from pygame import FRect

from game.fighter.view import FightView
from game.ui.core.kit import theme
from game.ui.core.kit.canvas import Canvas
from game.ui.fighter.render.camera import Camera
from game.ui.fighter.render.figure import Figure
from game.ui.fighter.render.looks import Look


def draw_moment(
    canvas: Canvas, area: FRect, view: FightView, looks: Sequence[Look], mirrored: bool = False
) -> None:
    def paint() -> pygame.Surface:
        picture = canvas.scratch(area)
        _paint(picture, FRect((0, 0), area.size), view, looks)
        return pygame.transform.flip(picture.surface, True, False) if mirrored else picture.surface

    key = ("moment", view, tuple(looks), mirrored, area.size)
    canvas.blit(canvas.cache.get(key, paint), canvas.pixel(area.topleft))


def _paint(canvas: Canvas, area: FRect, view: FightView, looks: Sequence[Look]) -> None:
    canvas.rect(area.inflate(2, 2), theme.PANEL)
    canvas.rect(area, theme.DEEP, radius=10)
    me, opponent, stage = view.me, view.opponent, view.stage
    camera = Camera(stage, FRect(0, 0, area.width, area.height - 10))
    camera.x = (me.x + opponent.x) / 2
    wide, tall = abs(me.x - opponent.x) + 2.6, max(me.y, opponent.y) + 2.1
    camera.zoom = min(camera.frame.width / wide, camera.frame.height / tall)
    ledges = [(stage.left, stage.right, 0.0), *((p.left, p.right, p.y) for p in stage.platforms)]
    for left, right, y in ledges:
        canvas.rect(
            (*camera.to_screen(complex(left, y)), (right - left) * camera.zoom, 2), theme.LINE
        )
    for wall in (stage.left, stage.right):
        canvas.rect((camera.to_screen(wall)[0], 0, 2, camera.frame.height), theme.LINE)
    for look, fighter in ((looks[1], opponent), (looks[0], me)):
        Figure(look, fighter, stage).draw(canvas, camera, flashes=False)
    for shot in view.shots:
        at = camera.to_screen(complex(shot.x, shot.y))
        canvas.circle(at, 0.18 * camera.zoom, looks[0 if shot.mine else 1].body)
