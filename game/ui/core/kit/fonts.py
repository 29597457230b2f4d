"""The packaged typeface, loaded by path: asking the system for fonts can stall for seconds."""

import functools
import itertools
import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal

import font_source_sans_pro
import pygame

from game.store import printable

Weight = Literal["regular", "bold", "black"]

_FOLDER = Path(font_source_sans_pro.font_directory)
_FILES = {"regular": "Semibold", "bold": "Bold", "black": "Black"}

# For names in scripts that the packaged typeface lacks: the usual places on each system.
_WINDOWS = Path(os.environ.get("WINDIR", "C:/Windows")) / "Fonts"
_FALLBACKS = (
    *(_WINDOWS / name for name in ("segoeui.ttf", "msyh.ttc", "malgun.ttf", "Nirmala.ttf")),
    Path("/System/Library/Fonts/Supplemental/Arial Unicode.ttf"),
    Path("/usr/share/fonts/truetype/dejavu/DejaVuSans-Bold.ttf"),
    Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc"),
    Path("/usr/share/fonts/noto-cjk/NotoSansCJK-Bold.ttc"),
    Path("/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf"),
)
_NO_SUCH_CHARACTER = "\U0010fffd"


class Patchwork:
    """Several fonts that act as one, for a line whose characters no single font need have."""

    def __init__(self, paths: Sequence[Path], pixels: int) -> None:
        self._paths = paths
        self._pixels = pixels

    def size(self, text: str) -> tuple[int, int]:
        width = sum(font.size(run)[0] for font, run in self._runs(text))
        return width, _font(self._paths[0], self._pixels).get_height() + 2 * self._margin

    def render(self, text: str, antialias: bool, color: Sequence[int]) -> pygame.Surface:
        """Render text. Every run stands on the baseline that the first font would have."""
        line = pygame.Surface(self.size(text), pygame.SRCALPHA)
        baseline = self._margin + _font(self._paths[0], self._pixels).get_ascent()
        x = 0
        for font, run in self._runs(text):
            line.blit(font.render(run, antialias, color), (x, baseline - font.get_ascent()))
            x += font.size(run)[0]
        return line

    @property
    def _margin(self) -> int:
        """The room above and below, for scripts that are taller than the first font."""
        return self._pixels // 4

    def _runs(self, text: str) -> Iterator[tuple[pygame.Font, str]]:
        for path, run in itertools.groupby(text, lambda each: _first_with(each, self._paths)):
            yield _font(path or self._paths[0], self._pixels), "".join(run)


def font_for(text: str, pixels: int, weight: Weight) -> tuple[pygame.Font | Patchwork, str]:
    """Return a font for `text`, and the text to give it.

    Each character comes from the first font that has it, so a name looks the same in any sentence.
    One that no font has is spelled as its code point.
    """
    packaged = _FOLDER / f"SourceSansPro-{_FILES[weight]}.ttf"
    text = printable(text)
    if text.isascii() or all(has_glyph(packaged, character) for character in text):
        return _font(packaged, pixels), text
    paths = packaged, *_installed_fallbacks()
    text = "".join(c if _first_with(c, paths) else f"‹{ord(c):X}›" for c in text)
    return Patchwork(paths, pixels), text


def _first_with(character: str, paths: Sequence[Path]) -> Path | None:
    return next((path for path in paths if has_glyph(path, character)), None)


@functools.lru_cache(maxsize=8192)
def has_glyph(path: Path, character: str) -> bool:
    """Say whether the font can draw this character.

    `Font.metrics` answers for missing glyphs too, so compare pixels with a missing one's.
    """
    try:
        return _pixels(path, character) != _pixels(path, _NO_SUCH_CHARACTER)
    except (pygame.error, OSError):
        return False


def _pixels(path: Path, character: str) -> bytes:
    return pygame.image.tobytes(_font(path, 16).render(f"|{character}", True, "white"), "RGBA")


@functools.cache
def _installed_fallbacks() -> tuple[Path, ...]:
    return tuple(path for path in _FALLBACKS if path.is_file())


@functools.lru_cache(maxsize=64)
def _font(path: Path, pixels: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(path, pixels)


def forget_fonts() -> None:
    """Drop the loaded fonts, which do not outlive `pygame.quit()`."""
    _font.cache_clear()
