from collections import Counter
from random import Random
from statistics import median

import pygame
import pytest

from game.plugin import ControllerError
from game.squad.files import blank_brain, shipped_tactician, write_squad
from game.squad.maps import MapKind, team_map, unit_map
from game.squad.training import TrainingSettings
from game.tactics.board import Team
from game.tactics.commands import Hit, Moved
from game.tactics.maps import generate
from game.tactics.view import Mode
from game.ui.tactics.battle.screen import BattleScreen
from game.ui.tactics.board import marks
from game.ui.tactics.board.effects import Words
from game.ui.tactics.style import amount, percent, signed


def picture(game):
    game.loop.draw()
    return pygame.image.tobytes(game.app.window.canvas.surface, "RGB")


def test_a_watched_battle_is_the_one_that_the_rules_play_and_is_scored_once(game, battle):
    screen = battle("trained", "random", speed=16, seed=3)
    expected = screen.series.matchup.runner(0).play()
    game.run_until(lambda: screen.series.display.turn > 10)
    game.loop.draw()
    game.run_until(lambda: screen.series.display.view.over)
    assert screen.series.display.view == expected
    assert game.says(f"{expected.winner.name} wins")
    game.run_until(lambda: screen.series.number == 1)
    assert screen.series.score == {expected.winner: 1}
    assert game.says("0 : 1" if expected.winner else "1 : 0")


def test_a_move_passes_between_the_tiles_and_a_hit_shows_its_damage(game, battle):
    animation = battle(speed=2).series.display.animation
    game.run_until(lambda: isinstance(animation.beat, Moved) and animation.progress > 0)
    assert animation.place(animation.units[animation.beat.unit]) not in animation.beat.path
    game.run_until(lambda: isinstance(animation.beat, Hit))
    numbers = [effect.text for effect in animation.effects if isinstance(effect, Words)]
    assert numbers[-1].endswith(f"−{animation.beat.damage + animation.beat.absorbed}")


def test_pause_holds_the_battle_and_step_shows_one_more_decision(game, battle):
    display = battle().series.display
    game.press("space")
    turn = display.turn
    game.run(300)
    assert display.turn == turn
    assert game.says("paused")
    game.press("return")
    game.run(600)
    assert display.turn == turn + 1
    game.press("space")
    game.run(600)
    assert display.turn > turn + 2


def test_stepping_goes_on_into_the_next_battle(game, battle):
    screen = battle(speed=16, size=1)
    for _ in range(200):
        game.press("return")
        game.run(12)
        if screen.series.number:
            break
    assert (screen.series.number, screen.series.score.total()) == (1, 1)


def test_speed_and_next_battle_by_keys_and_by_mouse(game, battle):
    screen = battle()
    game.press("equals", "equals")
    assert game.says("4×")
    game.click_on("speed")
    assert screen.speed == 8
    game.press("n")
    game.click_on("next battle")
    assert game.says("Battle 3")
    assert not screen.series.score


@pytest.mark.parametrize(("key", "kind"), list(zip("12345", MapKind, strict=False)))
def test_every_map_can_be_shown_for_a_unit_or_a_team(game, battle, monkeypatch, key, kind):
    screen = battle()
    game.press("space", key)
    game.run(2)
    view = screen.series.display.decision.start
    assert screen.series.heat.values == unit_map(view, kind, view.me)
    game.press("tab", "tab")
    game.run(2)
    assert screen.series.heat.values == team_map(view, kind, Team.RED)
    assert game.says("Red team")
    game.point(*screen.series.grid(screen.board).center(view.units[2].tile))
    game.run(2)
    assert screen.series.heat.values == unit_map(view, kind, view.units[2])
    unit = view.units[2]
    number = screen.series.heat.values[unit.tile]
    value = amount(number)
    if kind is MapKind.LIFE_PERCENT:  # health and barrier apart, since 158% would only puzzle
        value = f"100%+{100 * unit.barrier / unit.kind.health:.0f}"
    numbers = []
    monkeypatch.setattr(marks, "outlined", lambda canvas, text, *style: numbers.append(text))
    game.loop.draw()
    assert numbers == [value]


def test_the_picture_follows_the_map_and_is_otherwise_still_while_paused(game, battle):
    battle()
    game.press("space")
    pictures = []
    for key in "6346":
        game.press(key)
        for _ in range(2):
            game.run(20)
            shown = picture(game)
        pictures.append(shown)
    assert len(set(pictures)) == 3
    assert pictures[0] == pictures[3]


@pytest.mark.parametrize("learner", ["additive", "classic"])
def test_the_panel_shows_the_learners_own_numbers(game, battle, tmp_path, learner):
    brain = blank_brain(TrainingSettings(learner=learner))
    brain.train(20)
    write_squad(tmp_path / "mine.squad", brain)
    screen = battle(tmp_path / "mine.squad")
    game.press("space")
    why = screen.series.display.reasons
    assert game.says(why.sentence)
    assert all(value.clause in why.sentence for part in why.parts[:1] for value in part.values)
    game.press("v")
    decision = screen.series.display.runner.squads[Team.BLUE].last
    state = brain.see(decision.situation)
    assert game.says(str(decision.situation.goal))
    assert game.says(decision.situation.order.target.name)
    said = ""
    for _ in range(4):
        said += " ".join(text for text, _ in game.texts()).lower()
        assert not game.layout_faults()
        game.press("v")
    assert all(signed(rating) in said for rating in brain.ratings.of(state))
    assert ("why not" if learner == "additive" else " ".join(map(str, state))) in said
    assert all(seen.label.lower() in said for seen in why.seen[:7])
    assert all(seen.clause in said for seen in why.seen[7:])


def test_escort_shows_the_protect_order(game, battle):
    screen = battle("veteran", "rusher", speed=16, mode=Mode.ESCORT)
    game.run_until(lambda: (why := screen.series.display.reasons) and why.order.protect)
    game.press("space", "v")
    assert game.says("Protect the")
    assert not game.layout_faults()


@pytest.mark.parametrize(("side", "size"), [(6, 1), (64, 12)])
def test_any_board_team_and_name_fits(game, battle, tmp_path, side, size):
    path = tmp_path / f"{'W' * 60}.squad"
    write_squad(path, blank_brain(TrainingSettings()))
    screen = battle(path, path, 16, board=generate(Random(1), side, side), size=size)
    game.press("right")
    for key in "123456789":
        game.press(key)
        game.run(5)
        assert not game.layout_faults()
        grid, view = screen.series.grid(screen.board), screen.series.display.view
        assert all(
            grid.box.collidepoint(grid.center(unit.tile)) for unit in view.units if unit.alive
        )


@pytest.mark.parametrize("answer", ["1 / 0", "'charge!'", "Move((-5, 0))"])
def test_a_fault_in_a_users_squad_ends_the_game_with_its_line(game, battle, tmp_path, answer):
    (tmp_path / "mine.py").write_text(
        "from game.api import EndTurn, Move\n"
        "class Mine:\n"
        "    def __init__(self, seed): pass\n"
        f"    def decide(self, view): return EndTurn() if view.round == 1 else {answer}\n"
    )
    battle(f"{tmp_path / 'mine.py'}:Mine", speed=1, size=1)
    assert game.says("gives no reason")
    with pytest.raises(ControllerError, match=r"mine\.py, line 4"):
        for _ in range(100):
            game.loop.frame()


def test_escape_leaves(game, battle):
    battle()
    game.press("escape")
    assert not isinstance(game.scene, BattleScreen)


def test_the_documented_squad_learns_and_fills_the_panel(game, battle, pytestconfig, tmp_path):
    page = (pytestconfig.rootpath / "docs" / "your-game.md").read_text(encoding="utf-8")
    (code,) = [block for block in page.split("```") if "class Sitter" in block]
    (tmp_path / "sitter.py").write_text(code.removeprefix("python"), encoding="utf-8")
    display = battle(f"{tmp_path / 'sitter.py'}:Sitter", speed=16).series.display
    game.run_until(lambda: (why := display.decision.why) and why.options.get("Overwatch"))
    game.press("space", "v")
    why = display.decision.why
    assert game.says(why.summary) and game.says(signed(why.options["Overwatch"]))
    assert game.says("Only rewards") and not game.layout_faults()


def test_the_panel_holds_all_that_a_users_squad_may_explain(game, battle, tmp_path):
    (tmp_path / "mine.py").write_text(
        "from game.api import EndTurn, Explainer, Explanation\n"
        "class Mine(Explainer):\n"
        "    def __init__(self, seed): pass\n"
        "    def decide(self, view): return EndTurn()\n"
        "    def explain(self):\n"
        "        options = dict(zip('abcdef', range(6))) | {'barred': float('-inf')}\n"
        "        return Explanation('Waits. ' * 40, options, ['a wall'] * 20)\n"
    )
    battle(f"{tmp_path / 'mine.py'}:Mine")
    game.press("space", "v")
    assert game.says("How it rates its options") and game.says("barred")
    assert game.says("It sees a wall") and not game.layout_faults()


def test_a_tactician_is_shown_with_its_sentence_its_ratings_and_its_chance(game, battle):
    screen = battle("tactician", "trained")
    screen.skip_to_first_blow()
    game.run()
    game.press("space")
    game.run(60)
    view, tactician = screen.series.display.decision.start, shipped_tactician()
    why = tactician.advise(view).detail
    assert screen.series.heat.values == why.tiles
    assert game.says(f"{view.me.name} {why.sentence}")
    assert game.says(f"{percent(tactician.chance(view))}%")
    assert not game.says("How it rates its options") and not game.layout_faults()
    game.press("v")
    assert game.says("How it rates its options") and not game.layout_faults()
    game.press("v")
    assert not game.says("Order of turns")


def test_quiet_turns_pass_quickly_and_blows_are_lingered_on(game, battle):
    display, ticks = battle("trained", "rusher").series.display, Counter()
    while len(display.log.blows) < 2:
        game.run()
        ticks[display.turn] += 1
    game.run_until(lambda: not display.log.turns[-1].steps)
    first = next(turn.start.turn for turn in display.log.turns if turn.plan.hits)
    assert ticks[first] > 3 * median(ticks[turn] for turn in range(1, first))


def test_every_sentence_is_shown_and_stays_for_three_seconds(game, battle):
    screen = battle("tactician", "thinker", seed=3)
    display, ticks, worded = screen.series.display, Counter(), set()
    while display.view.round < 4:
        game.run()
        ticks.update([display.told.why.detail] if display.told else [])
        worded |= {why} if (why := display.decision.why.detail).sentence else set()
        assert not why.sentence or display.told is display.decision  # the picture waits too
    *whole, _ = ticks.values()
    assert min(whole) >= 180 and len(worded) > 4 and worded - {why} <= ticks.keys()
    assert game.says(display.told.why.summary)
