"""When a habit has lapsed, has given way to another, and is worth telling."""

import pytest

from game.ghost.habits import cues
from game.ghost.habits.choices import Choice
from game.ghost.habits.finder import Answer, Habit, Occasion
from game.ghost.habits.keeping import still_kept
from game.ghost.habits.telling import how_telling, worth_telling


def habit(event="their shot", action="parry", presses=(1, 2, 3), misses=0, evidence=5, heading=0):
    """A habit that was answered on these ticks, and then missed so many times."""
    found = next(each for each in cues.events() if each.id == event)
    cue = cues.Cue(found, cues.RANGES[0], cues.HEADINGS[heading])
    occasions = [Occasion(t, Answer(Choice(t, action, True), t, t + 10)) for t in presses]
    occasions += [Occasion(1000 + n, None) for n in range(misses)]
    return Habit(cue, (action,), tuple(occasions), evidence)


@pytest.mark.parametrize(("answers", "misses"), [(3, 5), (8, 8), (20, 12)])
def test_a_habit_lapses_after_as_many_misses_as_answers_but_from_five_to_twelve(answers, misses):
    assert still_kept([habit(presses=range(answers), misses=misses - 1)])
    assert not still_kept([habit(presses=range(answers), misses=misses)])


def test_a_new_answer_replaces_the_old_only_if_the_old_has_not_been_given_since():
    old = habit(presses=(10, 20, 30))
    later = habit(action="jump", presses=(31, 40, 50))
    mixed = habit(action="jump", presses=(29, 40, 50))
    assert still_kept([old, later]) == [later]
    assert still_kept([old, mixed]) == [old, mixed]


@pytest.mark.parametrize("later", [{"event": "their dash", "action": "jump"}, {"heading": 1}])
def test_an_answer_to_another_event_or_the_same_answer_again_replaces_nothing(later):
    habits = [habit(), habit(presses=(40, 50, 60), **later)]
    assert still_kept(habits) == habits


@pytest.mark.parametrize(
    ("event", "heading", "is_reaction"),
    [
        ("their shot", 0, True),
        ("their place", 0, False),
        ("their rest", 0, False),
        ("their place", 1, True),
        ("landing", 0, False),
    ],
)
def test_neither_mere_range_nor_ones_own_doing_is_a_reaction(event, heading, is_reaction):
    assert habit(event, heading=heading).is_reaction == is_reaction


def test_only_the_surer_of_two_habits_about_one_event_is_told():
    surer = habit(action="jump", presses=(2, 4, 6), evidence=6)
    assert worth_telling([habit(presses=(1, 3, 5)), surer]) == [surer]


@pytest.mark.parametrize(("presses", "told"), [((1, 2, 20, 21), 1), ((1, 20, 21, 22), 2)])
def test_two_habits_are_one_if_they_share_half_of_the_rarer_ones_presses(presses, told):
    habits = [habit(presses=range(10)), habit("their dash", presses=presses)]
    assert len(worth_telling(habits)) == told


def test_among_certain_habits_the_most_telling_comes_first_and_a_less_sure_one_last():
    dull = habit("their place", "jab", (1, 2, 3), evidence=9)
    telling = habit("their shot", "parry", (4, 5, 6), evidence=3)
    doubtful = habit("their dash", "smash", (7, 8, 9), evidence=2.9)
    assert worth_telling([doubtful, dull, telling]) == [telling, dull, doubtful]


def test_an_answer_tells_more_than_a_circumstance_and_that_more_than_a_range():
    answer, circumstance, own, mere_range = (
        how_telling(habit(event)) for event in ("their shot", "cornered", "landing", "their place")
    )
    assert answer > circumstance == own > mere_range


@pytest.mark.parametrize("event", ["their shot", "cornered", "their place"])
@pytest.mark.parametrize("action", ["jab", "crouch"])
def test_a_common_move_tells_half_as_much(event, action):
    assert how_telling(habit(event, action)) == how_telling(habit(event, "parry")) / 2
