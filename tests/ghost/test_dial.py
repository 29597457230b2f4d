import functools

import numpy as np
import pytest

from game.bench.ghost.dial import rounds
from game.bench.ghost.likeness import player, record
from game.fighter.inputs import NEUTRAL, InputFrame
from game.fights.contestants import Contestant, contestant, live_ghost
from game.fights.fight import MatchRunner
from game.ghost.library.file import Ghost
from game.ghost.player import GhostPlayer, RivalGhost
from game.ghost.rating import rating, training
from game.ghost.rating.actions import PLAIN_CLIPS, ClipAction, actions_at
from game.ghost.rating.dial import LEVELS, Dial, Even, Mirror
from game.ghost.recall.senses import REACTION_TICKS
from game.store.errors import FileError, UserError
from tests.ghost.making import STAGE, Scripted, ghost_of, saved, staged, view


@functools.cache
def pacer():
    """Has never pressed a button."""
    pacing = Scripted(lambda seen: InputFrame(1 if seen.tick % 80 < 40 else -1))
    return Ghost.of(record(pacing, Scripted(), 12)[0])


def dealt(ghost, opponent, seconds, even, health=(100, 100)):
    """By a live ghost that learns no more."""
    live = live_ghost("", 0, Ghost(ghost.takes, frozen=True), even=even)
    runner = MatchRunner(live, Contestant("", "script", opponent), STAGE)
    for fighter, start in zip(runner.match.fighters, health, strict=True):
        fighter.health = start
    runner.run(60 * seconds)
    return runner.match.damage_dealt[0]


def test_each_plain_clip_is_its_own_action():
    inputs = np.array([(frame.x, frame.y, frame.buttons) for frame in PLAIN_CLIPS])
    ticks = np.array([action.plain_tick for action in ClipAction])
    assert actions_at(inputs, ticks, np.ones_like(ticks)).tolist() == list(ClipAction)


def test_the_shipped_rating_wins_where_a_blank_one_loses_and_a_low_level_loses_too():
    def lead(dial):
        fighter = GhostPlayer(ghost_of("sparring", 30), 0, dial=dial)
        *_, last = rounds(fighter, player("boxer", 1), 3, STAGE.name)
        return last.dealt - last.taken

    assert lead(Dial(LEVELS[5])) > 100 + max(
        lead(Dial(LEVELS[5], rating.blank_network())), lead(Dial(LEVELS[1]))
    )


def test_the_rating_command_learns_from_zero_and_repeats_by_seed(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(training, "FIGHTS_A_BATCH", 3)
    files = [tmp_path / name for name in "ab"]
    for file in files:
        cli("ghost", "rating", "--batches=1", f"--out={file}")
    first, second = map(rating.read_network, files)
    assert first.layers[-1].any() and (first.layers[-1] == second.layers[-1]).all()
    files[0].write_bytes(files[0].read_bytes()[:500])
    with pytest.raises(FileError, match="ghost rating"):
        rating.read_network(files[0])


def test_a_rival_borrows_what_its_player_never_did_and_a_mirror_does_not():
    rival, mirror = RivalGhost(pacer(), 0), GhostPlayer(pacer(), 0)
    damage = [record(each, Scripted(), 15)[1].match.damage_dealt[0] for each in (rival, mirror)]
    assert damage[0] > 30 and damage[1] == 0
    assert rival.dial.borrowed_share > 0 == mirror.dial.borrowed_share


def test_a_rival_sees_the_opponent_no_sooner_than_the_ghost_does():
    def presses(moved_at):
        rival = RivalGhost(pacer(), 0)
        foe_x = (7.0 if tick < moved_at else 0.7 for tick in range(80))
        return [rival.decide(view(tick, opponent={"x": x})) for tick, x in enumerate(foe_x)]

    far, near = presses(moved_at=80), presses(moved_at=40)
    assert far[: 40 + REACTION_TICKS] == near[: 40 + REACTION_TICKS]
    assert any(frame.buttons for frame in near) and far != near


def test_a_rival_from_the_library_has_a_level_leaves_the_file_alone_and_needs_play(cli):
    path = saved("Ada", ghost_of("jumper", 20))
    before, who = path.read_bytes(), contestant("RIVAL:ada", 0)
    fight = "fight", "--headless", "--seconds=10", "--p1=rival:Ada", "--p2=bot:novice"
    assert cli(*fight) == cli(*fight, "--level=5") != cli(*fight, "--level=1")
    assert (who.who, who.saves_to, path.read_bytes()) == ("rival:Ada", None, before)
    saved("Idle", Ghost.of(staged([NEUTRAL] * 900)))
    with pytest.raises(UserError, match="needs 10 s of recorded play"):
        contestant("rival:Idle", 0)


def test_even_goes_after_a_motionless_player_though_its_own_never_attacks():
    assert dealt(pacer(), Scripted(), 25, even=False) == 0
    assert dealt(pacer(), Scripted(), 25, even=True) > 30


def test_even_eases_off_for_someone_who_is_losing():
    rushdown, walker = ghost_of("rushdown"), Scripted(lambda seen: InputFrame(seen.toward))
    eased, pure = (dealt(rushdown, walker, 4, even, health=(100, 50)) for even in (True, False))
    assert eased == 0 and pure > 10


def test_even_ends_a_round_that_it_clearly_leads_once_time_is_short():
    def beta(seconds, theirs):
        dial, now = Even(), view(60 * seconds, health=90, opponent={"health": theirs})
        dial.watch(now, now)
        return dial.beta

    assert beta(35, 30) < 0 and beta(45, 80) < 0 < beta(45, 30)


def test_the_score_in_rounds_counts_but_only_so_far_back():
    dial = Even()

    def beta_after(*scores):
        for mine, theirs in scores:
            last = view(9, health=mine, opponent={"health": theirs})
            dial.watch(last, last)
            dial.watch(view(), view())
        level = view(9, health=50, opponent={"health": 50})
        dial.watch(level, level)
        return dial.beta

    assert beta_after(*[(50, 0)] * 9) < -10
    assert beta_after(*[(0, 50)] * 4) > 10


def test_a_mirror_leans_more_when_its_attacks_deal_less_than_its_players():
    def beta_after_dealing(damage):
        dial = Mirror()
        dial.regrets = np.zeros(len(ClipAction))
        dial.watch(view(), view())
        dial.chose(ClipAction.LIGHT, False, aim=5)
        dial.watch(view(), view(opponent={"health": 100 - damage}))
        return dial.beta

    assert beta_after_dealing(0) > 0 == beta_after_dealing(5) > beta_after_dealing(9)


def test_a_mirror_is_the_pure_ghost_tick_for_tick():
    ghost = Ghost(ghost_of("jumper").takes, frozen=True)
    switched = live_ghost("", 0, ghost).live
    switched.even = False
    mirror, pure = (record(g, player("zoner", 0), 4)[0] for g in (switched, GhostPlayer(ghost, 0)))
    assert (mirror.rows == pure.rows).all() and switched.status == "Mirror · nothing borrowed"
    modes = [contestant(who, 0).live.even for who in ("live", "Live:Mirror")]
    assert modes == [True, False]
