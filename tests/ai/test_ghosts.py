import runpy
from pathlib import Path

import pytest

from game.ai.classic_ghost import ClassicGhost
from game.ai.recall_ghost import RecallGhost

PONG = Path(__file__).parents[2] / "docs" / "examples" / "pong_ghost.py"


def test_both_ghosts_learn_the_pong_players_skill_and_habit():
    scores = runpy.run_path(str(PONG))["main"]()
    assert scores["a blank ghost"][0] < 0.5
    for name in ("the classic ghost", "the recall ghost"):
        returned, height = scores[name]
        assert returned > 0.85 and height == pytest.approx(scores["the player"][1], abs=0.07)


def test_no_clip_runs_across_a_cut():
    ghost = RecallGhost(lambda view: [view])
    for command in "ab":
        for tick in range(13):
            ghost.learn(tick, command)
        ghost.cut()
    clips = {"".join(ghost.clip(neighbour.tick)) for neighbour in ghost.propose(12, count=99)}
    assert len(clips) == 2 and all(len(set(clip)) == 1 for clip in clips)


def test_a_classic_ghost_counts_what_it_knows_apart_from_what_it_does_not():
    ghost = ClassicGhost(str)
    ghost.learn("a", "jump")
    assert [ghost.decide(view) for view in "aab"] == ["jump"] * 3
    assert (ghost.known, ghost.unknown) == (2, 1)
