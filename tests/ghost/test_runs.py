"""Which run of deeds is a player's signature, and what it is called."""

import pytest

from game.fighter import NEUTRAL
from game.ghost.recall.phrases import BEAT, in_rhythm
from game.ghost.recording import Recorder
from game.ghost.style.runs import SETTLING, deeds_in, run_words, showings_of, signature_run
from tests.ghost.making import STAGE, view

CROUCH = {"state": "crouch"}
TAUNT = ("crouch",) * 3


def played(doings, down=()):
    """A recording in which I am as given on some ticks, and the opponent is down on some."""
    recorder = Recorder(STAGE)
    for tick in range(max(doings) + 3):
        me = {"since_landing": 255, **doings.get(tick, {})}
        recorder.record(view(tick, {"down": tick in down}, **me), NEUTRAL)
    return recorder.recording()


def crouches(*ticks, down=()):
    return played(dict.fromkeys(ticks, CROUCH), down)


def test_a_crouch_on_landing_or_to_aim_an_attack_is_no_deed():
    def is_deed(doings):
        return (10, "crouch") in deeds_in(played(doings))

    sweep = {"state": "move", "move": "sweep"}
    assert not is_deed({10: CROUCH | {"since_landing": SETTLING}})
    assert is_deed({10: CROUCH | {"since_landing": SETTLING + 1}})
    assert not is_deed({10: CROUCH, 10 + SETTLING: sweep})
    assert is_deed({10: CROUCH, 11 + SETTLING: sweep})


def test_a_pause_longer_than_a_beat_breaks_a_run():
    assert len(showings_of(TAUNT, crouches(5, 10, 10 + BEAT))) == 1
    assert not showings_of(TAUNT, crouches(5, 10, 11 + BEAT))


@pytest.mark.parametrize(
    ("floored", "standing", "is_signature"),
    [(4, 0, True), (3, 0, False), (3, 1, True), (2, 2, False)],
)
def test_a_taunt_takes_four_showings_and_most_after_a_knockdown(floored, standing, is_signature):
    taunt = crouches(5, 10, 15, down={15})
    idle = crouches(5, 10, 15)
    takes = [each.clip(range(len(each))) for each in [taunt] * floored + [idle] * standing]
    run = signature_run(takes)
    assert (run and run.words) == ("crouch ×3 after a knockdown" if is_signature else None)


def test_only_deeds_that_follow_each_other_are_counted_together():
    assert run_words(("dash", "dash", "jump", "dash")) == "dash ×2, jump, dash"


def test_a_beat_may_be_off_by_a_fifth_and_three_ticks():
    assert [in_rhythm((0, 20), (0, beat)) for beat in (12, 13, 27, 28)] == [0, 1, 1, 0]
