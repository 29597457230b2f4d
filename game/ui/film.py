"""Makes a GIF or a PNG of a scene. It needs Pillow, which is optional."""

import io

import pygame
from PIL import Image

from game.ui.core import FADE_TICKS, Scene
from game.ui.core.loop import Loop

TICKS_A_FRAME = 3
FRAME_MILLISECONDS = 50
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
    """Encode the frames as a GIF.

    It has one palette and no dithering, so that what stands still costs nothing.
    """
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
