"""An air combo, a knock-out, the results and the ladder, as a spectator sees them."""

from unittest.mock import Mock

import pytest
from msgspec.structs import replace

from game.fighter import Event, load_stage
from game.fights import MatchRunner
from game.ui.fighter.fight.match import SIGNS, MatchScene
from game.ui.fighter.fight.results import TIPS, VERDICT, Results
from game.ui.fighter.ladder import LadderScene
from game.ui.fighter.render import play_events
from game.ui.fighter.render.camera import CLOSEST


@pytest.fixture
def fight(game):
    runner = MatchRunner.between("bot:expert", "bot:novice", load_stage("rooftop"), 3)
    return game.open(MatchScene(game.app, runner))


def test_both_stay_large_and_in_view_through_an_air_combo(game, fight):
    match, camera = fight.runner.match, fight.conductor.renderer.camera
    sizes = []
    while not match.round_over:
        game.run()
        for fighter in match.fighters:
            body = camera.box(fighter.x - 0.3, fighter.y, fighter.x + 0.3, fighter.y + 1.5)
            assert camera.frame.inflate(40, 40).contains(body)
        if (
            any(e.kind == "hit" for e in fight.conductor.shown)
            and min(f.y for f in match.fighters) > 2
        ):
            sizes.append(camera.zoom * CLOSEST / camera.frame.height)
    assert sizes and min(sizes) > 0.8


def test_a_knock_out_has_a_close_up_and_the_screen_to_itself(game, fight):
    camera = fight.conductor.renderer.camera
    game.run_until(lambda: fight.runner.match.round_over)
    game.app.notices.toast(SIGNS["punish"])
    game.run(40)
    assert camera.zoom > camera.frame.height / CLOSEST
    assert game.says("K.O.") and not game.says("Punished") and not game.says("hits")


def test_the_results_leave_the_winner_in_view(game, fight):
    game.run_until(lambda: isinstance(game.scene, Results))
    renderer = fight.conductor.renderer
    feet = renderer.figures[fight.runner.match.winner].feet
    body = renderer.camera.box(feet.real - 0.5, feet.imag, feet.real + 0.5, feet.imag + 1.9)
    assert body.height > 280 and renderer.area.contains(body)
    assert body.collidelist([TIPS, VERDICT, *(box for _, box in game.texts())]) == -1
    game.choose("Rematch")
    assert game.says("ROUND 1")


def test_words_over_a_fighter_keep_clear_of_the_combo_count(game, fight, monkeypatch):
    game.run_until(lambda: fight.conductor.renderer.callouts.kept_clear)
    renderer, canvas = fight.conductor.renderer, game.app.window.canvas
    [count] = renderer.callouts.kept_clear
    renderer.callouts.say(0, "CHARGED", (255, 255, 255), ticks=999)
    monkeypatch.setattr(canvas, "cover", cover := Mock())
    feet = renderer.camera.to_world(count.midbottom) - 1.6j
    renderer.callouts.draw(canvas, renderer.camera, [feet, feet], 0)
    assert cover.called and not any(count.colliderect(*call.args) for call in cover.mock_calls)


def test_a_hit_is_heard_from_its_side(fight):
    sound, camera = Mock(), fight.conductor.renderer.camera
    play_events(sound, [Event("hit", 0, x, 0) for x in (-3, 3)], camera)
    left, right = (call.args[1] for call in sound.play.mock_calls)
    assert left < -0.3 and right > 0.3


@pytest.mark.parametrize("shows_health", [True, False])
def test_stalling_has_a_sign_only_where_health_is_shown(fight, shows_health):
    renderer = fight.conductor.renderer
    renderer.shows_health = shows_health
    view = replace(renderer.view, me=replace(renderer.view.me, stalling=1.0))
    shown = renderer.show(view, [Event("stall", 0, 0, 0, power=3)])
    assert [event.kind for event in shown] == ["stall", "stall warning"] * shows_health


def test_an_ordinary_fight_has_no_technical_terms(game):
    runner = MatchRunner.between("rival:Zoner", "ghost:Jumper", load_stage(), 3)
    game.open(MatchScene(game.app, runner))
    game.run(400)
    assert not any(map(game.says, ("borrowed", "recall", "dial", "tick")))


def test_the_ladder_shows_who_is_next(game):
    game.open(LadderScene(game.app))
    assert game.says("NEXT: 1 OF") and game.says("a warm-up") and not game.layout_faults()
