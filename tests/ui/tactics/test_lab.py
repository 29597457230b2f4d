import multiprocessing
import time
from random import Random

import pytest
from msgspec.structs import replace

from game.squad.catalog import find_squad
from game.squad.evaluation import evaluate
from game.squad.files import read_squad, saved_squad_path, squads_folder
from game.squad.four_actions.inspection import policy_grid
from game.squad.lab import Runs
from game.squad.training import USUAL
from game.tactics.board import Team
from game.tactics.deploy import Conditions
from game.tactics.maps import generate
from game.ui.tactics.lab.screen import LabScreen
from game.ui.tactics.style import RUN_COLORS, signed, wins_line

FIGHTS = 20


def wait_for(game, condition):
    """The worker is a real process, so this waits in real time."""
    for _ in range(2400):
        if condition():
            return
        game.run()
        time.sleep(0.03)
    raise AssertionError("the worker never got there")


@pytest.fixture
def lab(game):
    return game.open(LabScreen(game.app, Runs(USUAL["additive"], fights=FIGHTS)))


@pytest.fixture
def trained(game, lab):
    game.press("space")
    wait_for(game, lambda: not lab.runs.under_way)
    game.run(8)
    return lab


def test_one_key_trains_a_squad_that_every_page_then_shows(game, trained):
    run, brain = trained.runs.shown, trained.runs.brain
    assert brain.fights == FIGHTS
    assert len(run.curve) > 1
    assert game.says(f"{FIGHTS} fights, done")
    assert game.says(f"wins {run.score.win_rate:.0%} ±")
    assert run.score.fights == FIGHTS
    assert trained.page.series.display.runner.squads[Team.BLUE].policy.brain is brain
    assert not game.layout_faults()

    game.click_on("Before and after")
    before, after = trained.page.sides
    assert (before.brain.fights, after.brain) == (0, brain)
    assert before.series.matchup.runner(0).view == after.series.matchup.runner(0).view
    game.run_until(lambda: after.tally.fights >= 2)
    assert game.says(f"wins {after.tally.wins} of {after.tally.fights} against")
    assert not game.layout_faults()

    game.press("e", "e")
    cells = [
        cell for reach in (False, True) for row in policy_grid(brain, reach).cells for cell in row
    ]
    words = [text for text, _ in game.texts()]
    assert words.count("never met") == sum(not cell.visits for cell in cells) < len(cells)
    assert not game.layout_faults()


def test_before_and_after_takes_up_the_finished_squad_in_mid_battle(game, lab):
    game.press("space", "2")
    lab.page._play = lambda: None  # so that its first battle never ends
    wait_for(game, lambda: not lab.runs.under_way)
    game.run()
    assert game.says(f"{FIGHTS} training fights")


def test_the_lab_starts_with_a_tactician_that_trains_on_the_given_game(game):
    board = generate(Random(1), 8, 6)
    lab = game.open(LabScreen(game.app, Runs(replace(USUAL["tactician"], size=2), None, 6, board)))
    assert game.says("After 0 fights")
    game.press("space")
    wait_for(game, lambda: not lab.runs.under_way)
    brain, score = lab.runs.brain, lab.runs.shown.score
    fresh = Conditions(seed=1, size=2, board=board)
    again = evaluate(brain.controller, find_squad("rusher").make, 6, fresh)
    assert (brain.board, brain.fights, score.wins) == (board, 6, again.wins)
    early, point = lab.runs.shown.first_fights[2]
    assert early.fights == point.fights == 2
    game.run_until(lambda: game.says("After 6 fights"))
    assert game.says(f"wins {round(20 * lab.runs.shown.curve[6].win_rate)} of 20")
    for key in "132":
        game.press(key)
        assert not game.layout_faults()
    assert lab.page.series.display.view.board == board
    game.press("down", "right", "r", "down", "return")
    assert game.says("One update")


def test_an_update_is_stepped_through_with_its_real_numbers(game, lab):
    game.press("3")
    page, seen = lab.page, []

    def beside(label):
        texts = game.texts()
        (row,) = (box for text, box in texts if text.endswith(label))
        return next(text for text, box in texts if box.centery == row.centery and box.x > row.x)

    for key in ("right", "right", "down", "return"):
        update = page.shown
        assert not any(update is other for other in seen)
        seen.append(update)
        assert beside("the error") == signed(update.error)
        assert beside("The reward since then") == signed(update.reward)
        assert all(game.says(signed(credit.change, 4)) for credit in update.credits[:6])
        assert not game.layout_faults()
        game.press(key)
    assert seen[0].unit == seen[2].unit != seen[3].unit
    assert lab.runs.brain.fights == 0


def test_a_run_pauses_and_changed_settings_start_another_beside_it(game):
    lab = game.open(LabScreen(game.app, Runs(USUAL["additive"])))
    game.press("space", "space")
    first = lab.runs.shown
    assert first.paused
    game.press("down", "right", *["down"] * 4, "right", "space")
    second = lab.runs.shown
    assert lab.runs.all == [first, second]
    assert first.finished
    assert replace(second.brain.settings, lam=0) == replace(USUAL["classic"], lam=0)
    assert second.brain.settings.lam > first.brain.settings.lam
    assert game.says(f"classic · λ {second.brain.settings.lam:g}")
    for key in ("left", "right") * 2:
        game.press(key, "space")
    assert sorted(run.mark for run in lab.runs.all) == list("ABCD")
    assert not game.layout_faults()
    game.press("r")
    assert game.says("Nothing is trained yet")
    assert not multiprocessing.active_children()


def test_leaving_stops_the_training(game, lab):
    game.press("return")
    assert lab.runs.under_way
    game.press("escape")
    assert game.scene is not lab
    assert not multiprocessing.active_children()


def test_saving_survives_a_bad_home_and_overwrites_nothing(game, trained, home):
    home.mkdir(exist_ok=True)
    (home / "saves").write_text("a file where the folder should be")
    game.press("escape", "return")  # Save and leave
    assert game.scene is trained
    assert game.says("lab.squad is not being saved")

    (home / "saves").unlink()
    squads_folder().mkdir(parents=True)
    saved_squad_path("lab-1").write_text("someone else's")
    game.press("k", "k")
    assert saved_squad_path("lab-1").read_text() == "someone else's"
    assert read_squad(saved_squad_path("lab-2")).fights == FIGHTS
    assert len(list(squads_folder().glob("*.squad"))) == 2
    game.press("escape")
    assert trained not in game.app.scenes


def test_a_state_too_large_for_the_table_is_explained(game, lab):
    game.press("down", "right", "down", "right", "space")
    assert game.says("table holds at most")
    assert not lab.runs.all


def test_nothing_drops_an_unsaved_squad_without_asking(game, lab):
    run_that_has_trained(lab.runs, 3)
    brain = lab.runs.brain
    game.press("r")
    assert game.says("is not saved") and lab.runs.brain is brain
    game.press("return")
    assert read_squad(saved_squad_path("lab-1")).fights == 3
    assert lab.runs.brain is not brain


def run_that_has_trained(runs, fights):
    """Without the wait for a worker."""
    runs.train()
    runs.stop()
    runs.brain.train(fights)


def saved_fights():
    return sorted(read_squad(path).fights for path in squads_folder().glob("*.squad"))


@pytest.mark.parametrize(
    ("ending", "kept"),
    [(["escape", "return"], [1, 2]), (["escape", "down", "return"], [2]), ([], [1, 2])],
    ids=["save and leave", "leave without saving", "close the window"],
)
def test_a_run_that_is_not_on_show_is_not_dropped_either(game, lab, ending, kept):
    for fights in (1, 2):
        run_that_has_trained(lab.runs, fights)
    game.press("k", *ending)
    game.app.shut_down()
    assert saved_fights() == kept


def test_a_fifth_run_asks_before_it_pushes_the_first_off_the_chart(game, lab):
    for fights in (1, 2, 3, 4):
        run_that_has_trained(lab.runs, fights)
    game.press("space")
    assert game.says("Run A (1 fights) is not saved") and not game.says("Run B (")
    game.press("return")
    assert saved_fights() == [1] and lab.runs.under_way


def test_a_short_run_ends_at_its_own_fights_on_the_axis_of_a_long_one():
    short, long = (wins_line([(0, 0.5), (end, 0.9)], 3000, RUN_COLORS[0]) for end in (600, 3000))
    assert short.points[0] == long.points[0] == (0, 0.5)
    assert short.points[-1][0] < long.points[-1][0] == 1


def test_a_curve_starts_at_the_blank_squads_own_score():
    line = wins_line([(0, 0.0), (1, 0.6), (2, 0.8)], 600, RUN_COLORS[0])
    assert line.points[0] == (0, 0)
