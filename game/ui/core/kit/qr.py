"""A link as a QR code, for a room to scan."""

import pygame
import segno

from game.ui.core.kit import theme
from game.ui.core.kit.canvas import Area, Canvas


def draw_qr(canvas: Canvas, area: Area, link: str) -> None:
    """In the middle of `area`, with the white margin that a scanner needs."""
    box = canvas.pixels(area)
    sprite = canvas.cache.get(("qr", link, box.size), lambda: _code(link, min(box.size)))
    canvas.blit(sprite, sprite.get_rect(center=box.center).topleft)


def _code(link: str, most_pixels: int) -> pygame.Surface:
    code = segno.make_qr(link)
    side = int(code.symbol_size()[0])
    picture = pygame.Surface((side, side))
    for y, row in enumerate(code.matrix_iter()):
        for x, dark in enumerate(row):
            picture.set_at((x, y), theme.BLACK if dark else theme.WHITE)
    # Squares of unequal size scan badly, so each gets a whole number of pixels.
    return pygame.transform.scale_by(picture, max(1, most_pixels // side))
