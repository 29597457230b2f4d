"""When the ghost gives an answer that its player has taught it."""

from random import Random

from game.fighter import NEUTRAL, REACTION_TICKS
from game.ghost.habits import cues
from game.ghost.habits.choices import Choice
from game.ghost.habits.finder import Answer, Habit, Occasion
from game.ghost.recall.memory import Memory
from game.ghost.recall.notes import Notes
from game.ghost.recall.reflexes import GRACE, Reflexes
from game.ghost.recording import History
from game.ghost.senses import Senses
from tests.ghost.making import view

DELAY = 6
DUE = 5 + REACTION_TICKS + DELAY
ANSWERED = Occasion(0, Answer(Choice(DELAY + 1, "jump", True), DELAY, 20))


def answer_ticks(crouches=range(5, 70), busy=(), airborne=(), occasions=(ANSWERED,)):
    """Return when a ghost jumps, whose player jumped at a crouch on these occasions."""
    event = next(each for each in cues.events() if each.id == "their crouch")
    cue = cues.Cue(event, cues.RANGES[0], cues.HEADINGS[0])
    memory = Memory(History(()))
    memory.notes = Notes.blank(1)
    memory.reactions = [Habit(cue, ("jump",), occasions, evidence=5)]
    reflexes = Reflexes(memory, Random(0))
    senses = Senses()
    ticks = []
    for tick in range(70):
        foe = {"state": "crouch" if tick in crouches else "stand"}
        seen = view(tick, foe, stunned=tick in busy, grounded=tick not in airborne)
        if reflexes.react(senses.sense(seen, NEUTRAL), tick):
            ticks.append(tick)
    return ticks


def test_a_cue_that_lasts_is_answered_once_after_the_players_delay():
    assert answer_ticks() == [DUE]


def test_a_cue_that_flickers_is_answered_once_and_one_that_comes_back_again():
    assert answer_ticks(crouches={5, 7, 35}) == [DUE, DUE + 30]


def test_an_answer_waits_a_little_for_a_busy_ghost_and_is_then_dropped():
    assert answer_ticks(busy=range(DUE + GRACE)) == [DUE + GRACE]
    assert answer_ticks(busy=range(DUE + GRACE + 1)) == []


def test_an_answer_waits_until_it_is_possible():
    assert answer_ticks(airborne=range(DUE + 3)) == [DUE + 3]


def test_recent_occasions_count_for_more_than_old_ones():
    passed_up = Occasion(0, None)
    assert answer_ticks(occasions=(passed_up,) * 80 + (ANSWERED,) * 80) == [DUE]
    assert answer_ticks(occasions=(ANSWERED,) * 80 + (passed_up,) * 80) == []
