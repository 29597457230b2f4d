"""Two ghosts fighting behind a screen's words."""

import copy
import functools
import random
from pathlib import Path

import pygame
from pygame import FRect

from game.fighter import load_stage
from game.fights import Contestant, MatchRunner, bot, fresh_seed, ghost_fighter
from game.ghost.library import read_ghost, starters
from game.store import FileError, UserError
from game.ui.core import App
from game.ui.core.kit import Canvas, sprites, theme
from game.ui.fighter.fight import MatchConductor
from game.ui.fighter.render import SCREEN

FRAME = FRect(500, 118, 780, 490)
DARK = FRect(0, 0, 400, theme.HEIGHT)  # behind the words
SHADE = FRect(DARK.right, 0, 220, theme.HEIGHT)
LIVELY = ("Rushdown", "Jumper", "Sparring")


class TitleFight:
    """A fight that runs as the background of another screen."""

    def __init__(self, app: App, conductor: MatchConductor | None = None) -> None:
        """A typo in the moves or the stage stops this fight, but not the screen in front of it."""
        self._fault = ""
        self.conductor: MatchConductor | None = None
        try:
            self.conductor = conductor or _stage_fight(app)
        except UserError as error:
            self._fault = f"No fight can start until this is mended. {error}"

    def update(self) -> None:
        if self.conductor:
            self.conductor.update()

    def draw(self, canvas: Canvas) -> None:
        if not self.conductor:
            canvas.backdrop()
            canvas.paragraph(self._fault, FRAME.inflate(-120, -160), theme.LARGE, theme.RED)
            return
        canvas.rect(DARK, theme.DEEP)
        with canvas.clipped(SCREEN.move(DARK.topright)):
            self.conductor.renderer.draw(canvas)
        box = canvas.pixels(SHADE)
        canvas.blit(canvas.cache.get("shade", lambda: _shade(box.size)), box.topleft)


def _stage_fight(app: App) -> MatchConductor:
    seed = fresh_seed()
    names = random.Random(seed).sample(LIVELY, 2)
    first, second = (_starter(name, seed + i) for i, name in enumerate(names))
    runner = MatchRunner(first, second, load_stage())
    return MatchConductor(app, runner, SCREEN, FRAME, endless=True, silent=True)


def _starter(name: str, seed: int) -> Contestant:
    try:
        who = copy.deepcopy(_studied(name, starters.FILES[starters.NAMES.index(name)]))
    except FileError:  # the library says what is wrong with it
        return bot(name, seed)
    assert who.ghost
    who.ghost.recall.random.seed(seed)
    return who


@functools.cache
def _studied(name: str, path: Path) -> Contestant:
    """The queue stages a new fight after every turn, and copying is far quicker than studying."""
    return ghost_fighter(name, read_ghost(path), seed=0)


def _shade(size: tuple[int, int]) -> pygame.Surface:
    strip = sprites.blank(6, 1, theme.DEEP)
    for x, opacity in enumerate((255, 240, 205, 140, 60, 0)):
        strip.set_at((x, 0), (*theme.DEEP, opacity))
    return pygame.transform.scale(pygame.transform.smoothscale(strip, (size[0], 1)), size)
