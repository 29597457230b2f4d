"""The packaged typeface, loaded by path: asking the system for fonts can stall for seconds."""

import functools
import os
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


def font_for(text: str, pixels: int, weight: Weight) -> tuple[pygame.Font, str]:
    """A font that can show `text`. A character that none has is spelled as its code point."""
    packaged = _FOLDER / f"SourceSansPro-{_FILES[weight]}.ttf"
    text = printable(text)
    if not text.isascii():
        for path in (packaged, *_installed_fallbacks()):
            if all(has_glyph(path, character) for character in text):
                return _font(path, pixels), text
        text = "".join(c if has_glyph(packaged, c) else f"‹{ord(c):X}›" for c in text)
    return _font(packaged, pixels), text


@functools.lru_cache(maxsize=8192)
def has_glyph(path: Path, character: str) -> bool:
    """`Font.metrics` answers for missing glyphs too, so compare pixels with a missing one's."""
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
