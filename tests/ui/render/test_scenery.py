import numpy as np
import pygame
import pytest
from pygame import FRect

from game.fighter.stage import Platform, Stage, load_stage, stage_names
from game.ui.core.kit.canvas import Canvas
from game.ui.fighter.render import FRAME, SCREEN
from game.ui.fighter.render.camera import Camera
from game.ui.fighter.render.scenery import backdrop
from game.ui.fighter.render.scenery.scenery import BACKDROPS, Scenery

UNPAINTED = (255, 0, 255)
STAGES = [
    *map(load_stage, stage_names()),
    Stage(40, 4, 3, (Platform(-19.7, 2, 0.5),), "peaks", "long and low"),
    Stage(6, 20, 1, (Platform(0, 18, 6),), "machine", "a shaft"),
]
PANES = [(SCREEN, FRAME), (FRect(648, 100, 592, 420), FRect(648, 170, 592, 310))]


def shot(stage, feet, frame=FRAME):
    camera = Camera(stage, frame)
    camera.follow(feet, 0)
    return camera


def picture(camera, area=SCREEN, canvas=None):
    canvas = canvas or Canvas(pygame.Surface((320, 180)))
    canvas.surface.fill(UNPAINTED)
    with canvas.clipped(area):
        Scenery(camera.stage).draw(canvas, camera, area, clock=500)
    return pygame.surfarray.array3d(canvas.surface.subsurface(canvas.pixels(area)))


@pytest.mark.parametrize("stage", STAGES, ids=lambda stage: stage.name)
def test_scenery_reaches_every_edge_at_any_zoom_however_the_camera_shakes(stage):
    left, right, top = stage.left + 0.3, stage.right - 0.3, (stage.height - 1.5) * 1j
    for area, frame in PANES:
        for feet in ([0, 1], [left, left + 1], [left, right], [right, right + top]):
            for jolt in (-8, 8):
                camera = shot(stage, feet, frame)
                camera.jolt = 2 * jolt, jolt
                pixels = picture(camera, area)
                assert not (pixels == UNPAINTED).all(axis=2).any()
                for edge in (pixels[:8], pixels[-8:]):
                    assert len(np.unique(edge.astype(int).sum(axis=2))) > 20  # not a flat frame


@pytest.mark.parametrize("name", BACKDROPS)
def test_the_distance_slides_less_than_the_stage_when_the_camera_pans(name):
    def stripe(canvas):
        canvas.rect((630, 0, 20, 800), (255, 255, 255))

    def place(layer, x):
        canvas, camera = Canvas(pygame.Surface((640, 360))), shot(load_stage(), [x, x + 1])
        backdrop.draw_layers(canvas, camera, SCREEN, [layer._replace(paints=(stripe,))], clock=0)
        return pygame.surfarray.array_red(canvas.surface)[:, 60].argmax()

    pan = shot(load_stage(), [-2, -1]).to_screen(0)[0] - shot(load_stage(), [2, 3]).to_screen(0)[0]
    for layer in BACKDROPS[name].layers:
        assert 0 < 2 * (place(layer, -2) - place(layer, 2)) < pan / 4


@pytest.mark.parametrize("stage", STAGES, ids=lambda stage: stage.name)
def test_the_ceiling_shows_when_a_fighter_nears_it(stage):
    camera = shot(stage, [0, (stage.height - 1.5) * 1j])
    x, y = (round(at / 4) for at in camera.to_screen(complex(0.5, stage.height)))
    assert list(BACKDROPS[stage.backdrop].neon) in picture(camera)[x, y - 2 : y + 2].tolist()


def test_kept_pictures_look_the_same_as_fresh_ones():
    canvas = Canvas(pygame.Surface((320, 180)))
    shots = [(shot(s, [0, 3], frame), area) for s in STAGES[:2] for area, frame in PANES]
    kept = [picture(camera, area, canvas) for camera, area in shots * 2][len(shots) :]
    for (camera, area), pixels in zip(shots, kept, strict=True):
        backdrop.picture_of.cache_clear()
        assert np.array_equal(picture(camera, area), pixels)


@pytest.mark.parametrize("name", stage_names())
def test_a_platform_is_far_brighter_than_whatever_is_behind_it(name):
    stage = load_stage(name)
    for platform in stage.platforms:
        top = complex(platform.x, platform.y)
        for feet in ([top, top + 1], [top, stage.left], [top, stage.right]):
            camera = shot(stage, feet)
            grey = picture(camera, canvas=Canvas(pygame.Surface((640, 360)))).mean(axis=2)
            above, slab, below = (
                np.median(grey[:, round(camera.to_screen(top + up)[1] / 2)][span])
                for span in [slice(*(round(camera.to_screen(top + x)[0] / 2) for x in (-1, 1)))]
                for up in (0.3j, -0.12j, -0.6j)
            )
            assert slab > 40 + max(above, below)
