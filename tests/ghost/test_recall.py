import itertools
from statistics import fmean

import pytest
from msgspec.structs import replace

from game.ai import recall_ghost
from game.bench.cast.humanlike import Humanlike
from game.bench.cast.strangers import BlindClips
from game.bench.ghost.likeness import Yardstick, player, profile, record
from game.bench.ghost.recognition import platform_share
from game.fighter import REACTION_TICKS
from game.fighter.inputs import ATTACKS, NEUTRAL, Button, InputFrame
from game.ghost.classic import input_words
from game.ghost.library.file import Ghost
from game.ghost.player import GhostPlayer
from game.ghost.recall import memory
from game.ghost.recall.blender import InputBlender
from game.ghost.recall.climbs import PlatformSeeker
from game.ghost.recording.columns import Columns
from tests.ghost.making import Scripted, ghost_of, recording_of, staged, view


def fought(ghost, seconds=30, opponent=None, seed=0):
    return record(GhostPlayer(ghost, seed), opponent or player("sparring", 50 + seed), seconds)[0]


def presses(frames, buttons):
    held = [bool(frame.buttons & buttons) for frame in frames]
    return sum(now and not was for was, now in itertools.pairwise([False, *held]))


def test_after_three_minutes_it_is_far_more_like_its_player_than_the_baselines_are():
    styles = ("rushdown", "counter")
    yardstick = Yardstick(
        {s: [profile(recording_of(s, 60, n)) for n in range(1, 6)] for s in styles}
    )

    def distance(make):
        matches = {s: record(make(s), player("sparring", 9), 60)[0] for s in styles}
        return sum(yardstick.distance(s, [profile(match)]) for s, match in matches.items()) / 2

    recall = fmean(distance(lambda s, n=n: GhostPlayer(ghost_of(s, 180), n)) for n in range(2))
    assert distance(lambda style: GhostPlayer(ghost_of(style, 180), 0, "classic")) > 1.5 * recall
    assert distance(lambda style: BlindClips(recording_of(style, 180), 0)) > 1.5 * recall


@pytest.mark.parametrize(("period", "held"), [(20, 1), (23, 4), (90, 30)])
def test_it_keeps_a_rhythm_waits_included(period, held):
    beat = [InputFrame(buttons=Button.JUMP)] * held + [NEUTRAL] * (period - held)
    ghost = GhostPlayer(Ghost.of(staged(beat * 20)), 0)
    frames = [ghost.decide(view(tick)) for tick in range(period * 20)]
    assert presses(frames, Button.JUMP) == pytest.approx(20, abs=3)


def test_it_sees_the_opponent_200_ms_late():
    def play(moves_at):
        ghost = GhostPlayer(ghost_of("rushdown"), 0)
        places = (6.0 if tick < moves_at else -6.0 for tick in range(300))
        return [ghost.decide(view(tick, {"x": x})) for tick, x in enumerate(places)]

    unmoved, moved = play(300), play(100)
    assert moved[: 100 + REACTION_TICKS] == unmoved[: 100 + REACTION_TICKS]
    assert moved != unmoved


def test_the_decision_shows_the_moment_that_is_played():
    earlier, later = recording_of("zoner", 10), recording_of("jumper", 10)
    recorded = [*earlier, *later]
    ghost, mirrored = GhostPlayer(Ghost.of(earlier, later), 0), set()
    for seen, _ in recording_of("sparring", 10):
        last, frame = ghost.model.decision, ghost.decide(seen)
        if (decision := ghost.model.decision) is not last:
            moment = decision.copied
            then, pressed = recorded[round(moment.seconds * 60)]
            assert moment.view == replace(then, tick=0)
            if pressed.buttons & ~recorded[round(moment.seconds * 60) - 1][1].buttons:
                assert pressed.buttons & frame.buttons and frame.x == pressed.x * moment.side
            assert moment in decision.candidates
            told = ghost.explain()
            assert sum(told.options.values()) == pytest.approx(1)
            assert input_words(moment.input) in told.options
            assert decision.reaction or told.summary == input_words(moment.input)
            mirrored.add(moment.side)
    assert mirrored == {1, -1}


def test_it_knows_more_situations_the_more_it_has_seen():
    shares = []
    for ghost in (Ghost(), ghost_of("jumper", 2), ghost_of("jumper", 180)):
        fighter = GhostPlayer(ghost, 0)
        record(fighter, player("sparring", 7), 20)
        shares.append(fighter.model.known / (fighter.model.known + fighter.model.unknown))
    assert 0 == shares[0] < shares[1] < 0.35 < 0.55 < shares[2]


@pytest.mark.parametrize("capacity", [recall_ghost.CAPACITY, 50])
def test_learning_tick_by_tick_gives_the_ghost_of_the_recording(monkeypatch, capacity):
    monkeypatch.setattr(recall_ghost, "CAPACITY", capacity)
    recording, taught = recording_of("zoner", 20), GhostPlayer(Ghost(), 0)
    for moment in recording:
        taught.learn(*moment)
    taught.recall.memory.catch_up()
    learned = record(taught, player("sparring", 50), 10)[0]
    assert list(learned) == list(fought(Ghost.of(recording), 10))
    assert taught.model.decision.copied.view.me.health > 0


def test_it_follows_a_player_who_changes():
    jumper, rushdown = recording_of("jumper"), recording_of("rushdown")
    into_the_air = profile(fought(Ghost.of(rushdown, jumper), 60))["in the air"]
    to_the_ground = profile(fought(Ghost.of(jumper, rushdown), 60))["in the air"]
    assert into_the_air > 2 * to_the_ground


def test_a_long_ghost_studies_its_latest_takes_and_still_tells_the_time(monkeypatch):
    monkeypatch.setattr(memory, "STUDIED_TICKS", 100)
    ghost = GhostPlayer(Ghost.of(recording_of("zoner", 10), recording_of("jumper", 2)), 0)
    ghost.decide(view())
    assert all(10 <= moment.seconds < 12 for moment in ghost.model.decision.candidates)


def test_time_away_from_the_controls_is_not_learned():
    walked_away = record(Scripted(), player("counter", 0), 60)[0]
    alone = fought(ghost_of("rushdown"), 10)
    frames = [frame for _, frame in fought(Ghost.of(recording_of("rushdown"), walked_away), 10)]
    assert presses(frames, ATTACKS) > 0.5 * presses([frame for _, frame in alone], ATTACKS) > 0


@pytest.mark.parametrize(
    "recording",
    [
        lambda: recording_of("zoner", 10),
        lambda: record(Scripted(lambda view: InputFrame(-view.toward)), Scripted(), 10)[0],
        lambda: record(Scripted(lambda view: InputFrame(-1)), player("sparring", 0), 10)[0],
    ],
)
def test_it_never_stays_in_a_corner_or_on_a_spot(recording):
    me = Columns(fought(Ghost.of(recording()), 40, Scripted())).me
    for start in range(0, 30 * 60, 30):
        window = slice(start, start + 10 * 60)
        assert me.x[window].max() - me.x[window].min() > 1.5 or me.since_hit[window].min() == 0


def test_the_ghost_of_a_nearly_idle_player_is_no_masher():
    tap = [InputFrame(buttons=Button.LIGHT)] * 3 + [NEUTRAL] * 600
    frames = [frame for _, frame in fought(Ghost.of(staged(tap * 3)), 20, Scripted())]
    assert presses(frames, Button.LIGHT) < 30


@pytest.mark.parametrize("model", ["recall", "classic"])
@pytest.mark.parametrize("frames", [[], [NEUTRAL] * 600])
def test_a_ghost_that_has_seen_no_play_stands_still(model, frames):
    ghost = GhostPlayer(Ghost.of(staged(frames)), 0, model)
    assert {ghost.decide(view(tick)) for tick in range(500)} == {NEUTRAL}
    assert (ghost.model.known, ghost.model.decision) == (0, None)


@pytest.mark.parametrize("model", ["recall", "classic"])
def test_it_fights_the_very_same_fight_from_either_side(model):
    left, right = (
        record(GhostPlayer(ghost_of("rushdown"), 3, model), player("sparring", 4), 20, side)[0]
        for side in (0, 1)
    )
    assert [replace(frame, x=-frame.x) for _, frame in right] == [frame for _, frame in left]
    assert left.column("opponent.health").min() < 100


def test_a_ghost_built_without_a_clip_recalls_none_of_it():
    recording = staged(
        [InputFrame(1)] * 100 + [InputFrame(buttons=Button.SHOT)] * 50 + [NEUTRAL] * 9
    )
    assert {frame for _, frame in recording.clip(range(100, 150))} == {
        InputFrame(0, 0, Button.SHOT)
    }
    ghost = GhostPlayer(Ghost.of(recording.without(range(100, 150))), 0)
    assert not presses([ghost.decide(view(tick)) for tick in range(600)], Button.SHOT)


def test_it_finishes_a_phrase_whatever_the_opponent_does_meanwhile():
    phrase = [Button.DASH, Button.SHOT, Button.JUMP, Button.PARRY, Button.LIGHT]
    frames = [f for button in phrase for f in [InputFrame(buttons=button)] * 4 + [NEUTRAL] * 9]
    near = staged((frames + [NEUTRAL] * 55) * 3)
    far = staged(
        [InputFrame(1, 0, Button.HEAVY * (t % 13 < 4)) for t in range(600)], opponent={"x": 8}
    )
    ghost, played = GhostPlayer(Ghost.of(far, near), 0), [NEUTRAL]
    for tick in range(200):
        begun = any(frame.buttons == Button.DASH for frame in played)
        played.append(ghost.decide(view(tick, {"x": 8.0 if begun else 2.0})))
    pressed = [now.buttons & ~was.buttons for was, now in itertools.pairwise(played)]
    order = [button for button in pressed if button]
    assert order[order.index(Button.DASH) :][:6] == [*phrase, Button.HEAVY]


def test_a_press_is_held_as_long_as_it_was_whichever_clip_follows():
    recorded, blender = [InputFrame(1, 0, Button.JUMP)] * 20 + [InputFrame(-1)] * 40, InputBlender()
    played = [blender.play(recorded, tick, 1) for tick in (*range(4), *range(30, 50))]
    assert played == recorded[:24]


def test_the_ghost_of_a_platform_dweller_finds_the_platforms_of_another_stage():
    minute = record(Humanlike(3, 0, on_platforms=True), player("sparring", 1), 40)[0]
    away = record(GhostPlayer(Ghost.of(minute), 0), player("sparring", 2), 30, stage="reactor")[0]
    assert platform_share(away) > 0.6 * platform_share(minute) > 0.1


def test_it_gives_up_on_a_platform_that_is_out_of_reach():
    seeker, below = PlatformSeeker(), view()
    climbing = [seeker.watch(below, share=0.9) or seeker.to_climb for _ in range(300)]
    assert 0.3 < sum(climbing) / len(climbing) < 0.6
