from pathlib import Path

import pygame
import pytest

from game.fighter.stage import load_stage, stage_names
from game.fights.fight import MatchRunner
from game.ghost.library.file import read_ghost
from game.ui.core.kit import widgets
from game.ui.fighter.fight.match import MatchScene
from game.ui.fighter.fight.phases import SLOW_MOTION_TICKS
from game.ui.fighter.fight.results import Results
from game.ui.fighter.fight.scene import Pause
from game.ui.fighter.fight.setup import start_fight
from game.ui.title import Title
from tests.ui.playing import on, play_until


def watch(game, p1="bot:rushdown", p2="ghost:Jumper", stage="rooftop"):
    return game.open(MatchScene(game.app, MatchRunner.between(p1, p2, load_stage(stage), 3)))


def test_one_key_starts_a_ghost_that_learns_is_saved_each_round_and_is_there_next_time(game, home):
    game.press("return")
    fight, path = game.scene, home / "ghosts" / "me.ghost"
    assert game.says("waiting for you")
    play_until(game, lambda: fight.runner.match.damage_dealt[1])
    assert game.says("going easy on you")
    play_until(game, lambda: fight.conductor.phase == "round end")
    assert read_ghost(path).takes[0].ticks == fight.runner.match.tick

    play_until(game, on(game, Results))
    for key in ("j", "space", "s") * 8:  # still mashing
        game.press(key)
        game.run(10)
    assert isinstance(game.scene, Results) and game.says("has now watched")
    game.choose("Rematch")
    assert game.scene is fight and fight.runner.match.wins == [0, 0]
    play_until(game, lambda: fight.runner.match.round_tick > 1500 or fight.runner.match.round > 1)
    game.press("escape")
    game.choose("Leave")
    assert isinstance(game.scene, Title) and len(read_ghost(path).takes) == 2
    game.press("return")
    assert not game.says("borrowed from a bot")


def test_the_panel_explains_either_model_and_the_switches_work(game):
    ghost = watch(game).runner.contestants[1].ghost
    game.run_until(lambda: game.scene.conductor.phase == "fight")
    game.press("tab")
    game.run(152)
    assert game.says("Recall ghost") and game.says("Copying the player at")
    assert game.says("Knows the situation") and game.says("enough ↑")
    game.press("c")
    game.run(30)
    assert game.says("Classic ghost") and game.says("It sees") and game.says("✓")
    game.press("1", "4")
    assert (ghost.tweaks.attack_stretch, ghost.tweaks.memory_bits) == (False, True)
    game.press("f1")
    assert game.says("jump dash light heavy shot parry") and not game.layout_faults()


@pytest.mark.parametrize("stage", stage_names())
def test_the_panel_never_hides_a_fighter(game, stage):
    fight = watch(game, "bot:zoner", "ghost:Jumper", stage)
    game.press("tab")
    game.run(15)
    for _ in range(900):
        game.run()
        for figure in fight.conductor.renderer.figures:
            x, y = fight.conductor.renderer.camera.to_screen(figure.feet + 0.75j)
            assert 20 < x < widgets.SIDE_PANEL.left - 20 and 100 < y < 620


def test_losing_focus_pauses_a_player_but_not_a_fight_of_bots(game):
    for start, expected in ((start_fight, Pause), (lambda app: watch(game), MatchScene)):
        start(game.app)
        game.post(pygame.WINDOWFOCUSLOST)
        game.run()
        assert isinstance(game.scene, expected)


def test_the_press_that_ends_a_pause_is_not_a_jump(game):
    start_fight(game.app, "human", "human2")
    fight = game.scene
    game.run(70)
    game.press("escape")
    game.down("space")
    game.run(8)
    assert game.scene is fight and fight.runner.match.fighters[0].y == 0


def test_a_knockout_slows_time_and_the_body_comes_to_rest_on_the_stage(game):
    fight = watch(game)
    game.run_until(lambda: fight.conductor.phase == "round end")
    loser = fight.conductor.renderer.figures[1 - fight.runner.match.round_winner]
    before = loser.fighter.since_hurt
    game.run(SLOW_MOTION_TICKS - 10)
    assert game.says("K.O.") and loser.fighter.since_hurt - before == (SLOW_MOTION_TICKS - 10) // 4
    for _ in range(200):
        loser.animate(1)
    assert all(abs(joint.real) < 8 and joint.imag > -0.05 for joint in loser.bones)
    assert abs(loser.bones.head.imag - loser.bones.hip.imag) < 0.55


def test_watching_changes_no_result(game):
    fight, unseen = (
        watch(game),
        MatchRunner.between("bot:rushdown", "ghost:Jumper", load_stage(), 3),
    )
    game.press("tab", "f1")
    for _ in range(40):
        game.run(10)
        game.loop.draw()
    unseen.run(fight.runner.match.tick)
    assert unseen.match.views() == fight.runner.match.views()


def test_a_damaged_own_ghost_is_left_alone_and_the_fight_goes_on(game, home):
    path = home / "ghosts" / "me.ghost"
    path.parent.mkdir(parents=True)
    path.write_bytes(b'{"format": "mirror')
    game.press("return")
    play_until(game, lambda: game.scene.runner.match.tick > 100)
    assert game.says("me.ghost is not being saved until you mend or move it (is cut off")
    game.app.shut_down()
    assert path.read_bytes() == b'{"format": "mirror'


def test_with_nowhere_to_save_play_goes_on_and_the_screen_says_so(unwritable_home, game):
    game.press("return")
    play_until(game, lambda: game.scene.runner.match.round == 2)
    assert game.says("me.ghost is not being saved (")


def test_the_documented_learner_learns_and_fills_the_panel(game, tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "your-game.md").read_text(encoding="utf-8")
    code = next(block for block in page.split("```") if "class Bandit" in block)
    (tmp_path / "bandit.py").write_text(code.removeprefix("python"), encoding="utf-8")
    runner = watch(game, "bot:counter", f"{tmp_path / 'bandit.py'}:Bandit").runner
    runner.run(1800)
    game.press("tab")
    told = runner.contestants[1].controller.explain()
    assert len(set(told.options.values())) == 3
    assert game.says(told.summary) and game.says("HEAVY") and game.says("foe held parry")
    assert not game.layout_faults()


def test_a_controller_that_does_not_explain_has_no_panel(game, tmp_path):
    (tmp_path / "pest.py").write_text("from game.bench.cast.strangers import Pest", "utf-8")
    fight = watch(game, "bot:counter", f"{tmp_path / 'pest.py'}:Pest")
    game.press("tab")
    assert fight.brain is None and not game.says("brain")


def test_two_people_see_their_keys_before_the_fight_and_do_not_stand_on_them(game):
    game.choose("More")
    game.choose("Versus")
    assert game.says("F light") and game.says(", light") and not game.layout_faults()
    game.press("return")
    first_line = next(box for text, box in game.texts() if text == "Player 1")
    assert game.scene.conductor.renderer.camera.to_screen(0j)[1] + 30 < first_line.top
