"""The whole of a stage as a small picture, with a caption."""

import pygame
from pygame import FRect

from game.fighter.match import Match
from game.fighter.stage import Stage
from game.ui.core.kit import theme
from game.ui.core.kit.canvas import Canvas
from game.ui.core.settings import Settings
from game.ui.fighter.fight.display import SCREEN
from game.ui.fighter.render.looks import looks_for
from game.ui.fighter.render.renderer import MatchRenderer

PREVIEW = FRect(640, 120, 600, 338)


def draw_stage_preview(canvas: Canvas, stage: Stage, caption: str) -> None:
    def paint() -> pygame.Surface:
        small = Canvas(pygame.Surface(canvas.pixels(PREVIEW).size, 0, canvas.surface))
        frame = FRect(0, 0, theme.WIDTH, 640)
        renderer = MatchRenderer(
            Match(stage).views()[0], looks_for(False, False), Settings(), SCREEN, frame
        )
        renderer.camera.show_whole_stage()
        renderer.draw(small)
        return small.surface

    canvas.surface.blit(canvas.cache.get(("preview", stage), paint), canvas.pixels(PREVIEW))
    canvas.rect(PREVIEW.inflate(4, 4), theme.LINE, radius=4, border=2)
    canvas.paragraph(caption, (PREVIEW.x, PREVIEW.bottom + 18, PREVIEW.width, 160), 24, theme.DIM)
