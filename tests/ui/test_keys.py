import pygame

from game.input.players import REPEAT_DELAY, REPEAT_EVERY
from game.ui.core.app import Scene
from game.ui.core.kit.hints import Key
from game.ui.core.name_entry import NameEntry


def scene_with(game, *keys):
    scene = Scene(game.app)
    scene.keys = lambda: [*keys, scene.back()]
    return game.open(scene)


def test_one_row_gives_a_key_its_hint_and_its_handler(game):
    steps = []
    scene_with(game, Key("menu.left menu.right", "turn", step=steps.append))
    game.press("left", "right")
    game.click_on("turn")
    assert steps == [-1, 1, 1]


def test_of_two_rows_that_share_a_control_only_the_first_runs(game):
    ran = []
    scene = scene_with(game, Key("fight.pause", do=lambda: ran.append("pause")))
    game.press("escape")
    assert ran == ["pause"] and game.scene is scene
    game.click(640, 300, button=pygame.BUTTON_RIGHT)
    assert ran == ["pause"] and game.scene is not scene


def test_a_held_key_repeats_only_if_its_row_says_so(game):
    ran = []
    once = Key("menu.up", do=lambda: ran.append("once"))
    scene_with(game, once, Key("menu.down", do=lambda: ran.append("often"), repeats=True))
    for key in ("up", "down"):
        game.down(key)
        game.run(REPEAT_DELAY + REPEAT_EVERY + 1)
        game.up(key)
    assert ran == ["once", "often", "often", "often"]


def test_a_letter_typed_on_the_same_tick_as_enter_is_part_of_the_name(game):
    names = []
    game.open(NameEntry(game.app, "Name", names.append, "Ad"))
    game.post(pygame.TEXTINPUT, text="a")
    game.press("return")
    assert names == ["Ada"]


def test_a_click_in_an_actions_box_presses_it(game):
    steps, boxes = [], [pygame.FRect(0, 0, 100, 100), pygame.FRect(200, 0, 100, 100)]
    scene_with(game, Key("menu.left menu.right", step=steps.append, boxes=boxes))
    for x in (250, 150, 50):
        game.click(x, 50)
    assert steps == [1, -1]
