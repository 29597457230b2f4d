"""The ghost answers as its player does, through the real rules."""

import functools
from random import Random

import numpy as np
import pytest

from game.bench.cast.habits import OnePlan
from game.bench.ghost.likeness import player, record
from game.bots.script import AWAY, TOWARD, Hold
from game.fighter import NEUTRAL, Button, FightRunner, InputFrame, LateSight, Match
from game.ghost.habits import cues
from game.ghost.habits.choices import steps
from game.ghost.library import Ghost
from game.ghost.player import GhostPlayer, RivalGhost
from game.ghost.recording import Columns, Deeds, Recorder, begins
from game.ghost.recording.columns import ticks_since
from game.ghost.senses import Senses, percepts
from tests.ghost.making import STAGE, Scripted, ghost_of, recording_of

LATE = 20  # ticks


class Keeper:
    """Paces about, and presses a button whenever it has seen the opponent crouch."""

    def __init__(self, button):
        self._button, self._sight, self._left = button, LateSight(LATE), 0
        self._crouched, self._random, self._way = False, Random(0), 1

    def decide(self, view):
        crouches = self._sight.look(view).opponent.state == "crouch"
        if crouches and not self._crouched:
            self._left = 4
        self._crouched, self._left = crouches, max(0, self._left - 1)
        if view.tick % 10 == 0:
            self._way = self._random.choice((0, 0, 0, 1 if view.me.x < -3 else -1))
        return InputFrame(buttons=self._button) if self._left else InputFrame(self._way)


def crouches_now_and_then(senses):
    yield Hold(senses.random.randint(10, 20), TOWARD if senses.gap > 5 else AWAY)
    yield from (Hold(senses.random.randint(60, 110)), Hold(12, 0, -1))


@functools.cache
def lesson(button, seconds=16):
    return record(Keeper(button), OnePlan(crouches_now_and_then, 0), seconds)[0]


def delays(ghost, move, seconds=30):
    """From each crouch to the move, and how many of the moves came with no crouch before them."""
    seen = Columns(record(ghost, OnePlan(crouches_now_and_then, 1), seconds)[0])
    cued = np.flatnonzero(begins(seen.opponent.state == "crouch"))
    made = np.flatnonzero(Deeds(seen.me).move & (seen.me.move == move))
    found = [t - cue for cue in cued for t in made if 0 < t - cue < 40]
    return found, len(cued), len(made) - len(found)


def test_it_answers_with_its_players_delay_and_not_without_the_cue():
    ghost = GhostPlayer(Ghost.of(lesson(Button.PARRY)), 0)
    (habit,) = [each for each in ghost.recall.memory.reactions if each.action == "parry"]
    assert habit.cue.event.id == "their crouch" and habit.times == habit.of >= 5
    found, cued, strays = delays(ghost, "parry")
    assert len(found) >= cued - 1 and strays == 0
    assert all(abs(delay - LATE) <= 2 for delay in found)


def test_without_reactions_it_makes_the_move_but_not_as_an_answer():
    ghost = GhostPlayer(Ghost.of(lesson(Button.PARRY)), 0, reacts=False)
    found, cued, strays = delays(ghost, "parry")
    assert len(found) < cued / 2 and strays > 0


def test_it_learns_a_rule_while_it_watches_and_follows_a_new_answer_and_a_dropped_one():
    ghost = GhostPlayer(Ghost(), 0)

    def kept_after(recording):
        for moment in recording:
            ghost.learn(*moment)
        reactions = ghost.recall.memory.reactions
        return {each.action for each in reactions if each.cue.event.id == "their crouch"}

    assert kept_after(lesson(Button.PARRY)) == {"parry"}
    assert kept_after(lesson(Button.DASH)) == {"dash in"}
    assert not delays(ghost, "parry")[0]
    assert kept_after(lesson(Button(0), 30)) == set()


def test_a_rival_keeps_an_answer_that_is_good():
    parrier = Scripted(lambda seen: InputFrame(buttons=parry_if_near(seen)))
    taught = Ghost.of(record(parrier, player("wall shooter", 0), 15)[0])
    rival, answered = RivalGhost(taught, 0, level=4), set()
    runner = FightRunner(Match(STAGE), rival, player("wall shooter", 1))
    for _ in range(600):
        runner.tick()
        answered.add(rival.recall.decision.reaction and rival.recall.decision.reaction.action)
    assert "parry" in answered


def parry_if_near(view):
    near = any(not shot.mine and 1 < abs(shot.x - view.me.x) < 2 for shot in view.shots)
    return Button.PARRY if near else Button(0)


def test_it_does_not_jab_at_the_air_under_someone_on_a_platform():
    platform = min(STAGE.platforms, key=lambda each: each.y)
    ghost = GhostPlayer(Ghost.of(record(player("pest", 0), Scripted(), 20)[0]), 0)
    runner, recorder = FightRunner(Match(STAGE), ghost, Scripted()), Recorder(STAGE)
    runner.match.fighters[1].x, runner.match.fighters[1].y = platform.x, platform.y
    runner.watch(0, recorder.record)
    runner.run(900)
    seen = Columns(recorder.recording())
    assert not Deeds(seen.me).attack.any()
    assert record(ghost, Scripted(), 12)[1].match.damage_dealt[0] > 0


def taunts(recording):
    """The crouches that followed a knockdown, and those at nothing."""
    seen = Columns(recording)
    floored = ticks_since(seen.opponent.down | seen.opponent.tumbling, never=255) < 60
    crouches = [step.tick for step in steps(seen) if step.action == "crouch"]
    return int(floored[crouches].sum()), int((~floored[crouches]).sum())


def test_it_taunts_at_someone_who_is_down_and_not_at_nothing():
    ghosts = [GhostPlayer(ghost_of("taunter", 60, seed), seed) for seed in range(3)]
    earned, at_nothing = np.sum([taunts(record(g, Scripted(), 25)[0]) for g in ghosts], axis=0)
    assert earned >= 30 and at_nothing <= earned / 10


@pytest.mark.parametrize("style", ["sparring", "zoner"])
def test_a_fight_and_its_recording_show_the_same_cues(style):
    stretch = recording_of(style).clip(range(500))
    studied = cues.all_that_hold(percepts(stretch, np.arange(len(stretch))))
    senses, held, sample = Senses(), NEUTRAL, Random(0).sample(range(len(studied)), 150)
    for tick, (view, frame) in enumerate(stretch):
        now, held = senses.sense(view, held), frame
        assert [cues.holds(cues.cues()[n], now) for n in sample] == studied[sample, tick].tolist()
    assert studied[sample].any()
