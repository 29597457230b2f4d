"""Laying out a part of the screen costs more than drawing it, so an unchanged one is replayed."""

from collections.abc import Callable

from pygame import FRect

from game.ui.core.kit.canvas import Blit, Canvas


class Tracing:
    """The sprites that a part was drawn with. Unlike a `Still`, it may lie on something moving.

    Lines and shapes are not sprites, so they cannot be traced; nor can another tracing.
    """

    def __init__(self) -> None:
        self._shows: object = None
        self._blits: list[Blit] = []
        self._texts: list[tuple[str, FRect]] = []

    def draw(self, canvas: Canvas, shows: object, paint: Callable[[], object]) -> None:
        """`shows` holds everything that `paint` depends on."""
        if self._shows != (canvas.scale, shows):
            with canvas.held_back() as (self._blits, self._texts):
                paint()
            self._shows = canvas.scale, shows
        canvas.surface.blits(self._blits, doreturn=False)
        canvas.texts += self._texts
