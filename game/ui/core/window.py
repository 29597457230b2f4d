"""The window, and the letterboxed canvas in it."""

import contextlib
import os

import pygame

from game.store.errors import UserError
from game.ui.core.kit import theme
from game.ui.core.kit.canvas import Canvas, around
from game.ui.core.kit.theme import Point

SHARPEST = 1920  # a wider picture is drawn at this width and scaled up
SMALLEST = 320
DESKTOP_SHARE = 0.9  # leaves room for a title bar and a task bar


def fit(width: int, height: int) -> pygame.Rect:
    """The largest 16:9 picture, centred."""
    scale = min(width / theme.WIDTH, height / theme.HEIGHT)
    picture = pygame.Rect(
        0, 0, max(1, round(theme.WIDTH * scale)), max(1, round(theme.HEIGHT * scale))
    )
    picture.center = (width // 2, height // 2)
    return picture


class Window:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        _start_display()
        pygame.display.set_caption("Mirror Match")
        pygame.display.set_icon(_icon())
        self.fullscreen = False
        self._windowed_size = size or _size_for_desktop()
        pygame.display.set_mode(self._windowed_size, pygame.RESIZABLE)
        self._layout: tuple[int, int] | None = None
        self.refit()

    def refit(self) -> None:
        """Follow the window. A resize replaces its pixels, so call this before each use."""
        screen = self._screen
        if self._layout != screen.size:
            self._layout = screen.size
            self._picture = fit(*screen.size)
            width = min(SHARPEST, max(SMALLEST, self._picture.width))
            self._scaled = width != self._picture.width
            size = fit(width, width).size if self._scaled else self._picture.size
            self.canvas = Canvas(pygame.Surface(size, 0, screen))
        if not self._scaled:
            self.canvas.surface = screen.subsurface(self._picture)  # saves a copy of every frame

    def present(self) -> None:
        screen, picture = self._screen, self._picture
        if self._scaled:
            pygame.transform.scale(self.canvas.surface, picture.size, screen.subsurface(picture))
        for bar in around(screen.get_rect(), picture):
            screen.fill(theme.BLACK, bar)
        pygame.display.flip()

    def set_fullscreen(self, wanted: bool) -> bool:
        """False if this display cannot."""
        if wanted == self.fullscreen:
            return True
        self.fullscreen = False
        if wanted:
            self._windowed_size = self._screen.size
            with contextlib.suppress(pygame.error):
                pygame.display.set_mode((0, 0), pygame.FULLSCREEN)
                self.fullscreen = True
        if not self.fullscreen:
            pygame.display.set_mode(self._windowed_size, pygame.RESIZABLE)
        self.refit()
        return self.fullscreen == wanted

    def close(self) -> None:
        pygame.display.iconify()

    def to_layout(self, pixel: tuple[int, int]) -> Point:
        scale = theme.WIDTH / self._picture.width
        return (pixel[0] - self._picture.x) * scale, (pixel[1] - self._picture.y) * scale

    @property
    def _screen(self) -> pygame.Surface:
        screen = pygame.display.get_surface()
        assert screen is not None
        return screen


def _start_display() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")  # or Windows blurs it
    asked_for = os.environ.get("SDL_VIDEODRIVER")
    with contextlib.suppress(pygame.error):
        pygame.display.init()
        # With no screen SDL quietly picks a driver that shows nothing, and the game would hang.
        if asked_for or pygame.display.get_driver() not in ("offscreen", "dummy"):
            return
    raise UserError(
        "there is no display to open a window on; "
        "`fight --headless`, `train` and `eval` work without one"
    )


def _size_for_desktop() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    room = fit(width, round(height * DESKTOP_SHARE))
    return room.size if room.width < theme.WIDTH else (theme.WIDTH, theme.HEIGHT)


def _icon() -> pygame.Surface:
    icon = pygame.Surface((64, 64), pygame.SRCALPHA)
    pygame.draw.rect(icon, theme.NIGHT, icon.get_rect(), border_radius=14)
    pygame.draw.polygon(icon, theme.AMBER, ((8, 12), (30, 32), (8, 52)))
    pygame.draw.polygon(icon, theme.CYAN, ((56, 12), (34, 32), (56, 52)))
    return icon
