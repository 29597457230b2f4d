import random
from pathlib import Path

import pytest

from game.bench.coaching import gain_words
from game.coach.tips import Coach
from game.fighter.inputs import InputFrame
from game.fights.contestants import Contestant, rival_fighter
from game.fights.fight import MatchRunner
from game.fights.progress.entry import MatchEntry
from game.fights.progress.record import FORMAT, Rate, StoredRecord
from game.fights.progress.trend import trend
from game.ghost.library import Ghost
from tests.fights.test_record import finished
from tests.ghost.making import STAGE, Scripted, staged

FORMATS = Path(__file__).parents[1] / "formats"


@pytest.mark.parametrize(
    ("before", "after", "words"),
    [
        ((5, 5), (7, 8), "No clear change"),
        ((9, 11), (2, 12), "Less often"),
        ((2, 12), (9, 11), "More often"),
        ((9, 9), (0, 3), "Too few to tell"),
        ((9, 9), (0, 4), "Less often"),
        ((4, 4), (0, 4), "No clear change"),  # luck does this once in 70 times
        ((5, 5), (0, 4), "Less often"),  # and this once in 126
        ((9, 5), (0, 4), "Less often"),
        ((0, 5), (9, 4), "More often"),
    ],
)
def test_only_a_change_beyond_luck_is_claimed(before, after, words):
    assert trend(Rate(*before), Rate(*after)) == words


def test_an_unchanged_rate_is_seldom_praised():
    rng = random.Random(0)
    rates = [Rate(sum(rng.random() < 0.6 for _ in range(15)), 15) for _ in range(1000)]
    assert list(map(trend, rates[::2], rates[1::2])).count("Less often") <= 10


def test_a_gain_whose_interval_holds_zero_is_not_called_one():
    assert gain_words([30, -20, 25, -10]).startswith("no gain is shown")
    assert gain_words([30, 20, 25, 28]).startswith("gains")


def test_a_record_of_version_3_opens_as_version_4_without_its_cures():
    third, fourth = (FORMAT.read(FORMATS / f"record-{n}.json") for n in (3, 4))
    assert (third.tips["miss:jab"].cure, fourth.tips["miss:jab"].cure) == ("", "Back away")
    assert third.tips["miss:jab"].rates == fourth.tips["miss:jab"].rates == [Rate(3, 9)]


def test_a_win_over_a_far_higher_rival_is_one_step_and_the_coach_is_told_the_cures():
    rival = rival_fighter("me", Ghost.of(staged([InputFrame(1)] * 600)), 0, 5)
    runner = MatchRunner(Contestant("You", "person", Scripted(), you=True), rival, STAGE)
    runner = finished(runner, [2, 0])
    stored, coach = StoredRecord(None), Coach([])
    stored.change(lambda _: FORMAT.read(FORMATS / "record-4.json"))
    entry = MatchEntry(stored, "rival", runner, coach, "1")
    entry.save()
    assert entry.record.level_beaten == 4
    assert coach.cures == {"miss:jab": "Back away"}
