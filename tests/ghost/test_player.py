from game.ghost.classic import SAMPLE_TICKS
from game.ghost.library.file import Ghost
from game.ghost.player import FIRST_SAMPLES, SAMPLES_A_TICK, GhostPlayer
from tests.ghost.making import ghost_of, recording_of


def samples(player):
    return sum(sum(group.values()) for group in player.model.table.groups.values())


def test_a_table_that_is_asked_for_in_mid_fight_fills_a_little_each_tick_to_the_same():
    ghost = Ghost(ghost_of("jumper").takes * 3)
    switched, whole = GhostPlayer(ghost, 0), GhostPlayer(ghost, 0, "classic")
    assert samples(whole) >= 3 * 3600 // SAMPLE_TICKS
    switched.use("classic")
    assert samples(switched) == FIRST_SAMPLES
    for view, frame in recording_of("zoner", 1):
        before = samples(switched)
        for player in (switched, whole):
            player.decide(view)
            player.learn(view, frame)
        assert samples(switched) - before <= SAMPLES_A_TICK + 1
    assert switched.model.table.groups == whole.model.table.groups
