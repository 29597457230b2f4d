from game.coach.reenactment import Reenactment
from game.fighter import NEUTRAL, InputFrame
from game.ghost.recording import Recorder
from tests.fighter.room import LIGHT, Room


def test_a_truce_stops_the_clock_and_wear_but_not_the_count_of_ticks():
    room = Room()
    match, full = room.match, room.match.ticks_left
    for match.truce in (True, False):
        for _ in range(20):
            room.hold(5, LIGHT).hold(5)
        assert (room.a.stale == 0) == match.truce
    assert (match.round_tick, match.ticks_left) == (400, full - 200)
    match.next_round()
    assert match.ticks_left == full


def test_every_tick_of_a_round_with_a_truce_can_be_played_on_from():
    match = Room(-1, 0).match
    match.next_round()
    match.truce = True
    recorder = Recorder(match.stage)
    for tick in range(400):
        frame = InputFrame(1, 0, LIGHT) if tick % 10 < 5 else InputFrame(1)
        recorder.record(match.views()[0], frame, NEUTRAL)
        match.step(frame, NEUTRAL)
    recording = recorder.recording()
    replay = Reenactment(recording).round_at(0)
    assert replay.match_at(10)[1]
    for tick in range(0, 400, 57):
        seen = recording.view(tick).opponent
        assert replay.match_at(tick)[0].fighters[1].health == seen.health
