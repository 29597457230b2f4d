from game.bench.ghost.likeness import player
from game.fighter.match import Match
from game.fighter.runner import FightRunner
from game.ghost.copies import DISTINCT, Copies
from game.ghost.player import GhostPlayer
from game.ghost.recording.columns import Columns, begins
from tests.ghost.making import STAGE, ghost_of


def copies_of(name, seconds):
    ghost = GhostPlayer(ghost_of(name), 0)
    runner, copies = FightRunner(Match(STAGE), ghost, player("novice", 1)), Copies(ghost, STAGE)
    runner.watch(0, copies.watch)
    runner.run(60 * seconds)
    return copies


def test_a_taunt_is_the_best_copy_and_both_clips_show_it():
    copies = copies_of("taunter", 40)
    assert "crouch ×3" in copies.best.words
    for clip in copies.clips(copies.best):
        assert begins(Columns(clip).me.state == "crouch").sum() >= 3


def test_mashing_one_button_is_nobodys_own():
    assert copies_of("pest", 15).best.distinctness < DISTINCT
