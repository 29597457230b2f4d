import math
from pathlib import Path
from statistics import median

import pytest

from game.bench.coaching import Echo, as_version_1, is_close, play_again, reproduces
from game.coach.attempt import Attempt, Retry
from game.coach.reenactment import Reenactment
from game.fighter.inputs import NEUTRAL
from game.fighter.stage import load_stage
from game.fights.fight import MatchRunner
from game.ghost.library.file import read_ghost
from tests.ghost.making import Scripted


@pytest.fixture(scope="module")
def sides(tmp_path_factory):
    """One fight from each side, through a ghost's file, and who won its first round."""
    folder = tmp_path_factory.mktemp("takes")
    runner = MatchRunner.between("bot:expert", "bot:jumper", load_stage("shrine"), seed=5)
    paths = [runner.record(side, folder / f"{side}.ghost").path for side in (0, 1)]
    while not runner.match.round_over:
        runner.tick()
    winner = runner.match.round_winner
    runner.run(300)
    runner.save()
    return [read_ghost(path).takes[0].unpack() for path in paths], winner


@pytest.mark.parametrize("side", [0, 1])
def test_a_new_take_is_reproduced_exactly_from_any_tick(sides, side):
    recording = sides[0][side]
    take = Reenactment(recording)
    for tick in (0, 433, len(recording) - 301, len(recording) - 123):
        attempt = Attempt(take, tick)
        assert attempt.exact and reproduces(attempt, recording)
        assert attempt.final_score == attempt.then or tick == len(recording) - 301


def test_a_retry_begins_where_the_first_try_did(sides):
    attempt = Attempt(Reenactment(sides[0][0]), 400)
    first = list(play_again(attempt, 100))
    attempt.restart()
    for _ in range(100):
        attempt.step(None)
    assert attempt.view != first[-1]
    attempt.restart()
    assert list(play_again(attempt, 100)) == first


def test_the_blow_that_a_recording_stops_short_of_is_known(sides):
    recordings, winner = sides
    take = Reenactment(recordings[winner])
    assert [take.round_at(span.start).knocked_out for span in take.spans] == [
        (False, True),
        (False, False),
    ]
    last = take.spans[0][-1]
    assert Attempt(take, last).then.dealt == take.recording.view(last).opponent.health


def test_inputs_inferred_from_views_follow_the_opponent_far_better_than_none(sides):
    recording = sides[0][0]
    take, inferred, none = Reenactment(as_version_1(recording)), [], []
    for tick in range(90, len(recording) - 330, 23):
        attempt = Attempt(take, tick)
        assert is_close(attempt.view, recording.view(tick))
        for opponent, errors in ((None, inferred), (Scripted(), none)):
            attempt.restart()
            for _ in range(30):
                attempt.step(Echo(attempt), opponent)
            ran, seen = attempt.view.opponent, recording.view(attempt.tick).opponent
            errors.append(math.dist((ran.x, ran.y), (seen.x, seen.y)))
    assert median(inferred) < median(none) / 2


def test_a_take_of_the_first_release_and_a_cut_one_can_be_taken_over(sides):
    released = read_ghost(Path(__file__).parents[1] / "ghost" / "version_1.ghost").takes[0]
    for recording in (released.unpack(), sides[0][1].without(range(100, 300))):
        tick = len(recording) // 2 if recording.opponent_inputs is None else 110
        retry = Retry(Reenactment(recording), tick, seed=0)
        assert is_close(retry.attempt.view, recording.view(tick))
        for _ in range(20):
            retry.step(Scripted())
    assert not retry.attempt.exact


def test_the_opponents_side_is_what_the_opponent_recorded(sides):
    mine, theirs = sides[0]
    swapped = Reenactment(mine).round_at(0).from_the_other_side()
    assert list(swapped) == list(theirs.clip(range(len(swapped))))
    assert (swapped.opponent_inputs == mine.inputs[: len(swapped)]).all()


def test_a_ghost_carries_on_when_the_recording_runs_out(sides):
    recording = sides[0][0]
    retry, played = Retry(Reenactment(recording), len(recording) - 5, seed=0), set()
    assert not retry.ghost_plays
    for _ in range(120):
        retry.step(Scripted())
        played |= {retry.attempt.frames[1]} if retry.attempt.tick > len(recording) else set()
    assert retry.ghost_plays and len(played - {NEUTRAL}) > 2
