import pytest

from game.fighter import load_stage
from game.fights import MatchRunner, bot
from game.fights.contestants import live_ghost
from game.ghost.library import read_ghost, starters
from game.ghost.recording import record
from game.store import UserError
from game.ui.core import Dialog, waiting
from game.ui.core.waiting import Waiting, wait_for
from game.ui.fighter.fight.match import MatchScene
from game.ui.title import Title


@pytest.fixture
def slow(game, monkeypatch):
    """The game on a machine that takes one step on each tick."""
    monkeypatch.setattr(waiting, "WORK_SECONDS", 0)
    game.run()
    return game


def counting(steps):
    for _ in range(steps):
        yield
    return steps


def test_the_result_arrives_once_and_the_screen_comes_back(slow):
    results = []
    wait_for(slow.app, "Counting", counting(40), results.append)
    slow.run(30)
    slow.loop.draw()
    assert isinstance(slow.scene, Waiting)
    slow.run(30)
    assert results == [40]
    assert isinstance(slow.scene, Title)


def test_backing_out_gives_the_work_up(slow):
    results = []
    wait_for(slow.app, "Counting", counting(40), results.append)
    slow.press("escape")
    slow.run(60)
    assert not results
    assert isinstance(slow.scene, Title)


def test_a_refusal_ends_the_wait_and_is_explained(slow):
    def refusing():
        yield
        raise UserError("no room")

    wait_for(slow.app, "Counting", refusing(), print)
    slow.run(3)
    assert [type(scene) for scene in slow.app.scenes] == [Title, Dialog]
    assert slow.scene.text == "no room"


def test_a_fight_opens_after_the_wait(slow):
    slow.press("return")
    assert isinstance(slow.scene, Waiting)
    slow.run_until(lambda: isinstance(slow.scene, MatchScene), most=100)


def test_a_ghost_whose_study_was_broken_off_fights_the_same():
    def inputs(steps):
        ghost = live_ghost("It", 1, read_ghost(starters.FILES[0]))
        studying = ghost.getting_ready()
        for _ in range(steps):
            next(studying)
        return record(MatchRunner(ghost, bot("rushdown", 2), load_stage()), 5).inputs.tolist()

    assert inputs(0) == inputs(2) == inputs(9)
