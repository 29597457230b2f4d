from unittest.mock import Mock

import pygame
import pytest

from game.input.maps import clashes
from game.ui.core.kit.hints import keys_for
from game.ui.core.options.controls import LISTEN_SECONDS, Controls
from game.ui.core.options.scene import SettingsScene
from game.ui.fighter.fight.people import MOVE
from tests.driver import Driver


def bound(game, action):
    return game.app.players.anyone.bindings[f"fighter.{action}"]


@pytest.fixture
def controls(game):
    return game.open(Controls(game.app))


def test_settings_outlast_the_game(game):
    game.open(SettingsScene(game.app))
    game.press("left", "down", "right", "right")
    game.choose("Screen shake")
    game.choose("Controls")
    game.choose("Jump")
    game.press("n")
    again = Driver()
    settings = again.app.settings
    assert (settings.effects_volume, settings.music_volume, settings.reduce_shake) == (7, 6, True)
    assert bound(again, "jump")[0] == "key:n" and "key:space" not in bound(again, "jump")


def test_a_clash_offers_cancel_or_swap_and_reset_undoes_it(game, controls):
    for answer, light, heavy in (("Cancel", "key:j", "key:k"), ("Swap", "key:k", "key:j")):
        game.choose("Light")
        game.press("k")
        assert game.says("K is taken")
        game.choose(answer)
        assert (bound(game, "light")[0], bound(game, "heavy")[0]) == (light, heavy)
    game.choose("Reset")
    game.choose("Reset")
    assert bound(game, "light")[0] == "key:j"


def test_a_pad_rebinds_by_itself_and_can_give_up(game, controls, plug_in):
    pad = plug_in()
    pad.press(*["down"] * 5, "a")
    game.run(LISTEN_SECONDS * 60)
    assert game.scene is controls and "pad:a" in bound(game, "jump")
    pad.press("a", "x", "a")
    assert "pad:x" in bound(game, "jump") and "pad:a" in bound(game, "light")
    assert "key:space" in bound(game, "jump")


def test_damaged_settings_are_reported_and_never_overwritten(home):
    path = home / "saves" / "settings.json"
    path.parent.mkdir(parents=True)
    path.write_bytes(b'{"format": "mirror-match settings", "version": 9}')
    game = Driver()
    assert game.says("Using the default settings")
    game.open(SettingsScene(game.app))
    game.press("left")
    assert game.says("settings.json is not being saved") and b"9" in path.read_bytes()


def test_f12_saves_a_screenshot(game, home):
    game.loop.draw()
    game.press("f12")
    (path,) = (home / "saves" / "screenshots").glob("*.png")
    assert pygame.image.load(path).size == game.app.window.canvas.surface.size


def test_f11_goes_fullscreen_and_a_display_that_refuses_is_no_crash(game, monkeypatch):
    game.press("f11")
    assert Driver().app.window.fullscreen
    game.press("f11")
    assert not game.app.window.fullscreen

    def refuse(desktop):
        raise pygame.error("not supported")

    native = game.app.window._native
    refusing = Mock(wraps=native, set_fullscreen=refuse)
    monkeypatch.setattr(game.app.window, "_native", refusing)
    game.press("f11")
    assert game.says("cannot switch to fullscreen") and not game.app.settings.fullscreen


def test_a_key_from_another_map_is_taken_and_nothing_lands_on_the_old_one(game, controls):
    game.choose("Light")
    game.press("c")
    assert game.says("“Change the ghost's model”, under “Around a fight”, uses it")
    assert game.says("would have no key") and not game.layout_faults()
    game.choose("Take it")
    bindings = game.app.players.anyone.bindings
    assert bound(game, "light")[0] == "key:c" and bindings["fight.model"] == ("pad:rs",)


def test_a_pads_only_pause_button_cannot_be_taken(game, controls, plug_in):
    pad = plug_in()
    game.choose("Light")
    pad.press("start")
    assert game.says("Nothing else would pause")
    pad.press("a")
    assert "pad:start" not in bound(game, "light")


def test_after_jump_takes_w_the_hint_keeps_its_keys_apart(game, controls):
    game.choose("Jump")
    game.press("w")
    assert game.says("“Up” uses it, and would have Space or ↑")
    game.choose("Swap")
    assert keys_for(game.app.players, MOVE) == "Space A S D"


def test_keys_chosen_before_the_practice_room_existed_keep_their_one_meaning(home):
    path = home / "saves" / "settings.json"
    path.parent.mkdir(parents=True)
    path.write_text(
        '{"format": "mirror-match settings", "version": 1, "bindings": {'
        '"fighter.light": ["key:e", "pad:x"], "fighter.heavy": ["key:r", "pad:y"]}}'
    )
    game = Driver()
    bindings = game.app.players.anyone.bindings
    assert (bound(game, "light")[0], bound(game, "heavy")[0]) == ("key:e", "key:r")
    assert not any(clashes(bindings, a, control) for a in bindings for control in bindings[a])
    assert bindings["retry.again"][:2] == ("key:f2", "pad:back")

    game.choose("Practice room")
    game.press("e")
    assert not game.scene.room.recorder and game.says("F3 record the dummy")
    game.press("f3")
    assert game.scene.room.recorder
