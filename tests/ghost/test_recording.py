import numpy as np
import pytest
from msgspec.structs import replace

from game.fighter.inputs import NEUTRAL, InputFrame
from game.fighter.view import ShotView
from game.ghost.library.file import Ghost
from game.ghost.recording.attention import AWAY_TICKS, LETTING_GO, Attention, attended_ticks
from game.ghost.recording.columns import followed, ticks_since
from game.ghost.recording.events import events_between
from game.ghost.recording.recording import Recorder
from game.ghost.recording.take import History
from tests.ghost.making import STAGE, staged, view

RUN = InputFrame(1)


def recorded(*views):
    recorder = Recorder(STAGE)
    for each in views:
        recorder.record(each, RUN, InputFrame(-1))
    return recorder.recording()


@pytest.mark.parametrize(
    ("before", "idle", "kept"),
    [
        (1, AWAY_TICKS, AWAY_TICKS),
        (1, AWAY_TICKS + 1, LETTING_GO),
        (0, AWAY_TICKS + 1, 0),
    ],
)
def test_a_wait_becomes_an_absence_on_the_same_tick_live_and_recorded(before, idle, kept):
    frames, attention = [RUN] * before + [NEUTRAL] * idle + [RUN], Attention()
    live = sum(len(attention.attended(None, frame)) for frame in frames)
    assert live == attended_ticks(staged(frames)) == before + kept + 1


def test_a_swapped_recording_is_the_opponents_with_their_input_and_their_shots():
    recording = recorded(replace(view(charge=1.0), shots=(ShotView(1, 1, 5, True),)))
    swapped = recording.swapped(recording.opponent_inputs)
    mine, theirs = recording.view(0), swapped.view(0)
    assert (theirs.me, theirs.opponent) == (mine.opponent, mine.me)
    assert (swapped.frame(0), theirs.shots) == (InputFrame(-1), (ShotView(1, 1, 5, False),))


def test_a_cut_takes_out_just_its_ticks():
    recording, ticks = staged([RUN] * 5), range(1, 3)
    assert recording.clip(ticks).column("round_tick").tolist() == [1, 2]
    assert recording.without(ticks).column("round_tick").tolist() == [0, 3, 4]


def test_a_history_gives_the_fewest_latest_takes_and_clips_within_one():
    history = History(Ghost.of(*(staged([RUN] * n) for n in (3, 4, 5))).takes)
    for wanted, first_tick, lengths in ((5, 7, [5]), (6, 3, [4, 5])):
        start, recordings = history.latest(wanted)
        assert (start, [*map(len, recordings)]) == (first_tick, lengths)
    assert history.clip(3, before=2, after=1).column("round_tick").tolist() == [0, 1]


def test_a_deed_follows_a_cue_at_both_ends_of_its_window():
    ticks = np.arange(6)
    assert [followed(ticks == 0, ticks == deed, 2, 4) for deed in ticks] == [0, 0, 1, 1, 1, 0]
    assert ticks_since(ticks == 1, never=3).tolist() == [3, 0, 1, 2, 3, 3]


@pytest.mark.parametrize(
    ("was", "now", "kinds"),
    [
        ({}, {"since_jump": 0}, ["jump"]),
        ({"on_wall": True}, {"since_jump": 0}, ["jump"]),
        ({"on_wall": True, "grounded": False}, {"since_jump": 0}, ["wall jump"]),
        ({"grounded": False}, {"since_jump": 0, "air_jumps": 0}, ["air jump"]),
        ({"grounded": False}, {"since_landing": 0}, ["land"]),
        ({}, {"state": "dash"}, ["dash"]),
        ({"charge": 0.9}, {"charge": 1}, ["charge"]),
        ({"charge": 1}, {"charge": 1}, []),
        ({}, {"health": 95}, ["stall"]),
        ({}, {"health": 0, "since_hurt": 0}, ["hit", "knockout"]),
        ({"move": "smash", "move_tick": 30}, {"since_hurt": 0}, ["hit", "punish"]),
        ({"move": "parry", "state": "move", "move_tick": 3}, {}, ["parry"]),
        ({"move": "parry", "state": "move", "move_tick": 29}, {}, []),
        ({}, {"down": True}, ["knockdown"]),
        ({"down": True}, {}, ["get up"]),
        ({"tumbling": True}, {"untouchable": True}, ["tech"]),
    ],
)
def test_a_replay_tells_from_two_views_what_happened_and_to_whom(was, now, kinds):
    events = events_between(view(0, was), view(1, now))
    assert [(event.kind, event.side) for event in events] == [(kind, 1) for kind in kinds]
