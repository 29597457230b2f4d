"""One fighter on screen: its body, scarf, smears and afterimages, and its fall as a ragdoll."""

import itertools
import math
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import pygame

from game.fighter import DT, FighterView, Stage, move_named
from game.ui.core.kit import Canvas, Color, sprites, theme
from game.ui.fighter.render import poses, smears
from game.ui.fighter.render.animator import Animator, drawn_as
from game.ui.fighter.render.camera import Camera
from game.ui.fighter.render.painter import CHARGE, HEAD, STALE, Look, paint_body
from game.ui.fighter.render.skeleton import Ragdoll, Skeleton, skeleton_of

AFTERIMAGES = 3
AFTERIMAGE_TICKS = 3
GHOST_OPACITY = 0.85
DODGING_OPACITY = 0.6
STALEST = 0.6  # of its colour can drain away; the rest still says whose fighter it is
REFLECTION_DEPTH = 0.36
REFLECTION_OPACITY = 0.3

LINKS = 9
LINK = 0.125
SPENT_COLOR = (138, 140, 164)
SPENT_LENGTH = 0.55
FLASH_TICKS = 14


class _Painted(NamedTuple):
    style: object
    joints: list[complex]  # in pixels from the hip
    body: pygame.Surface
    corner: complex  # from the hip

    def differs(self, style: object, joints: list[complex]) -> bool:
        moves = (abs(now - then) for now, then in zip(joints, self.joints, strict=True))
        return style != self.style or max(moves) > 1


class Figure:
    """The animated picture of one fighter."""

    def __init__(self, look: Look, fighter: FighterView, stage: Stage) -> None:
        self.look = look
        self.fighter = fighter
        self.animator = Animator(fighter)
        self.bones = skeleton_of(self.animator.pose, complex(fighter.x, fighter.y), fighter.facing)
        self._stage = stage
        self._clock = self._afterimage_due = 0.0
        self._stretch = 1.0
        self._scarf = Scarf(self._neck, fighter)
        self._ragdoll: Ragdoll | None = None
        self._painted: _Painted | None = None
        self._afterimages: deque[tuple[pygame.Surface, complex]] = deque(maxlen=AFTERIMAGES)

    @property
    def feet(self) -> complex:
        if self._ragdoll:
            return complex(self.bones.hip.real, max(0, self.bones.hip.imag - 0.7))
        return complex(self.fighter.x, self.fighter.y)

    def squash(self, stretch: float) -> None:
        self._stretch = stretch

    def animate(self, dt: float) -> None:
        """Advance the animation. `dt` is in ticks, and below 1 in slow motion."""
        fighter = self.fighter
        self._clock += dt
        if fighter.state == "out" and not fighter.frozen and not self._ragdoll:
            thrown = complex(fighter.vx - 4 * fighter.facing, max(fighter.vy, 0) / 2 + 6)
            self._ragdoll = Ragdoll(self.bones, thrown, self._stage)
        self.bones = self._ragdoll.step(dt * DT) if self._ragdoll else self._posed(dt)
        self._scarf.blow(self._neck, fighter, dt, self._inside)

    def draw(self, canvas: Canvas, camera: Camera, flashes: bool, reflected: bool = False) -> None:
        """Draw the fighter, and its reflection in the floor if `reflected`."""
        fighter = self.fighter
        flash = max(0.0, 1 - fighter.since_hurt / 7) * (0.9 if flashes else 0.25) * fighter.frozen
        faded = theme.mix(self.look.body, STALE, STALEST * fighter.stale)
        look = self.look._replace(
            body=theme.mix(faded, theme.WHITE, flash),
            scarf=self._scarf.color(self.look.scarf),
        )
        body, corner = self._body(look, camera.zoom * canvas.scale)
        if reflected:
            _reflect(canvas, camera, body, corner)
        self._leave_afterimage(body, corner)
        for sprite, place in self._afterimages:
            canvas.blit(sprite, canvas.pixel(camera.to_screen(place)))
        if move := move_named(fighter.move):
            ink = (
                CHARGE
                if fighter.charged
                else theme.mix(look.body, theme.WHITE, 0.65 * (1 - fighter.stale))
            )
            for outline in smears.outlines(fighter, move):
                canvas.shape([*map(camera.to_screen, outline)], ink)
        canvas.shape([*map(camera.to_screen, self._scarf.outline())], look.scarf)
        canvas.blit(body, canvas.pixel(camera.to_screen(corner)))

    def _body(self, look: Look, zoom: float) -> tuple[pygame.Surface, complex]:
        """Return the body's picture and where it begins. It is kept until a joint moves a pixel."""
        fighter = self.fighter
        hip = self.bones.hip
        swelling = self._swelling()
        joints = [(joint - hip) * zoom for joint in self.bones]
        style = look, fighter.facing, fighter.untouchable, swelling
        last = self._painted
        if not last or last.differs(style, joints):
            sketch = paint_body(self.bones, fighter.facing, look, swelling, zoom)
            body = sketch.finish()
            if fighter.untouchable or look.ghostly:
                sprites.thin(body, DODGING_OPACITY if fighter.untouchable else GHOST_OPACITY)
            self._painted = last = _Painted(style, joints, body, sketch.corner - hip)
        return last.body, hip + last.corner

    @property
    def _neck(self) -> complex:
        return self.bones.chest + (self.bones.head - self.bones.chest) * 0.3

    def _swelling(self) -> dict[str, float]:
        """Return how much to enlarge each hand and foot.

        The fist or foot that strikes is drawn larger, the more so for a heavy blow.
        """
        move = move_named(self.fighter.move)
        if not move or move.phase(self.fighter.move_tick) != "active":
            return {}
        return {poses.MOVES[drawn_as(move)].striker: min(2, 1.2 + 0.06 * move.damage)}

    def _posed(self, dt: float) -> Skeleton:
        fighter = self.fighter
        self.animator.advance(fighter, dt)
        self._stretch += (1 - self._stretch) * 0.2 * dt
        shiver = 0.05 * math.sin(self._clock * 2.6) if fighter.frozen and fighter.stunned else 0
        bones = skeleton_of(self.animator.pose, self.feet + shiver, fighter.facing, self._stretch)
        # A pose reaches beyond the hurtbox, but must not reach through a wall.
        push = self._inside(bones.head, HEAD) - bones.head
        return Skeleton._make(self._inside(joint + push) for joint in bones)

    def _inside(self, point: complex, radius: float = 0.07) -> complex:
        reach = self._stage.right - radius
        top = self._stage.height - radius
        if -reach < point.real < reach and radius < point.imag < top:  # nearly always
            return point
        return complex(min(reach, max(-reach, point.real)), min(top, max(radius / 2, point.imag)))

    def _leave_afterimage(self, sprite: pygame.Surface, corner: complex) -> None:
        if self._clock < self._afterimage_due:
            return
        if self._clock > self._afterimage_due + AFTERIMAGE_TICKS:  # it has not been drawn lately
            self._afterimages.clear()
        self._afterimage_due = self._clock + AFTERIMAGE_TICKS
        for older, _ in self._afterimages:
            sprites.thin(older, 0.65)
        if self.look.ghostly or self.fighter.state == "dash":
            self._afterimages.append((sprites.thin(sprite.copy(), 0.33), corner))
        elif self._afterimages:
            self._afterimages.popleft()


def _reflect(canvas: Canvas, camera: Camera, body: pygame.Surface, corner: complex) -> None:
    """Draw what is nearest the floor, upside down and fading."""
    left, top = canvas.pixel(camera.to_screen(corner))
    floor = canvas.pixel(camera.to_screen(0))[1]
    depth = round(REFLECTION_DEPTH * camera.zoom * canvas.scale)
    low = body.get_rect().clip(0, floor - top - depth, body.width, depth)
    if not low:
        return
    image = pygame.transform.flip(body.subsurface(low), False, True)
    gap = floor - top - low.bottom
    fading = canvas.cache.get(("fading", depth), lambda: _fading(depth))
    image.blit(fading, (0, -gap), special_flags=pygame.BLEND_RGBA_MULT)
    canvas.blit(image, (left, floor + gap))


def _fading(depth: int) -> pygame.Surface:
    column = sprites.blank(1, depth, theme.WHITE)
    pygame.surfarray.pixels_alpha(column)[:] = np.linspace(255 * REFLECTION_OPACITY, 0, depth)
    return pygame.transform.scale(column, (12 * depth, depth))  # wider than any pose


class Scarf:
    """The scarf that trails from a fighter. It is short and grey until the dash is back."""

    def __init__(self, neck: complex, fighter: FighterView) -> None:
        self._ready = fighter.dash_ready
        self._length = 1.0 if self._ready else SPENT_LENGTH
        self._clock = self._flash = 0.0
        back = -fighter.facing * LINK * self._length
        self._points = [neck + complex(back * i, 0.04 * math.sin(i)) for i in range(LINKS)]

    def color(self, own: Color) -> Color:
        return theme.mix(own, theme.WHITE, self._flash) if self._ready else SPENT_COLOR

    def blow(
        self, neck: complex, fighter: FighterView, dt: float, inside: Callable[[complex], complex]
    ) -> None:
        """Move the scarf. `inside` keeps a point out of the walls and the floor."""
        ready = fighter.dash_ready or fighter.state == "dash"
        self._flash = 1 if ready and not self._ready else max(0, self._flash - dt / FLASH_TICKS)
        self._ready = ready
        self._clock += dt
        self._length += ((1 if ready else SPENT_LENGTH) - self._length) * 0.35 * dt
        points = self._points
        points[0] = neck
        for i in range(1, LINKS):
            ripple = 0.034 * math.sin(self._clock * 0.2 - i * 0.85)
            wind = complex(-0.045 * fighter.facing, ripple - 0.012) * self._length
            link = points[i] + wind * dt - points[i - 1]
            points[i] = inside(points[i - 1] + link / (abs(link) or 1) * LINK * self._length)

    def outline(self) -> list[complex]:
        upper = []
        lower = []
        for i, (point, following) in enumerate(itertools.pairwise(self._points)):
            half_width = 0.065 * (1 + 0.6 * self._flash) * (1 - (i / LINKS) ** 3)
            across = 1j * (following - point) / (LINK * self._length) * half_width
            upper.append(point + across)
            lower.append(point - across)
        return [*upper, self._points[-1], *reversed(lower)]
