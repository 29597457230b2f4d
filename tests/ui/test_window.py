from unittest.mock import Mock

import pygame
import pytest

from game.fighter import load_stage
from game.fights import MatchRunner
from game.ui.core.loop import MOST_CATCH_UP, Detail
from game.ui.core.window import Window, fit, size_for_desktop
from game.ui.fighter.fight.match import MatchScene
from game.ui.fighter.fight.scene import Pause
from game.ui.fighter.fight.setup import start_fight
from game.ui.fighter.render.painter import RIVAL


@pytest.mark.parametrize(
    ("desktop", "window"),
    [
        ((1024, 768), (1024, 576)),
        ((1280, 720), (1152, 648)),
        ((1920, 1080), (1280, 720)),
        ((2560, 1440), (1920, 1080)),
        ((3840, 2160), (1920, 1080)),
        ((1440, 2560), (1280, 720)),
    ],
)
def test_the_first_size_suits_the_desktop(desktop, window):
    assert size_for_desktop(*desktop) == window


@pytest.mark.parametrize("size", [(2560, 1440), (2881, 1801), (3840, 2160)])
def test_on_a_large_screen_every_stroke_is_equally_thick(size):
    window = Window(size)
    surface = window.canvas.surface
    surface.fill("black")
    for x in range(0, surface.width, 2):
        surface.set_at((x, 0), "white")
    window.present()
    left, top = next(
        (x, y) for y in range(200) for x in range(3) if window.screen.get_at((x, y)).r == 255
    )
    row = "".join(".#"[window.screen.get_at((x, top)).r > 0] for x in range(left, size[0]))
    assert len({len(stroke) for stroke in row.split(".") if stroke}) == 1


@pytest.mark.parametrize(("pixels", "drawn"), [((2560, 1440), 1280), ((2880, 1800), 1440)])
def test_a_retina_window_and_its_fullscreen_are_drawn_in_points(monkeypatch, pixels, drawn):
    window = Window((640, 360))
    window.resize(pixels)
    points = pixels[0] // 2, pixels[1] // 2
    monkeypatch.setattr(window, "_native", Mock(wraps=window._native, size=points))
    window.refit()
    assert window.canvas.surface.width == drawn


def test_with_two_pixels_to_a_point_the_mouse_and_the_candidates_stay_in_place(monkeypatch):
    window = Window((1280, 800))
    monkeypatch.setattr(window, "_native", Mock(wraps=window._native, size=(640, 400)))
    monkeypatch.setattr(pygame.key, "set_text_input_rect", placed := Mock())
    assert [window.to_layout(point) for point in ((0, 20), (640, 380))] == [(0, 0), (1280, 720)]
    window.place_candidates((100, 200, 400, 80))
    placed.assert_called_once_with([50, 120, 200, 40])


def test_a_minimised_window_pauses_and_rests(game):
    start_fight(game.app, "human", "bot:zoner")
    game.loop.frame()
    game.post(pygame.WINDOWMINIMIZED)
    game.app.window.screen.fill("red")
    game.down("return")
    game.loop.frame()
    assert game.app.window.screen.get_at((9, 9)) == pygame.Color("red")
    game.post(pygame.WINDOWRESTORED)
    game.loop.frame()
    assert game.app.window.screen.get_at((9, 9)) != pygame.Color("red")
    assert isinstance(game.scene, Pause)


def judged(detail, frames, seconds, ticks):
    for _ in range(frames):
        detail.note(ticks, seconds)
    return detail.coarse


def test_the_world_shrinks_after_seconds_of_missed_frames_and_grows_when_there_is_time():
    detail = Detail()
    assert not judged(detail, 1, seconds=2, ticks=MOST_CATCH_UP)  # a stall, such as loading
    assert not judged(detail, 536, seconds=0.016, ticks=1)
    assert not judged(detail, 30, seconds=0.033, ticks=2)
    assert judged(detail, 60, seconds=0.033, ticks=2)
    assert judged(detail, 900, seconds=0.012, ticks=1)  # it keeps up only because it is small
    assert not judged(detail, 180, seconds=0.004, ticks=1)


def test_a_smaller_world_looks_alike_and_its_words_stay_sharp(game):
    game.open(
        MatchScene(game.app, MatchRunner.between("bot:jumper", "bot:zoner", load_stage(), seed=1))
    )
    game.run(15)
    canvas, pictures = game.app.window.canvas, []
    for game.loop._detail.coarse in (False, True):
        game.loop.draw()
        pictures.append(pygame.surfarray.array3d(canvas.surface).astype(int))
    full, small = pictures
    sky = small[:, canvas.surface.height * 3 // 5]
    assert (sky[::2] == sky[1::2]).all() and 0 < abs(full - small).mean() < 3
    name = canvas.pixels(next(box for text, box in canvas.texts if "ZONER" in text))
    before, after = (
        (each[name.left : name.right, name.top : name.bottom] == RIVAL.body).all(axis=2)
        for each in pictures
    )
    assert before.any() and (before == after).all()


@pytest.mark.parametrize(
    ("window", "picture"), [((2000, 720), (360, 0, 1280, 720)), ((640, 640), (0, 140, 640, 360))]
)
def test_the_picture_is_centred_between_bars(window, picture):
    assert fit(*window) == picture
