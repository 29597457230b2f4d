"""Runs the game with no window and no home of its own, and makes pictures of it."""

import contextlib
import io
import os
import tempfile
from collections.abc import Iterator

import pygame
from PIL import Image

from game.ui.core import FADE_TICKS, App, Scene
from game.ui.core.loop import Loop
from game.ui.core.window import Window
from game.ui.title import Title

TICKS_A_FRAME, FRAME_MILLISECONDS = 3, 50
PALETTE_FRAMES = 6


def shoot(loop: Loop, scene: Scene, seconds: float) -> list[Image.Image]:
    loop.app.push(scene)
    for _ in range(FADE_TICKS):
        loop.tick()
    frames = []
    for _ in range(max(1, round(seconds * 1000 / FRAME_MILLISECONDS))):
        for _ in range(TICKS_A_FRAME):
            loop.tick()
        loop.draw()
        surface = loop.app.window.canvas.surface
        frames.append(Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB")))
    return frames


def as_gif(frames: list[Image.Image]) -> bytes:
    """One palette and no dithering, so that what stands still costs nothing."""
    samples = frames[:: max(1, len(frames) // PALETTE_FRAMES)]
    sheet = Image.new("RGB", (frames[0].width, frames[0].height * len(samples)))
    for i, frame in enumerate(samples):
        sheet.paste(frame, (0, i * frame.height))
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=1)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    file = io.BytesIO()
    first.save(file, "GIF", save_all=True, append_images=rest, duration=FRAME_MILLISECONDS, loop=0)
    return file.getvalue()


def as_png(frame: Image.Image) -> bytes:
    file = io.BytesIO()
    frame.save(file, "PNG", optimize=True)
    return file.getvalue()


@contextlib.contextmanager
def hidden_window(size: tuple[int, int], driver: str = "dummy") -> Iterator[Loop]:
    """It has an empty home of its own, so that it can touch nothing. Another driver shows it."""
    before = dict(os.environ)
    with tempfile.TemporaryDirectory(prefix="mirror-match-") as home:
        os.environ.update(SDL_VIDEODRIVER=driver, SDL_AUDIODRIVER="dummy", MIRROR_MATCH_HOME=home)
        app = App(Window(size), home=Title)
        try:
            yield Loop(app)
        finally:
            app.shut_down()
            os.environ.clear()
            os.environ.update(before)
