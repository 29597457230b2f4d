"""Numbers that belong to the picture: painted on tiles, or flying off a unit."""

import pygame

from game.ui.core.kit import theme
from game.ui.core.kit.canvas import Canvas
from game.ui.core.kit.fonts import font_for
from game.ui.core.kit.theme import Color, Point


def painted(canvas: Canvas, text: str, color: Color) -> pygame.Surface:
    pixels = round(theme.SMALL * canvas.scale)

    def make() -> pygame.Surface:
        font, shown = font_for(text, pixels, "regular")
        return font.render(shown, True, color)

    return canvas.cache.get(("painted", text, color), make)


def outlined(
    canvas: Canvas, text: str, at: Point, size: int, color: Color, opacity: float = 1
) -> None:
    """Readable over any tile. It stays inside whatever the canvas is clipped to."""
    pixels, edge = round(size * canvas.scale), max(1, round(2 * canvas.scale))

    def make() -> pygame.Surface:
        font, shown = font_for(text, pixels, "black")
        shadow = font.render(shown, True, theme.DEEP)
        sprite = pygame.Surface(shadow.get_rect().inflate(2 * edge, 2 * edge).size, pygame.SRCALPHA)
        sprite.fblits([(shadow, (x * edge, y * edge)) for x in range(3) for y in range(3)])
        sprite.blit(font.render(shown, True, color), (edge, edge))
        return sprite

    sprite = canvas.cache.get(("outlined", text, size, color), make)
    sprite.set_alpha(round(255 * min(1.0, opacity)))
    box = sprite.get_rect(center=canvas.pixel(at)).clamp(canvas.surface.get_clip())
    canvas.surface.blit(sprite, box)
