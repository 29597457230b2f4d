import functools
import random

import numpy as np
import pytest

from game.bench.ghost.likeness import player, record
from game.bench.ghost.rounds import rounds
from game.fighter import REACTION_TICKS, FightRunner, Match
from game.fighter.inputs import NEUTRAL, InputFrame
from game.fights.contestants import contestant, live_ghost
from game.ghost.library.file import Ghost
from game.ghost.player import GhostPlayer, RivalGhost
from game.ghost.rating import rating, training
from game.ghost.rating.actions import PLAIN_CLIPS, ClipAction, actions_at
from game.ghost.rating.dial import LEVELS, LONG_LULL, Dial, Fair
from game.ghost.recording import Columns
from game.store.errors import FileError, UserError
from tests.ghost.making import STAGE, Scripted, ghost_of, saved, staged, view


@functools.cache
def pacer():
    """Has never pressed a button."""
    pacing = Scripted(lambda seen: InputFrame(1 if seen.tick % 80 < 40 else -1))
    return Ghost.of(record(pacing, Scripted(), 12)[0])


def test_each_plain_clip_is_its_own_action():
    inputs = np.array([(frame.x, frame.y, frame.buttons) for frame in PLAIN_CLIPS])
    ticks = np.array([action.plain_tick for action in ClipAction])
    assert actions_at(inputs, ticks, np.ones_like(ticks)).tolist() == list(ClipAction)


def test_the_shipped_rating_wins_where_a_blank_one_loses_and_a_low_level_loses_too():
    def lead(dial):
        fighter = GhostPlayer(ghost_of("sparring", 30), 0, dial=dial)
        *_, last = rounds(FightRunner(Match(STAGE), fighter, player("boxer", 1)), 3)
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


def test_it_closes_in_after_a_long_lull_but_attacks_only_as_its_player_did():
    def gaps(helps):
        live = live_ghost("", 0, Ghost(pacer().takes, frozen=True), helps=helps)
        recording, runner = record(live.controller, Scripted(), 12)
        assert runner.match.damage_dealt[0] == 0
        seen = Columns(recording)
        return abs(seen.opponent.x - seen.me.x)

    helped, plain = gaps(helps=True), gaps(helps=False)
    assert (helped[:LONG_LULL] == plain[:LONG_LULL]).all()
    assert helped[-120:].max() < 2.5 < plain[-120:].max()


def test_the_default_ghost_goes_easy_only_on_a_newcomer_or_one_who_keeps_losing():
    assert not live_ghost("", 0, ghost_of("jumper", 20), waits=True).live.dial.going_easy
    ghost, easy = live_ghost("", 0, waits=True).live, []
    runner = FightRunner(Match(STAGE), Scripted(), ghost)
    for loser in (0, 0, 0, 1, 0):
        runner.run(1)
        easy.append(ghost.dial.going_easy)
        runner.match.fighters[loser].health = 0
        runner.tick()
    assert easy == [True, False, True, True, False]


def test_going_easy_passes_up_attacks():
    def dealt(dial):
        ghost = GhostPlayer(ghost_of("rushdown"), 0, dial=dial)
        walker = Scripted(lambda seen: InputFrame(seen.toward))
        return record(ghost, walker, 5)[1].match.damage_dealt[0]

    assert 2 * dealt(Fair(newcomer=True)) < dealt(Fair())


def test_a_live_ghost_is_the_plain_copy_tick_for_tick_whatever_the_score():
    ghost = Ghost(ghost_of("rushdown").takes, frozen=True)
    ghosts = [live_ghost("", 0, ghost, helps=helps).live for helps in (True, False)]
    default, mirror, plain = (
        record(each, player("boxer", 0), 10)[0] for each in (*ghosts, GhostPlayer(ghost, 0))
    )
    assert (default.rows == plain.rows).all() and (mirror.rows == plain.rows).all()
    dials = [type(contestant(who, 0).live.dial) for who in ("live", "Live:Mirror")]
    assert dials == [Fair, Dial]


@pytest.mark.parametrize("knocked_out", [True, False])
def test_an_episode_keeps_its_last_reward_and_a_knock_out_ends_it(knocked_out):
    explorer = training.Explorer(rating.shipped_network(), 0.04, random.Random(0))
    runner = FightRunner(Match(STAGE), explorer, Scripted())
    runner.match.fighters[1].health = 1 if knocked_out else 100
    while not runner.match.damage_dealt[0]:
        runner.tick()
    episode = explorer.episode()
    assert len(episode.readings) == len(episode.actions) + 1 == len(episode.rewards) + 1
    assert episode.rewards[-1] > 0 and (episode.gammas[-1] == 0) == knocked_out
