"""A player's record and ladder: what a match counts for, and who is coached first."""

import os

import pytest

from game.coach.tips import Coach
from game.fighter.inputs import InputFrame
from game.fights.contestants import Contestant, bot, rival_fighter
from game.fights.debrief import MatchDebriefs
from game.fights.fight import MatchRunner
from game.fights.profile import GUEST, ME
from game.fights.progress import ladder
from game.fights.progress.entry import MatchEntry, own_opponent
from game.fights.progress.record import Rate, Record, Records, StoredRecord, TipHistory
from game.fights.progress.taking_back import undo_in_record
from game.ghost.library.file import Ghost
from game.ghost.rating.dial import TOP_LEVEL
from tests.ghost.making import STAGE, Scripted, saved, staged


def person(name="You", you=True):
    return Contestant(name, "person", Scripted(), you=you)


def finished(runner, wins):
    runner.tick()
    runner.match.wins, runner.match.round, runner.match.round_over = wins, 9, True
    return runner


@pytest.mark.parametrize(("wins", "score"), [([1, 2], "1–0"), ([2, 1], "0–1"), ([1, 1], "0–0")])
def test_a_match_counts_from_the_persons_side_and_can_be_taken_back(wins, score):
    runner = finished(MatchRunner(bot("novice", 0), person(), STAGE), wins)
    stored = StoredRecord(None)
    entry = MatchEntry(stored, "ghost", runner, Coach([]), "1")
    entry.save()
    assert [str(entry.record.score(who)) for who in ("ghost", "rival")] == [score, "0–0"]
    assert entry.record.matches == (wins[0] != wins[1])
    undo_in_record(stored, "1")
    assert stored.read().matches == 0


@pytest.mark.parametrize(("beaten", "level"), [(0, 1), (2, 3), (TOP_LEVEL, TOP_LEVEL)])
def test_the_rival_is_one_level_above_the_highest_beaten_up_to_the_top(beaten, level):
    assert Record(level_beaten=beaten).rival_level == level


@pytest.mark.parametrize(
    ("level", "wins", "beaten"), [(3, [2, 0], 3), (3, [0, 2], 2), (1, [2, 0], 2)]
)
def test_only_a_win_over_a_higher_rival_raises_the_level_beaten(level, wins, beaten):
    rival = rival_fighter("me", Ghost.of(staged([InputFrame(1)] * 600)), 0, level)
    runner, stored = finished(MatchRunner(person(), rival, STAGE), wins), StoredRecord(None)
    stored.change(lambda record: Record(level_beaten=2))
    entry = MatchEntry(stored, own_opponent(runner, ME), runner, Coach([]), "1")
    entry.save()
    assert (entry.opponent, entry.record.level_beaten) == ("rival", beaten)
    undo_in_record(stored, "1")
    assert stored.read().level_beaten == 2


def test_only_a_persons_own_ghost_counts_in_their_record_from_either_side():
    own, other = GUEST.own_ghost(0), bot("novice", 0)
    pairs = (person(), own), (own, person()), (person(), other), (other, own)
    found = [own_opponent(MatchRunner(*pair, STAGE), GUEST) for pair in pairs]
    assert found == ["ghost", "ghost", None, None]


def test_lately_is_the_last_three_matches_and_never_the_one_that_brought_the_tip():
    rates = [Rate(count, 100) for count in (1, 2, 4, 8, 16)]
    lately = [TipHistory("", rates[:matches]).lately for matches in (1, 2, 5)]
    assert lately == [None, Rate(2, 100), Rate(28, 300)]


def test_a_trial_passed_twice_is_noted_once():
    record = Record()
    for _ in range(2):
        record.pass_trial("chain")
    assert record.trials == ["chain"]


def test_a_new_guest_starts_with_no_record_and_a_player_keeps_theirs():
    records = Records()
    own = records.of(ME)
    records.of(GUEST).change(lambda record: record.pass_trial("chain"))
    records.forget_guest()
    assert (records.of(GUEST).read(), records.of(ME)) == (Record(), own)


def test_a_loss_on_the_ladder_costs_time_and_starting_over_keeps_the_rest_of_the_record():
    records = Records()
    for won in (True, False, False):
        climbing = ladder.Ladder(records, GUEST)
        climbing.stored.change(climbing.result(won, ticks=600))
    climb = climbing.stored.read().climb
    assert (climb.beaten, climb.losses, climb.seconds) == (["novice"], 2, 30)
    climbing.stored.change(lambda record: record.pass_trial("chain"))
    climbing.start_over()
    assert climbing.stored.read() == Record(trials=["chain"])


def test_the_ladders_friends_are_the_newest_with_enough_play_and_never_the_climber():
    play = staged([InputFrame(1)] * 60 * ladder.LEAST_FRIEND_SECONDS)
    enough, too_little = Ghost.of(play), Ghost.of(play.without(range(1)))
    for when, name in enumerate(("B", "A", "D", "C", "me", "Short")):
        os.utime(saved(name, too_little if name == "Short" else enough), (when, when))
    rungs = ladder.Ladder(Records(), ME).rungs
    assert [rung.name for rung in rungs if rung.id.startswith("friend:")] == ["C", "D", "A"]


@pytest.mark.parametrize(("wins", "order"), [([2, 0], ["B", "A"]), ([0, 2], ["A", "B"])])
def test_the_loser_is_coached_first(wins, order):
    runner = MatchRunner(person("A"), person("B"), STAGE)
    debriefs = MatchDebriefs(runner)
    finished(runner, wins)
    assert [debrief.name for debrief in debriefs.debriefs()] == order
