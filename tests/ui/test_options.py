import dataclasses
import json
from unittest.mock import Mock

import pygame
import pytest

from game.battles.log import play_out
from game.battles.matchup import HUMAN
from game.input.maps import clashes, default_bindings, with_changes
from game.settings import MAX_VOLUME
from game.ui.core.app import Scene
from game.ui.core.controls import LISTEN_SECONDS, Controls
from game.ui.core.kit.hints import keys_for
from game.ui.core.options import SettingsScene
from game.ui.fighter.fight.people import MOVE
from game.ui.tactics.battle.review import ReviewScreen
from game.ui.tactics.menu import TacticsMenu
from tests.battles.test_what_if import small_matchup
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
    chosen = {"fighter.light": ["key:e", "pad:x"], "fighter.heavy": ["key:r", "pad:y"]}
    game = with_settings(home, chosen)
    bindings = game.app.players.anyone.bindings
    assert (bound(game, "light")[0], bound(game, "heavy")[0]) == ("key:e", "key:r")
    assert not any(clashes(bindings, a, control) for a in bindings for control in bindings[a])
    assert bindings["retry.again"][:2] == ("key:f2", "pad:back")

    game.choose("More")
    game.choose("Practice room")
    game.press("e")
    assert not game.scene.room.recorder and game.says("F3 record the dummy")
    game.press("f3")
    assert game.scene.room.recorder


def with_settings(home, bindings):
    path = home / "saves" / "settings.json"
    path.parent.mkdir(parents=True)
    settings = {"format": "mirror-match settings", "version": 1, "bindings": bindings}
    path.write_text(json.dumps(settings))
    return Driver()


@pytest.mark.parametrize(
    ("older", "newer"),
    [
        ("tactics.pause", "tactics.what_if"),
        ("tactics.whose", "tactics.map_8"),
        ("orders.guard", "orders.hint"),
        ("show.slow", "show.chapter_4"),
        ("fight.pause", "retry.again"),
        ("fight.pause", "practice.save"),
        ("tactics.next_map", "editing.save"),
    ],
)
def test_a_newer_action_gives_way_with_every_control_that_it_has(older, newer):
    for control in default_bindings()[newer]:
        bindings = with_changes({older: (control,)})
        assert bindings[older] == (control,) and control not in bindings[newer]
        assert any(each.startswith("key:") for each in bindings[newer])


def test_keys_chosen_before_what_if_existed_keep_their_one_meaning(home):
    game = with_settings(home, {"tactics.pause": ["key:i", "pad:a", "joy:0"]})
    game.open(TacticsMenu(game.app))
    game.choose("Watch")
    game.press("i")
    assert game.scene.paused and game.says("F2 what if?")


def test_an_order_takes_the_key_for_faster_while_it_is_a_persons_turn(home):
    game = with_settings(home, {"tactics.faster": ["key:h"]})
    game.open(TacticsMenu(game.app))
    game.choose("Play")
    game.choose("Easiest")
    game.run_until(lambda: game.scene.series.display.waiting)
    game.press("h")
    assert game.scene.commander.hint and game.scene.speed == 1


def test_next_battle_keeps_a_menu_key_on_the_review(home):
    game, done = with_settings(home, {"tactics.next": ["key:return"]}), []
    matchup = small_matchup(0)
    log = play_out(matchup.runner(0))
    matchup = dataclasses.replace(matchup, blue=HUMAN)
    game.open(ReviewScreen(game.app, matchup, log, done.append, lambda: done.append("next")))
    assert game.says("Enter next battle") and not game.says("Enter retry")
    game.press("return")
    assert done == ["next"]


@pytest.mark.parametrize("alt", ["lalt", "ralt"])
def test_alt_enter_is_fullscreen_and_no_enter(game, alt):
    title = game.scene
    assert game.says("Alt+Enter fullscreen")
    game.down(alt)
    for expected in (True, False):
        game.press("return")
        assert game.scene is title and game.app.window.fullscreen == expected
    game.up(alt)
    game.press("return")
    assert game.scene is not title


def test_an_alt_that_somebody_fights_with_leaves_enter_alone(home):
    game = with_settings(home, {"fighter_left.dash": ["key:lalt"]})
    game.open(Scene(game.app))
    game.down("lalt")
    game.down("return")
    game.run()
    assert game.app.players.pair[0].held("fighter.dash") and not game.app.window.fullscreen


def test_each_volume_stops_at_its_ends_and_leaves_the_other_alone(game):
    game.app.set(effects_volume=MAX_VOLUME - 1, music_volume=1)
    game.open(SettingsScene(game.app))
    game.press("right", "right", "down", "left", "left")
    assert (game.app.settings.effects_volume, game.app.settings.music_volume) == (MAX_VOLUME, 0)
