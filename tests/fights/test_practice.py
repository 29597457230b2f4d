import random

import pytest
from msgspec.structs import replace

from game.bots.script import AWAY, TOWARD, Hold, Script, until
from game.fighter.inputs import DASH, HEAVY, JUMP, LIGHT, NEUTRAL, PARRY, SHOT, Button, InputFrame
from game.fighter.moves import MoveSet, shipped_moves
from game.fighter.stage import load_stage
from game.fighter.view import Event
from game.fights.contestants import Contestant, bot
from game.fights.practice.room import Readings, Room
from game.fights.practice.scripts import (
    RECORDING_TICKS,
    DummyRecorder,
    attacking,
    combo,
    dummy_for,
    parry,
    scripted_dummy,
    stand,
)
from game.fights.practice.trials import TRIALS, TrialRoom
from game.fights.profile import ME
from game.store.errors import UserError
from tests.ghost.making import STAGE, Scripted, view

each_trial = pytest.mark.parametrize("trial", TRIALS, ids=lambda trial: trial.id)


class Pad:
    frame = NEUTRAL

    def decide(self, view):
        return self.frame


def player(controller):
    return Contestant("You", "person", controller, "human", you=True)


def room_with(controller, dummy="stand"):
    dummy = dummy_for(dummy, 0, ME) if isinstance(dummy, str) else scripted_dummy(dummy)
    return Room(player(controller), dummy, load_stage())


def run(room, ticks):
    events = []
    for _ in range(ticks):
        room.latch.poll(room.match.views()[0])
        events += room.tick()
    return events


def run_until(room, kind):
    for _ in range(600):
        if any(event.kind == kind for event in run(room, 1)):
            return
    raise AssertionError(f"no {kind}")


def bodies(room):
    view = room.match.views()[0]
    return view.me, view.opponent, view.shots


@each_trial
def test_every_demonstration_does_its_trial_but_passes_nobody(trial):
    room = TrialRoom(player(Pad()), trial)
    room.demonstrate()
    completed = False
    while room.demonstration:
        assert not room.passed
        assert room.match.round_tick < 6 * 60
        completed |= room.complete
        run(room, 1)
    assert completed
    assert room.done == 0


@each_trial
def test_a_player_passes_by_copying_the_demonstration_and_not_by_standing(trial):
    copying = TrialRoom(player(Script(trial.demonstration, once=True)), trial)
    standing = TrialRoom(player(Pad()), trial)
    run(copying, 300)
    run(standing, 400)
    assert copying.passed
    assert not standing.passed


def test_hits_with_gaps_between_them_are_no_combo():
    def dropped(senses):
        yield from combo("jab", "cross")(senses)
        while senses.opponent.stunned:
            yield Hold(1)
        yield from combo("smash")(senses)

    trial = next(trial for trial in TRIALS if trial.id == "wall-bounce")
    for plan, passes in ((trial.demonstration, True), (dropped, False)):
        room = TrialRoom(player(Script(plan, once=True)), trial)
        assert "bounce" in [event.kind for event in run(room, 300)]
        assert room.passed == passes


@pytest.mark.parametrize("beat", [12, 16])
@pytest.mark.parametrize("name", ["chain", "wall-bounce", "air-combo"])
def test_each_combo_can_be_pressed_to_a_steady_beat_as_its_tasks_say(name, beat):
    trial = next(trial for trial in TRIALS if trial.id == name)

    def plan(senses):
        yield Hold(20, 1)
        for keys in (task.keys.split() for task in trial.tasks if task.keys):
            button = Button[keys[-1].upper()]
            yield Hold(4, 1, "up" in keys, button)
            yield Hold(beat - 4, 1, 0, button & JUMP)

    room = TrialRoom(player(Script(plan, once=True)), trial)
    run(room, 160)
    assert room.passed


def test_a_button_ends_the_demonstration():
    room = TrialRoom(player(pad := Pad()), TRIALS[0])
    room.demonstrate()
    run(room, 70)
    pad.frame = InputFrame(x=1)
    run(room, 1)
    assert not room.demonstration
    assert room.match.round_tick == 1


def test_health_and_the_clock_never_run_out():
    room = room_with(Pad(), "bot:rushdown")
    run(room, 65 * 60)
    assert room.match.damage_dealt[1] > 200
    assert room.resets == 1
    assert [fighter.health for fighter in room.match.fighters] == [100, 100]


def test_an_edited_move_that_takes_all_the_health_only_resets():
    room = room_with(Script(combo("jab"), once=True))
    moves = MoveSet([replace(move, damage=100) for move in shipped_moves().by_name.values()])
    room.match.moves = room.positions[room.start].moves = moves
    run(room, 100)
    assert room.resets > 1
    assert not room.match.round_over


def test_combo_damage_is_what_the_dummy_lost_and_starts_afresh():
    def two_combos(senses):
        yield from combo("jab", "cross", "smash")(senses)
        yield Hold(200)
        yield from combo("jab")(senses)

    room = room_with(Script(two_combos, once=True))
    run(room, 200)
    dealt = room.match.damage_dealt[0]
    assert room.readings.combo == (0, ("jab", "cross", "smash"), dealt)
    run(room, 200)
    assert room.readings.combo.moves == ("jab",)
    assert room.readings.best_damage == dealt


@pytest.mark.parametrize(
    ("plan", "dummy", "kind"),
    [
        (combo("jab"), "stand", "hit"),
        (combo("shot"), "stand", "hit"),
        (combo("jab"), "parry", "parry"),
        (parry, attacking("smash", 1.8), "parry"),
    ],
)
def test_frame_advantage_is_the_lead_in_a_race_to_act(plan, dummy, kind):
    room = room_with(Script(plan, once=True), dummy)
    run_until(room, kind)
    match, began = room.match.copy(), {}
    for tick in range(200):
        for event in match.step(*[InputFrame(buttons=Button.DASH * (tick % 2))] * 2):
            if event.kind == "dash":
                began.setdefault(event.side, tick)
    assert room.readings.advantage.ticks == began[1] - began[0] != 0


@pytest.mark.parametrize("move", ["jab", "sweep", "smash", "uppercut", "shot", "quake"])
def test_the_parrying_dummy_stops_all_but_the_quake(move):
    room = room_with(Script(combo(move), once=True), "parry")
    kinds = [(event.kind, event.side) for event in run(room, 150)]
    assert (("hit", 1) in kinds) == (move == "quake")
    assert (("parry", 1) in kinds) == (move != "quake")


def test_the_jumping_dummy_keeps_jumping():
    kinds = [event.kind for event in run(room_with(Pad(), "jump"), 200)]
    assert kinds.count("jump") >= 4
    assert "air jump" not in kinds


def test_a_saved_position_plays_out_the_same_every_time():
    room = room_with(pad := Pad())
    pad.frame = InputFrame(1, 0, JUMP | SHOT)
    run(room, 20)
    pad.frame = NEUTRAL
    assert room.match.shots
    room.save_position()
    saved, endings = bodies(room), []
    for _ in range(2):
        room.reset()
        assert bodies(room) == saved
        endings.append((run(room, 90), bodies(room)))
    assert endings[0] == endings[1]
    assert endings[0][1] != saved


@pytest.mark.parametrize("seed", range(4))
def test_the_dummy_repeats_what_was_recorded_for_it(seed):
    rng, room = random.Random(seed), room_with(pad := Pad())
    room.start_recording()
    run(room, 50)  # the clock waits for the first press
    recorded = []
    while room.recorder:
        pad.frame = InputFrame(rng.choice((-1, 1)), 0, rng.choice((JUMP, LIGHT, HEAVY, SHOT)))
        recorded += [(event.kind, event.side, event.x) for event in run(room, 15)]
        assert room.match.round_tick <= 50 + RECORDING_TICKS
    pad.frame = NEUTRAL
    room.reset()
    repeated = [(event.kind, event.side, event.x) for event in run(room, 900)]
    assert repeated[: len(recorded)] == recorded
    assert len(repeated) > 1.5 * len(recorded) > 15


def test_recording_nothing_leaves_the_dummy_as_it_was():
    room = room_with(Pad(), "jump")
    room.start_recording()
    run(room, 10)
    room.reset()
    assert room.dummy.who == "jump"


def test_taps_between_two_slow_ticks_are_kept_with_their_aim():
    room = room_with(pad := Pad())
    frames = []
    for taps in ([InputFrame(0, 1, HEAVY)], [InputFrame(buttons=HEAVY)], [], []):
        for pad.frame in (*taps, NEUTRAL, NEUTRAL):
            room.latch.poll(room.match.views()[0])
        room.tick()
        frames.append(room.frames[0])
    assert frames == [InputFrame(0, 1, HEAVY), NEUTRAL, InputFrame(buttons=HEAVY), NEUTRAL]


@pytest.mark.parametrize(("who", "cause"), [("human", "cannot be human"), ("live", "no ghost yet")])
def test_a_dummy_that_cannot_be_is_refused(who, cause):
    with pytest.raises(UserError, match=cause):
        dummy_for(who, 0, ME)


ANSWERS = {  # the cue, and what the hands then do, by rhythm alone
    "punish": ("crouch", [Hold(10, AWAY), Hold(8), Hold(14, TOWARD), Hold(4, TOWARD, 0, LIGHT)]),
    "parry": ("crouch", [Hold(4, buttons=PARRY), Hold(22), Hold(4, buttons=HEAVY)]),
    "dash": ("move", [Hold(7), Hold(9, TOWARD, 0, DASH), Hold(16, TOWARD), Hold(4, 0, 0, LIGHT)]),
    "tech": ("move", [Hold(33), Hold(4, buttons=JUMP)]),
}


@pytest.mark.parametrize("reaction", [18, 21, 24])
@pytest.mark.parametrize("trial", [t for t in TRIALS if t.dummy is not stand], ids=lambda t: t.id)
def test_someone_who_needs_350_ms_passes_each_trial_in_which_the_dummy_attacks(trial, reaction):
    cue, holds = ANSWERS[trial.id]

    def late(senses):
        yield from until(lambda: senses.opponent.state == cue)
        yield from [Hold(reaction), *holds]

    room = TrialRoom(player(Script(late, once=True)), trial)
    run(room, 300)
    assert room.passed


def person(name="You", you=True):
    return Contestant(name, "person", Scripted(), you=you)


def test_a_dummys_recording_begins_at_the_first_press_and_counts_toward_the_opponent():
    recorder = DummyRecorder()
    for frame in (NEUTRAL, InputFrame(-1), NEUTRAL):
        recorder.record(view(x=5.0), frame)
    assert [hold.x for hold in recorder.holds] == [1, 0]


def test_the_best_combo_is_the_players_largest_and_never_the_dummys():
    readings, match = Readings(), Room(person(), bot("novice", 0), STAGE).match
    for victim, hits, damage in ((1, 1, 5), (1, 2, 4), (1, 1, 3), (0, 1, 20)):
        match.fighters[victim].combo = hits
        readings.note(match, Event("hit", victim, 0, 0, power=damage))
    assert readings.best_damage == 9


def test_each_corner_of_the_practice_room_has_its_owner_against_the_wall():
    positions = Room(person(), bot("novice", 0), STAGE).positions
    player, dummy = positions["their corner"].fighters
    assert 0 < player.x < dummy.x
    player, dummy = positions["your corner"].fighters
    assert player.x < dummy.x < 0
