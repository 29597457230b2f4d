import itertools

import pytest
from msgspec.structs import replace

from game.bench.cast.pupils import answerer, cue_giver
from game.bots.plans import press
from game.bots.script import Hold, Script, until
from game.fighter import NEUTRAL, load_stage
from game.fights import Contestant
from game.fights.lessons.lesson import MOST_SHOWINGS, TESTS, Beliefs, Lesson, Student, Swap
from game.fights.lessons.tally import WINDOW, Tally
from game.fights.lessons.topics import least_known, topics
from game.ghost.library import Ghost, lookup, read_ghost
from game.ghost.player import GhostPlayer
from game.ghost.style.card import style_card
from tests.ghost.making import ghost_of, view

SHOOT, JUMP_IN, SMASH, PARRY, DASH = topics()
BLANK = Student("Ada", Ghost())


def scripted(controller):
    return Contestant("Ada", "script", controller)


def teach(topic, teacher, student=BLANK):
    lesson = Lesson(topic, student, scripted(teacher), load_stage(), seed=1)
    while not lesson.is_over:
        lesson.runner.run(1)
        lesson.update()
    return lesson


def swap_after(lesson):
    swap = Swap(lesson, lesson.belief, scripted(cue_giver(lesson.topic, 2)), seed=2)
    while not swap.is_over:
        swap.runner.run(1)
    return swap


@pytest.mark.parametrize(
    ("topic", "action"),
    [(SHOOT, "parry"), (JUMP_IN, "parry"), (SMASH, "shot"), (PARRY, "quake"), (DASH, "parry")],
)
def test_the_saved_ghost_believes_what_the_lesson_says_and_does_it_back(topic, action):
    path = lookup.path_for("Ada")
    lesson = teach(topic, answerer(topic, action, 3), BLANK._replace(path=path))
    lesson.runner.save()
    assert lesson.belief.action == action
    assert lesson.belief in GhostPlayer(read_ghost(path), 0).recall.memory.reactions
    swap = swap_after(lesson)
    assert swap.asked == TESTS and swap.answered >= 3
    assert lesson.belief in swap.runner.contestants[1].ghost.recall.memory.reactions


def test_a_second_answer_replaces_the_first_and_another_lesson_is_suggested():
    first = teach(SHOOT, answerer(SHOOT, "parry", 3))
    second = teach(SHOOT, answerer(SHOOT, "sweep", 4), first.taught())
    habits = Beliefs(second.taught().ghost).reactions()
    assert {habit.action for habit in SHOOT.reactions(habits)} == {"sweep"}
    assert least_known([]).name == SHOOT.name
    assert least_known(habits).name != SHOOT.name


def test_mixed_answers_are_called_mixed():
    answers = itertools.cycle(("parry", "jab", "uppercut", "quake"))

    def plan(senses):
        yield from until(lambda: PARRY.is_given(senses.seen), patience=1000)
        yield Hold(18)
        yield from press(senses, next(answers))
        yield Hold(30)

    lesson = teach(PARRY, Script(plan))
    assert lesson.belief is None and lesson.judged == MOST_SHOWINGS
    assert "too mixed" in lesson.verdict


@pytest.mark.parametrize(("stunned", "counted", "busy"), [(False, 1, 0), (True, 0, 1)])
def test_an_unanswered_cue_counts_unless_the_fighter_could_not_act(stunned, counted, busy):
    tally = Tally(PARRY, load_stage())
    for tick in range(1, WINDOW + 5):
        seen = view(stunned=stunned, opponent={"move": "parry"})
        tally.watch(replace(seen, round_tick=tick), NEUTRAL)
    assert (len(tally.finished), tally.busy) == (counted, busy)


@pytest.mark.parametrize("seed", range(3))
def test_the_card_names_a_trick_that_was_taught_after_a_minute_of_other_play(seed):
    student = BLANK._replace(ghost=ghost_of("sparring"), path=lookup.path_for("Ada"))
    lesson = teach(SHOOT, answerer(SHOOT, "jump", seed), student)
    habits = style_card(lesson.taught().ghost).habits
    assert lesson.belief.action == "jump" and "jump" in [h.action for h in SHOOT.reactions(habits)]
