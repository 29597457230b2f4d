from game.ai.controller import Outcome
from game.bench.ghost.matches import player, record
from game.fighter.inputs import NEUTRAL, InputFrame
from game.fights.contestants import Contestant, contestant, live_ghost
from game.fights.fight import MatchRunner
from game.ghost.library.file import Ghost
from game.ghost.player import GhostPlayer
from game.ghost.steering.even import Evener
from tests.ghost.making import STAGE, Scripted, ghost_of, view

PACING = Scripted(lambda seen: InputFrame(1 if seen.tick % 80 < 40 else -1))


def dealt(ghost, opponent, seconds, even, health=(100, 100)):
    """By a live ghost that learns no more."""
    live = live_ghost("", 0, Ghost(ghost.takes, frozen=True), even=even)
    runner = MatchRunner(live, Contestant("", "script", opponent), STAGE)
    for fighter, start in zip(runner.match.fighters, health, strict=True):
        fighter.health = start
    runner.run(60 * seconds)
    return runner.match.damage_dealt[0]


def test_the_ghost_of_someone_who_never_attacks_still_goes_after_a_motionless_player():
    hesitant = Ghost.of(record(PACING, Scripted(), 26)[0])
    assert dealt(hesitant, Scripted(), 15, even=False) == 0
    assert dealt(hesitant, Scripted(), 15, even=True) > 30


def test_it_eases_off_for_someone_who_is_losing():
    rushdown, walker = ghost_of("rushdown"), Scripted(lambda seen: InputFrame(seen.toward))
    eased, pure = (dealt(rushdown, walker, 4, even, health=(100, 50)) for even in (True, False))
    assert eased == 0 and pure > 10


def test_the_score_in_rounds_counts_but_only_so_far_back():
    evener = Evener()

    def pressure_after(*rounds):
        for mine, theirs in (*rounds, (100, 100)):
            seen = view(health=mine, opponent={"health": theirs, "state": "run"})
            evener.watch(Outcome(seen, NEUTRAL, 1, seen, not mine * theirs, seen, NEUTRAL))
        return evener.pressure

    assert pressure_after() == 0
    assert pressure_after(*[(50, 0)] * 9) == -1
    assert pressure_after(*[(0, 50)] * 3) == 1


def test_a_mirror_is_the_pure_ghost_tick_for_tick():
    ghost = Ghost(ghost_of("jumper").takes, frozen=True)
    switched = live_ghost("", 0, ghost).live
    switched.even = False
    mirror, pure = (record(g, player("zoner", 0), 4)[0] for g in (switched, GhostPlayer(ghost, 0)))
    assert (mirror.rows == pure.rows).all() and switched.status == "Mirror · nothing borrowed"
    modes = [contestant(who, 0).live.even for who in ("live", "live:even", "Live:Mirror")]
    assert modes == [True, True, False]
