"""Most of a screen changes only a few times a second, so it is drawn only that often."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.ui.core.kit import sprites
from game.ui.core.kit.canvas import Area, Canvas


class Still:
    """A part of the screen, kept as a picture. It hides whatever lies under it."""

    def __init__(self, on_backdrop: bool = True) -> None:
        """Unless it is painted on the backdrop, it must fill its area itself."""
        self._on_backdrop = on_backdrop
        self.picture: pygame.Surface | None = None
        self._shows: object = None
        self._texts: list[tuple[str, FRect]] = []

    def draw(self, canvas: Canvas, area: Area, shows: object, paint: Callable[[], object]) -> None:
        """`shows` holds everything that `paint` depends on."""
        box = canvas.pixels(area).clip(canvas.surface.get_clip())
        if self.picture and self._shows == (canvas, box, shows):
            canvas.surface.blit(self.picture, box)
        else:
            earlier, canvas.texts = canvas.texts, []
            with canvas.clipped(area):  # whatever spilled over would show for one frame only
                if self._on_backdrop:
                    canvas.backdrop()
                paint()
            self._texts, canvas.texts = canvas.texts, earlier
            if not self.picture or self.picture.size != box.size:
                self.picture = sprites.opaque(box.size)
            self.picture.blit(canvas.surface, (0, 0), box)
            self._shows = canvas, box, shows
        canvas.texts += self._texts
