"""Hands and eyes: idle pads, worn sticks, the mouse, shared controls, colours and names."""

import itertools
from pathlib import Path

import pygame
import pytest

from game.fighter import Button, InputFrame
from game.input.players import PUT_DOWN_TICKS, Human
from game.ui.core.controls import Controls, Listen
from game.ui.core.kit import fonts
from game.ui.core.loop import ARROW_TICKS
from game.ui.core.options import SettingsScene
from game.ui.fighter.colors import look_of, told_apart
from game.ui.fighter.fight.move_list import MoveList
from game.ui.fighter.fight.scene import Pause
from game.ui.fighter.fight.setup import start_fight
from game.ui.fighter.render.statue import draw_statue
from tests.driver import Driver


@pytest.mark.parametrize("used_long_ago", [False, True])
def test_a_fight_by_keyboard_goes_on_when_an_idle_pad_goes_to_sleep(game, plug_in, used_long_ago):
    start_fight(game.app, "human", "bot:novice")
    fight, pad = game.scene, plug_in()
    if used_long_ago:
        pad.press("x")
        game.app.players.state.tick += PUT_DOWN_TICKS
    game.press("d")
    pad.unplug()
    game.run(2)
    assert game.scene is fight and not game.says("unplugged")


def test_two_ghosts_differ_in_outline_whatever_their_colours(game):
    def outline(look):
        canvas = game.app.window.canvas
        canvas.surface.fill("black")
        draw_statue(canvas, look._replace(body=(0, 0, 255), scarf=(0, 0, 255)), (640, 600), 200)
        return pygame.surfarray.array_red(canvas.surface)

    for names in itertools.permutations(("Oli", "Tom", "Ada", "Bo"), 2):
        first, second = told_apart(*map(look_of, names))
        assert second.horned and not first.horned
    plain, horned = outline(first), outline(second)
    assert ((plain == 0) & (horned > 150)).sum() > 100


def test_a_still_mouse_hides_only_in_fullscreen(game):
    game.open(SettingsScene(game.app))
    game.run(ARROW_TICKS + 1)
    assert pygame.mouse.get_visible()
    game.app.window.fullscreen = True
    game.run()
    assert not pygame.mouse.get_visible()
    game.point(10, 10)
    assert pygame.mouse.get_visible()


@pytest.mark.parametrize("button", [1, 2, 3, 6])
def test_a_mouse_button_is_refused_in_words(game, button):
    game.open(Controls(game.app))
    game.choose("Jump")
    game.click(640, 300, button)
    assert game.says("Mouse buttons cannot be bound") and isinstance(game.scene, Listen)


def test_enter_selects_in_the_pause_menu_even_if_it_pauses(game):
    game.app.set(bindings={"fight.pause": ("key:return", "key:p")})
    start_fight(game.app, "human", "bot:novice")
    fight = game.scene
    game.press("return", "p")
    assert game.scene is fight
    game.press("return")
    assert isinstance(game.scene, Pause) and game.says("Enter select")
    game.choose("Moves")
    assert isinstance(game.scene, MoveList)


def test_a_wider_dead_zone_stops_a_worn_stick_and_is_saved(game, plug_in):
    game.open(SettingsScene(game.app))
    pad = plug_in()
    pad.axis(1, 0.4)
    game.run()
    assert game.app.players.anyone.held("menu.down")
    [row] = [box for text, box in game.texts() if text == "Stick dead zone"]
    for _ in range(3):
        game.click(SettingsScene.area.right - 30, row.centery)
    game.run()
    assert not game.app.players.anyone.held("menu.down")
    pad.axis(1, 0.9)
    game.run()
    assert game.app.players.anyone.held("menu.down")
    assert Driver().app.settings.dead_zone == 50


def test_up_can_jump_as_well(game):
    game.open(Controls(game.app))
    game.choose("Jump")
    game.press("w")
    game.choose("Use it for both")
    for key, y in (("w", 1), ("space", 0)):
        again = Driver()
        again.app.players.press(-1, f"key:{key}")
        assert Human(again.app.players.anyone).decide(None) == InputFrame(0, y, Button.JUMP)


def test_a_name_is_drawn_alike_alone_and_in_a_line_that_its_font_cannot_draw(game, monkeypatch):
    other = Path(pygame.__file__).parent / "freesansbold.ttf"
    monkeypatch.setattr(fonts, "_installed_fallbacks", lambda: (other,))
    packaged = fonts._FOLDER / "SourceSansPro-Bold.ttf"
    letters = (each for each in map(chr, range(0x180, 0x2000)) if each.isalpha())
    name = next(
        c for c in letters if fonts.has_glyph(other, c) and not fonts.has_glyph(packaged, c)
    )
    assert not fonts.has_glyph(other, "✓")
    pictures = []
    for text in (name, f"{name}’s ghost ✓"):
        font, shown = fonts.font_for(text, 30, "bold")
        assert shown == text
        pictures.append(pygame.surfarray.array_alpha(font.render(shown, True, (255, 255, 255))))
    alone, in_line = pictures
    assert alone.any() and (in_line[: len(alone) - 2] == alone[:-2]).all()
