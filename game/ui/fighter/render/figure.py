"""One fighter on screen: blends its poses, trails its scarf, and falls as a ragdoll."""

import itertools
import math
from collections import deque

import pygame

from game.fighter.feel import DT
from game.fighter.stage import Stage
from game.fighter.view import FighterView
from game.ui.core.kit import sprites
from game.ui.core.kit.canvas import Canvas
from game.ui.fighter.render import poses
from game.ui.fighter.render.camera import Camera
from game.ui.fighter.render.looks import Look
from game.ui.fighter.render.painter import HEAD, paint_body
from game.ui.fighter.render.ragdoll import Ragdoll
from game.ui.fighter.render.skeleton import Skeleton, skeleton_of

SCARF_LINKS, SCARF_LINK = 9, 0.115
AFTERIMAGES, AFTERIMAGE_TICKS = 3, 3
GHOST_OPACITY, DODGING_OPACITY = 0.85, 0.6


class Figure:
    def __init__(self, look: Look, fighter: FighterView, stage: Stage) -> None:
        self.look = look
        self.fighter = fighter
        self.cheering = False
        self._stage = stage
        self._clock = self._afterimage_due = 0.0
        self._stretch = 1.0
        self._pose = poses.pose_of(fighter)
        self.bones = skeleton_of(self._pose, complex(fighter.x, fighter.y), fighter.facing)
        self._scarf = [
            self.bones.chest + complex(-fighter.facing * i * SCARF_LINK, 0.07 + 0.04 * math.sin(i))
            for i in range(SCARF_LINKS)
        ]
        self._ragdoll: Ragdoll | None = None
        self._afterimages: deque[tuple[pygame.Surface, complex]] = deque(maxlen=AFTERIMAGES)

    @property
    def feet(self) -> complex:
        if self._ragdoll:
            return complex(self.bones.hip.real, max(0, self.bones.hip.imag - 0.7))
        return complex(self.fighter.x, self.fighter.y)

    def squash(self, stretch: float) -> None:
        self._stretch = stretch

    def animate(self, dt: float) -> None:
        """`dt` is in ticks, and below 1 in slow motion."""
        fighter = self.fighter
        self._clock += dt
        if fighter.state == "out" and not fighter.frozen and not self._ragdoll:
            thrown = complex(fighter.vx - 4 * fighter.facing, max(fighter.vy, 0) / 2 + 6)
            self._ragdoll = Ragdoll(self.bones, thrown, self._stage)
        if self._ragdoll:
            self.bones = self._ragdoll.step(dt * DT)
        else:
            self._blend_pose(dt)
        self._blow_scarf(dt)

    def draw(self, canvas: Canvas, camera: Camera, flashes: bool) -> None:
        fighter = self.fighter
        flash = max(0.0, 1 - fighter.since_hurt / 7) * (0.9 if flashes else 0.25) * fighter.frozen
        zoom = camera.zoom * canvas.scale
        sketch = paint_body(self.bones, fighter.facing, self.look, flash, zoom)
        body = sketch.finish()
        if fighter.untouchable or self.look.ghostly:
            sprites.thin(body, DODGING_OPACITY if fighter.untouchable else GHOST_OPACITY)
        self._leave_afterimage(body, sketch.corner)
        for sprite, corner in self._afterimages:
            canvas.blit(sprite, canvas.pixel(camera.to_screen(corner)))
        canvas.shape([camera.to_screen(point) for point in self._scarf_outline()], self.look.scarf)
        canvas.blit(body, canvas.pixel(camera.to_screen(sketch.corner)))

    def _blend_pose(self, dt: float) -> None:
        fighter = self.fighter
        cheers = self.cheering and fighter.state == "stand"
        goal = poses.CHEER if cheers else poses.pose_of(fighter, self._clock)
        whole_turns = 360 * round((goal.spin - self._pose.spin) / 360)  # never unwind a flip
        now = self._pose._replace(spin=self._pose.spin + whole_turns)
        snap = 0.85 if fighter.state in ("move", "stun", "dash") else 0.45
        self._pose = now.toward(goal, 1 - (1 - snap) ** dt)
        self._stretch += (1 - self._stretch) * 0.2 * dt
        shiver = 0.05 * math.sin(self._clock * 2.6) if fighter.frozen and fighter.stunned else 0
        bones = skeleton_of(self._pose, self.feet + shiver, fighter.facing, self._stretch)
        # A pose reaches beyond the hurtbox, but must not reach through a wall.
        push = self._inside(bones.head, HEAD) - bones.head
        self.bones = Skeleton._make(self._inside(joint + push, 0.07) for joint in bones)

    def _inside(self, point: complex, radius: float) -> complex:
        reach = self._stage.right - radius
        return complex(min(reach, max(-reach, point.real)), max(radius / 2, point.imag))

    def _blow_scarf(self, dt: float) -> None:
        scarf = self._scarf
        scarf[0] = self.bones.chest + (self.bones.head - self.bones.chest) * 0.3
        for i in range(1, SCARF_LINKS):
            ripple = 0.034 * math.sin(self._clock * 0.2 - i * 0.85)
            wind = complex(-0.045 * self.fighter.facing, ripple - 0.012)
            link = scarf[i] + wind * dt - scarf[i - 1]
            place = scarf[i - 1] + link / (abs(link) or 1) * SCARF_LINK
            scarf[i] = self._inside(place, 0.05)

    def _scarf_outline(self) -> list[complex]:
        upper, lower = [], []
        for i, (point, following) in enumerate(itertools.pairwise(self._scarf)):
            across = 1j * (following - point) / SCARF_LINK * 0.055 * (1 - (i / SCARF_LINKS) ** 2)
            upper.append(point + across)
            lower.append(point - across)
        return [*upper, self._scarf[-1], *reversed(lower)]

    def _leave_afterimage(self, sprite: pygame.Surface, corner: complex) -> None:
        if self._clock < self._afterimage_due:
            return
        self._afterimage_due = self._clock + AFTERIMAGE_TICKS
        for older, _ in self._afterimages:
            sprites.thin(older, 0.65)
        if self.look.ghostly or self.fighter.state == "dash":
            self._afterimages.append((sprites.thin(sprite.copy(), 0.33), corner))
        elif self._afterimages:
            self._afterimages.popleft()
