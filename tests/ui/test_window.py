from unittest.mock import Mock

import pygame
import pytest

from game.ui.core.window import Window, size_for_desktop
from game.ui.fighter.fight.scene import Pause
from game.ui.fighter.fight.setup import start_fight


@pytest.mark.parametrize(
    ("desktop", "window"),
    [
        ((1024, 768), (1024, 576)),
        ((1280, 720), (1152, 648)),
        ((1920, 1080), (1280, 720)),
        ((2560, 1440), (1920, 1080)),
        ((3840, 2160), (2560, 1440)),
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
