"""Small things that many screens draw."""

import io
from collections.abc import Callable, Iterable

import pygame
import segno
from pygame import FRect

from game.ui.core.kit import sprites, theme
from game.ui.core.kit.canvas import Area, Canvas
from game.ui.core.kit.theme import Color, Point

SIDE_PANEL = FRect(920, 16, 344, 648)
CHIP_HEIGHT = 28


def panel(canvas: Canvas, area: Area, edge: Color = theme.LINE) -> FRect:
    """Draw a panel, and return the room inside it."""
    canvas.rect(area, theme.PANEL, radius=14)
    canvas.rect(area, edge, radius=14, border=1.5)
    return FRect(area).inflate(-44, -32)


def plate(canvas: Canvas, box: Area, fill: Color, radius: float, edge: Color | None = None) -> None:
    """Draw a ground for words that lie over a picture."""
    canvas.cover(box)
    canvas.rect(box, fill, radius)
    if edge:
        canvas.rect(box, edge, radius, border=2)


def title(canvas: Canvas, text: str, subtitle: str = "", width: float = 1200) -> None:
    """Draw a screen's name, at its top left."""
    box = canvas.text(text, (theme.MARGIN, 50), theme.HEADING, weight="black", width=width)
    if subtitle:
        room = width - box.width - 20
        canvas.text(subtitle, (box.right + 20, 56), color=theme.DIM, width=room)


def heading(canvas: Canvas, text: str, at: Point, width: float | None = None) -> None:
    canvas.text(text.upper(), at, theme.SMALL, theme.DIM, "bold", width=width)


def bar(canvas: Canvas, area: Area, share: float, color: Color, from_right: bool = False) -> None:
    canvas.rect(area, theme.TRACK, radius=FRect(area).height / 2)
    bar_fill(canvas, area, share, color, from_right)


def bar_fill(canvas: Canvas, area: Area, share: float, color: Color, from_right: bool) -> None:
    x, y, width, height = area
    if share > 0:
        filled = max(height, round(width * min(1.0, share)))
        left = x + width - filled if from_right else x
        canvas.rect((left, y, filled, height), color, radius=height / 2)


def pill(canvas: Canvas, text: str, at: Point, color: Color, edged: bool = False) -> None:
    """Draw a line that must be read over a busy picture, centred on `at`."""
    box = FRect(0, 0, min(canvas.measure(text, 24, "bold") + 40, 1100), 40)
    box.center = at
    plate(canvas, box, theme.PANEL, 20, color if edged else None)
    canvas.text(text, at, 24, color, "bold", "center", box.width - 30)


def announce(canvas: Canvas, text: str, at: Point, size: int, color: Color, width: float) -> None:
    """Draw large words on a dark band of that width, centred on `at`."""
    band = at[0] - width / 2, at[1] - 0.62 * size, width, 1.24 * size
    plate(canvas, band, theme.fade(theme.DEEP, 0.45), 0)
    canvas.text(text, at, size, color, "black", "center", width - 60)


def chip(canvas: Canvas, text: str, at: Point, color: Color, lit: bool = False) -> FRect:
    """Draw a word in a pill, with its left middle at `at`."""
    box = FRect(at[0], at[1] - CHIP_HEIGHT / 2, chip_width(canvas, text), CHIP_HEIGHT)
    canvas.rect(box, color if lit else theme.mix(theme.PANEL, color, 0.18), radius=14)
    canvas.text(text, box.center, theme.SMALL, theme.NIGHT if lit else color, anchor="center")
    return box


def chip_width(canvas: Canvas, text: str) -> float:
    return canvas.measure(text, theme.SMALL) + 20


def chips(canvas: Canvas, words: Iterable[str], area: Area, color: Color) -> None:
    """Draw as many of the words as fit, each in a chip, row by row."""
    room = FRect(area)
    x, y = room.topleft
    for word in words:
        if x + chip_width(canvas, word) > room.right:
            x, y = room.left, y + CHIP_HEIGHT + 5
        if y + CHIP_HEIGHT > room.bottom:
            return
        x = chip(canvas, word, (x, y + CHIP_HEIGHT / 2), color).right + 5


def keycap(canvas: Canvas, label: str, at: Point, lit: Color | None = None) -> FRect:
    """Draw a key or a button, with its left middle at `at`."""
    box = FRect(at[0], at[1] - 14, keycap_width(canvas, label), 28)
    canvas.rect(box, lit or theme.LINE, radius=7)
    ink = theme.NIGHT if lit else theme.TEXT
    if label in tuple(",.;:'"):  # a speck at the usual size
        at = box.centerx, box.centery + (4 if label == "'" else -6)
        canvas.text(label, at, 28, ink, "black", "center")
    else:
        canvas.text(label, box.center, theme.SMALL, ink, "bold", "center")
    return box


def hint(canvas: Canvas, keys: str, words: str, at: Point, lit: Color | None = None) -> float:
    """Draw keys and what they do, and return the x at which the hint ends."""
    cap = keycap(canvas, keys, at, lit)
    return canvas.text(words, (cap.right + 7, at[1]), theme.SMALL, lit or theme.DIM).right


def keycap_width(canvas: Canvas, label: str) -> float:
    return max(28, canvas.measure(label, theme.SMALL, "bold") + 14)


def draw_qr(canvas: Canvas, area: Area, link: str) -> None:
    """Draw a link's QR code in the middle of `area`, with the margin that a scanner needs."""
    box = canvas.pixels(area)

    def paint() -> pygame.Surface:
        code = segno.make_qr(link)
        file = io.BytesIO()
        # Squares of unequal size scan badly, so each gets a whole number of pixels.
        code.save(file, "png", scale=max(1, min(box.size) // code.symbol_size()[0]))
        return pygame.image.load(io.BytesIO(file.getvalue())).convert(canvas.surface)

    sprite = canvas.cache.get(("qr", link, box.size), paint)
    canvas.blit(sprite, sprite.get_rect(center=box.center).topleft)


def clock(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"


class Still:
    """A part of the screen that seldom changes, kept as a picture. It hides what lies under it."""

    def __init__(self, on_backdrop: bool = True) -> None:
        """Unless it is painted on the backdrop, it must fill its area itself."""
        self._on_backdrop = on_backdrop
        self.picture: pygame.Surface | None = None
        self._shows: object = None
        self._texts: list[tuple[str, FRect]] = []

    def draw(self, canvas: Canvas, area: Area, shows: object, paint: Callable[[], object]) -> None:
        """Draw the kept picture. `shows` holds everything that `paint` depends on."""
        box = canvas.pixels(area).clip(canvas.surface.get_clip())
        if self.picture and self._shows == (canvas, box, shows):
            canvas.blit(self.picture, box.topleft)
        else:
            earlier = canvas.texts
            canvas.texts = []
            with canvas.clipped(area):  # whatever spilled over would show for one frame only
                if self._on_backdrop:
                    canvas.backdrop()
                paint()
            self._texts = canvas.texts
            canvas.texts = earlier
            if not self.picture or self.picture.size != box.size:
                self.picture = sprites.opaque(box.size)
            self.picture.blit(canvas.surface, (0, 0), box)
            self._shows = canvas, box, shows
        canvas.texts += self._texts
