import functools
import itertools

import pytest
from msgspec.structs import replace

from game.ai.controller import Outcome
from game.bench.ghost.matches import player, record
from game.fighter.inputs import NEUTRAL, Button, InputFrame
from game.fights.contestants import contestant
from game.ghost.library.file import Ghost
from game.ghost.recall.senses import REACTION_TICKS
from game.ghost.steering.actions import ClipAction
from game.ghost.steering.findings import Findings
from game.ghost.steering.rival import RivalGhost
from game.ghost.steering.situation import situation
from game.store.errors import UserError
from tests.ghost.making import Scripted, ghost_of, saved, staged, view


def unstudied(ghost=None, seed=0):
    return RivalGhost(ghost or ghost_of("sparring", 20), seed, study_ticks=0)


@functools.cache
def pacer():
    """Has never pressed a button."""
    pacing = Scripted(lambda seen: InputFrame(1 if seen.tick % 80 < 40 else -1))
    return Ghost.of(record(pacing, Scripted(), 12)[0])


def test_a_study_repeats_by_seed_whether_it_is_run_at_once_or_bit_by_bit():
    whole, stepped, other = (RivalGhost(ghost_of("jumper", 20), seed, 600) for seed in (1, 1, 2))
    while stepped.study.match.tick < 250:
        stepped.study.tick()
    fights = [record(rival, player("jumper", 0), 3)[0].rows for rival in (whole, stepped, other)]
    assert whole.study.match.tick == 600 and whole.study.leads == stepped.study.leads
    assert (fights[0] == fights[1]).all() and (fights[0] != fights[2]).any()


def test_it_borrows_what_its_player_never_did_and_says_from_whom():
    rival, lenders = unstudied(pacer()), set()

    def pace(seen):
        lenders.add(rival.steering and rival.steering.choice.lender)
        return InputFrame(seen.toward)

    _, runner = record(rival, Scripted(pace), 10)
    assert runner.match.damage_dealt[0] > 30
    assert lenders & {"Rushdown", "Sparring", "Jumper", "Counter", "Zoner"}
    assert rival.chooser.borrowed_share > 0


def test_it_sees_the_opponent_no_sooner_than_the_ghost_does():
    def presses(moved_at):
        rival = unstudied(pacer())
        foe_x = (7.0 if tick < moved_at else 0.7 for tick in range(80))
        return [rival.decide(view(tick, opponent={"x": x})) for tick, x in enumerate(foe_x)]

    far, near = presses(moved_at=80), presses(moved_at=40)
    assert far[: 40 + REACTION_TICKS] == near[: 40 + REACTION_TICKS]
    assert any(frame.buttons for frame in near) and far != near


def test_it_learns_in_the_fight_to_drop_a_strike_that_is_always_punished():
    rival, jabs = unstudied(pacer()), []
    close = situation(view(opponent={"x": 0.9}), view(opponent={"x": 0.9}))
    at_first = rival.ratings.of(close)
    assert max(at_first) == at_first[ClipAction.LIGHT]
    for tick in range(1200):
        seen = view(tick, opponent={"x": 0.9})
        frame, choice = rival.decide(seen), rival.chooser.latest
        jabs.append(choice.view is seen and choice.action == ClipAction.LIGHT)
        rival.observe(Outcome(seen, frame, -10 * jabs[-1], seen, False, seen, NEUTRAL))
    assert sum(jabs[:300]) > 2 and not any(jabs[-300:])


def test_a_finding_counts_the_tries_and_the_hits_that_the_rules_saw():
    jab = Scripted(
        lambda seen: InputFrame(seen.toward, 0, Button(Button.LIGHT * (seen.tick % 45 == 0)))
    )
    recording, _ = record(jab, Scripted(), 8)
    findings, views, hits = Findings(), [seen for seen, _ in recording], 0
    for was, now in itertools.pairwise(views):
        dealt = was.opponent.health - now.opponent.health
        hits += dealt > 0
        findings.watch(Outcome(was, NEUTRAL, dealt, now, False, was, NEUTRAL), "standing")
    (finding,) = findings.best()
    assert 2 < hits < 11
    assert finding.sentence() == f"When you stand still, its jab landed {hits} times of 11."


def test_a_rival_from_the_library_leaves_the_file_alone_and_needs_play_to_study():
    path = saved("Ada", ghost_of("jumper", 20))
    before, who = path.read_bytes(), contestant("RIVAL:ada", 0)
    for _ in range(60):
        who.rival.study.tick()
    assert (who.who, who.saves_to, path.read_bytes()) == ("rival:Ada", None, before)
    saved("Idle", Ghost.of(staged([NEUTRAL] * 900)))
    with pytest.raises(UserError, match="needs 10 s of recorded play"):
        contestant("rival:Idle", 0)


def test_a_move_that_the_game_no_longer_has_is_no_threat():
    seen = view(opponent={"move": "haymaker", "attacking": True})
    assert situation(seen, seen).doing == "standing"
    assert situation(replace(seen, me=replace(seen.me, stunned=True)), seen) is None
