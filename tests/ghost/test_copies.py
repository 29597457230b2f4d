from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from game.bench.cast.reactive import RULES, Reactive
from game.bench.ghost.likeness import player
from game.fighter import Button, InputFrame
from game.fighter.match import Match
from game.fighter.runner import FightRunner
from game.ghost.copies import Copies, Copy
from game.ghost.habits.choices import Choice
from game.ghost.habits.cues import PLACE, cues
from game.ghost.habits.finder import Answer, Habit, Occasion
from game.ghost.habits.telling import worth_telling
from game.ghost.library import Ghost
from game.ghost.player import GhostPlayer
from game.ghost.recording import History, record
from game.ghost.recording.columns import Columns, begins
from game.ghost.style.runs import DISTINCT
from tests.ghost.making import STAGE, Scripted, ghost_of


def copies_of(name, seconds):
    ghost = GhostPlayer(ghost_of(name), 0)
    runner, copies = FightRunner(Match(STAGE), ghost, player("novice", 1)), Copies(ghost, STAGE)
    runner.watch(0, copies.watch)
    runner.run(60 * seconds)
    return copies


def test_a_taunt_is_the_best_copy_and_both_clips_show_it():
    copies = copies_of("taunter", 40)
    crouches = copies.best.deeds.count("crouch")
    assert crouches >= 3
    for clip in copies.clips(copies.best):
        assert begins(Columns(clip).me.state == "crouch").sum() >= crouches


def test_mashing_one_button_is_nobodys_own():
    assert copies_of("pest", 15).best.distinctness < DISTINCT


def habit_of(event, action, ticks, evidence):
    cue = next(cue for cue in cues() if cue.event.id == event)
    occasions = (Occasion(tick, Answer(Choice(tick, action, True), tick, tick)) for tick in ticks)
    return Habit(cue, (action,), tuple(occasions), evidence)


def test_a_taught_answer_outranks_a_surer_jab_which_is_too_dull_to_mark():
    jab = habit_of(PLACE, "jab", range(20), evidence=30)
    parry = habit_of("their shot", "parry", range(50, 55), evidence=5)
    dull, taught = (Copy(habit.deeds, False, 0, 0, 0, habit) for habit in (jab, parry))
    assert dull.distinctness < DISTINCT <= taught.distinctness
    assert worth_telling([jab, parry]) == [parry, jab]
    assert worth_telling([jab, parry._replace(evidence=1)])[0] == jab


def answers_marked(spoil):
    """Return the answers that are found, when `spoil` changes what the watcher is shown."""
    keeper = Reactive(RULES["shot, parry"], manner=0, seed=1)
    played = record(FightRunner(Match(STAGE), keeper, player("zoner", 2)), 40)
    ghost = GhostPlayer(Ghost.of(played, source="person"), 0)
    runner, copies = FightRunner(Match(STAGE), ghost, player("zoner", 1)), Copies(ghost, STAGE)
    found = []
    runner.watch(0, lambda view, frame: copies.watch(spoil(view), frame))
    runner.watch(0, lambda view, frame: found.append(copies.fresh))
    runner.run(60 * 20)
    return [copy.answer for copy in found if copy and copy.answer]


def test_an_answer_counts_only_if_it_is_well_founded_and_comes_out():
    habits = answers_marked(lambda view: view)
    assert "parry" in [habit.action for habit in habits]
    assert all(habit.evidence >= 0 for habit in habits)
    standing = Match(STAGE).views()[0].me
    assert not answers_marked(lambda view: replace(view, me=standing))


@pytest.mark.parametrize(("beat", "is_a_copy"), [(50, False), (34, True)])
def test_the_same_deeds_are_a_copy_only_to_the_same_beat(beat, is_a_copy):
    def phrase(beat):
        presses = {10: Button.SHOT, 50: Button.PARRY, 50 + beat: Button.DASH}
        return Scripted(lambda seen: InputFrame(buttons=presses.get(seen.tick, Button(0))))

    taught = record(FightRunner(Match(STAGE), phrase(34), Scripted()), 2)
    ghost = SimpleNamespace(
        history=History(Ghost.of(taught).takes), copying=84, answering=None, explain=lambda: None
    )
    runner, copies = FightRunner(Match(STAGE), phrase(beat), Scripted()), Copies(ghost, STAGE)
    runner.watch(0, copies.watch)
    runner.run(120)
    assert (copies.best is not None) == is_a_copy
