"""A ghost that is getting nowhere looks for a way out."""

from game.ghost.recall.stuck import ESCAPE_TICKS, PATIENCE, StuckDetector
from tests.ghost.making import view


def ways_out(ticks, at_home=False, **me):
    detector = StuckDetector()
    ways = []
    for tick in range(1, ticks + 1):
        detector.watch(view(tick, **me), toward=1, at_home=at_home)
        ways.append(detector.way_out)
    return ways


def test_it_tries_toward_the_opponent_first_and_then_each_way_in_turn():
    waiting = [0] * (PATIENCE - 1)
    trying = [1] * ESCAPE_TICKS + [-1] * ESCAPE_TICKS + [1] * ESCAPE_TICKS
    assert ways_out(len(waiting + trying)) == waiting + trying


def test_a_ghost_that_is_at_home_or_trades_blows_is_not_stuck():
    assert not any(ways_out(2 * PATIENCE, at_home=True))
    assert not any(ways_out(2 * PATIENCE, since_hit=0))
    assert not any(ways_out(2 * PATIENCE, since_hurt=0))


def test_leaving_the_spot_or_a_new_round_ends_the_escape():
    def way_out_after(seen):
        detector = StuckDetector()
        for _ in range(PATIENCE):
            detector.watch(view(1), toward=-1, at_home=False)
        detector.watch(seen, toward=-1, at_home=False)
        return detector.way_out

    assert [way_out_after(view(1, x=x)) for x in (-1.51, -1.5, 1.5, 1.51)] == [0, -1, -1, 0]
    assert way_out_after(view(0)) == 0
