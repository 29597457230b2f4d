"""The window, and the letterboxed canvas in it."""

import contextlib
import functools
import math
import os

import pygame

from game.store import UserError
from game.ui.core.kit import Area, Canvas, Point, around, theme

SHARPEST = 2560  # a wider picture is drawn at a half or a third of its size, and scaled up
SMALLEST = 320
DESKTOP_SHARE = 0.9  # the most that a first window takes: there is a title bar and a task bar
ROOMY_SHARE = 0.75  # and the most that it takes of a large desktop

_SDL_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # or Windows blurs the picture
    "SDL_IME_SHOW_UI": "1",  # an input method shows its own list of candidates
    "SDL_NO_SIGNAL_HANDLERS": "1",  # or SIGTERM becomes an event, which a benchmark never reads
}


def fit(width: int, height: int) -> pygame.Rect:
    """Return the largest 16:9 picture, centred."""
    scale = min(width / theme.WIDTH, height / theme.HEIGHT)
    picture = pygame.Rect(
        0, 0, max(1, round(theme.WIDTH * scale)), max(1, round(theme.HEIGHT * scale))
    )
    picture.center = (width // 2, height // 2)
    return picture


class Window:
    """The app's window. One that is `separate` opens beside any others, until it is destroyed."""

    def __init__(self, size: tuple[int, int] | None = None, separate: bool = False) -> None:
        start_display()
        self._native = _new_native_window() if separate else _the_native_window()
        self._native.set_windowed()
        self.fullscreen = self.minimised = self._maximised = self._enlarged = False
        self.resize(size or size_for_desktop(*pygame.display.get_desktop_sizes()[0]))
        with contextlib.suppress(pygame.error):  # Wayland places windows itself
            self._native.position = pygame.WINDOWPOS_CENTERED
        self._first_place = self._native.position
        self._layout: tuple[int, int] | None = None
        self._typing_in: Area | None = None
        self.refit()  # SDL may remake the window for its first surface, so it is still hidden
        self._native.show()
        pygame.event.pump()  # to learn where the window manager has put it
        self._place = self._native.position  # outside fullscreen, as is the size
        self._size = self._native.size

    @property
    def screen(self) -> pygame.Surface:
        """All of the window's pixels, the bars beside the picture included."""
        return self._native.get_surface()

    def handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.WINDOWMINIMIZED:
                self.minimised = True
            case pygame.WINDOWMAXIMIZED:
                self.minimised = False
                self._maximised = True
            case pygame.WINDOWRESTORED:
                self._follow_fullscreen()
                self._maximised &= self.minimised or self.fullscreen
                self.minimised = False
            case pygame.WINDOWMOVED | pygame.WINDOWSIZECHANGED:
                self._follow_fullscreen()

    def ignore_events(self) -> None:
        """Drop all events, so that a benchmark's window answers and a stray key does nothing."""
        pygame.event.clear()

    def _follow_fullscreen(self) -> None:
        """Notice a switch to or from fullscreen.

        SDL does not know when the window manager switches it, so this goes by the size.
        """
        size = self._native.size
        was_enlarged = self._enlarged
        # Below a camera's notch, fullscreen is smaller than the desktop.
        fills_screen = self.fullscreen or size in pygame.display.get_desktop_sizes()
        self._enlarged = fills_screen and size != self._size
        if self._enlarged:
            self.fullscreen = True
        elif was_enlarged:
            self.fullscreen = False
            with contextlib.suppress(pygame.error):  # Wayland places windows itself
                self._native.set_windowed()
                if self._maximised:  # which SDL forgets on X11
                    self._native.maximize()
                else:
                    self._native.position = self._place
        elif not self.fullscreen:
            self._place = self._native.position
            self._size = size

    def resize(self, size: tuple[int, int]) -> None:
        self._native.size = size

    def refit(self) -> None:
        """Follow the window. A resize replaces its pixels, so call this before each use."""
        screen = self.screen
        if self._layout != screen.size:
            self._layout = screen.size
            # By a whole factor, or some strokes of a letter would come out thicker than others.
            # A Retina screen is drawn in points, in a window as in fullscreen.
            factor = max(_factor(*screen.size), int(self._density))
            drawn = fit(screen.width // factor, screen.height // factor)
            self._picture = pygame.Rect(0, 0, drawn.width * factor, drawn.height * factor)
            self._picture.center = screen.get_rect().center
            size = drawn.size if drawn.width >= SMALLEST else fit(SMALLEST, SMALLEST).size
            self._scaled = size != self._picture.size
            self.canvas = Canvas(pygame.Surface(size, 0, screen))
            if self._typing_in:
                self.place_candidates(self._typing_in)
        if not self._scaled:
            self.canvas.surface = screen.subsurface(self._picture)  # saves a copy of every frame

    def present(self) -> None:
        screen = self.screen
        picture = self._picture
        if self._scaled:
            shrinks = picture.width < SMALLEST
            scale = pygame.transform.smoothscale if shrinks else pygame.transform.scale
            scale(self.canvas.surface, picture.size, screen.subsurface(picture))
        for bar in around(screen.get_rect(), picture):
            screen.fill(theme.BLACK, bar)
        self._native.flip()

    def set_fullscreen(self, wanted: bool) -> bool:
        """Switch fullscreen, and return False if this display cannot.

        The window comes back with its old size and place.
        """
        if wanted != self.fullscreen:
            with contextlib.suppress(pygame.error):
                if wanted:
                    self._cover_the_desktop()
                self._native.set_fullscreen(desktop=True)  # SDL leaves only what it has entered
                if not wanted:
                    self._native.set_windowed()
                self.fullscreen = wanted
            if not self.fullscreen and not self._maximised:
                self._native.size = self._size
            self.refit()
        return self.fullscreen == wanted

    def _cover_the_desktop(self) -> None:
        """Make the window cover the desktop.

        X11 leaves fullscreen to the window manager. If there is none, SDL draws a picture of the
        desktop's size all the same, and a window that had kept its own size would crop it.
        """
        desktops = pygame.display.get_desktop_sizes()
        managed = self._native.position != self._first_place  # it was given a frame, or moved
        if pygame.display.get_driver() == "x11" and len(desktops) == 1 and not managed:
            self._native.size = desktops[0]
            self._native.position = (0, 0)

    def close(self) -> None:
        self._native.hide()

    def destroy(self) -> None:
        """Give a separate window back to the system. It cannot be used afterwards."""
        self._native.destroy()

    def place_candidates(self, field: Area) -> None:
        """Have an input method's list of candidates open beside this text field."""
        self._typing_in = field
        box = pygame.FRect([number * self._picture.width / theme.WIDTH for number in field])
        box.move_ip(self._picture.topleft)
        pygame.key.set_text_input_rect([round(number / self._density) for number in box])

    def to_layout(self, point: tuple[int, int]) -> Point:
        x, y = (number * self._density for number in point)
        scale = theme.WIDTH / self._picture.width
        return (x - self._picture.x) * scale, (y - self._picture.y) * scale

    @property
    def _density(self) -> float:
        """Pixels to a point, which is the unit of the window and the mouse: 2 on a Retina Mac."""
        return self.screen.width / self._native.size[0]


def size_for_desktop(width: int, height: int) -> tuple[int, int]:
    """Choose the window's size.

    It is 720p, or a half or a whole more at a time if there is room, or what fits if there is none.
    """
    halves = math.floor(2 * ROOMY_SHARE * min(width / theme.WIDTH, height / theme.HEIGHT))
    wanted = theme.WIDTH * max(2, halves) // 2
    fullscreen = fit(width, height).width // _factor(width, height)  # which must be no coarser
    return fit(min(fullscreen, wanted), round(height * DESKTOP_SHARE)).size


def _factor(width: int, height: int) -> int:
    """Return how many times a picture that fills so many pixels is scaled up."""
    return math.ceil(fit(width, height).width / SHARPEST)


def start_display() -> str:
    """Start SDL's video, and return the name of its driver."""
    for name, value in _SDL_HINTS.items():
        os.environ.setdefault(name, value)
    asked_for = os.environ.get("SDL_VIDEODRIVER")
    with contextlib.suppress(pygame.error):
        pygame.display.init()
        driver = pygame.display.get_driver()
        if driver == "x11":  # Wayland has no other way than OpenGL
            # With no GPU, showing a picture through OpenGL costs more than drawing it.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        # With no screen SDL quietly picks a driver that shows nothing, and the game would hang.
        if asked_for or driver not in ("offscreen", "dummy"):
            return driver
        pygame.display.quit()
    raise UserError(
        "there is no display to open a window on; "
        "`fight --headless`, `train` and `eval` work without one"
    )


@functools.cache
def _the_native_window() -> pygame.Window:
    """Return the app's window. There is only one, so every event is meant for it."""
    return _new_native_window()


def _new_native_window() -> pygame.Window:
    window = pygame.Window("Mirror Match", hidden=True, resizable=True, allow_high_dpi=True)
    window.set_icon(_icon())
    return window


def _icon() -> pygame.Surface:
    icon = pygame.Surface((64, 64), pygame.SRCALPHA)
    pygame.draw.rect(icon, theme.NIGHT, icon.get_rect(), border_radius=14)
    pygame.draw.polygon(icon, theme.AMBER, ((8, 12), (30, 32), (8, 52)))
    pygame.draw.polygon(icon, theme.CYAN, ((56, 12), (34, 32), (56, 52)))
    return icon
