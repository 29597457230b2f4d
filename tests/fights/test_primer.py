"""The primer's steps: when each waits, praises and moves on."""

from game.fighter.inputs import Button, InputFrame
from game.fights import primer
from game.ghost.truce import ControlsUsed


def primer_after(*frames):
    used = ControlsUsed()
    for frame in frames:
        used.note(frame)
    return primer.Primer(used)


def test_the_primer_waits_for_running_praises_it_once_and_skips_what_was_used():
    teaching = primer_after(InputFrame(buttons=Button.LIGHT))
    assert not any(teaching.tick() for _ in range(2 * primer.TURN_TICKS))
    assert teaching.step.name == "Run"
    teaching.used.note(InputFrame(1))
    assert sum(teaching.tick() for _ in range(primer.PRAISE_TICKS + 1)) == 1
    assert teaching.step.name == "Jump"


def test_a_step_that_is_ignored_gets_two_turns():
    teaching, shown = primer_after(InputFrame(1, 0, ~(Button.SHOT | Button.PARRY))), []
    for _ in range(5):
        shown.append(teaching.step and teaching.step.name)
        for _ in range(primer.TURN_TICKS + 1):
            teaching.tick()
    assert shown == ["Shot", "Parry", "Shot", "Parry", None]


def test_running_to_the_left_counts_as_running():
    teaching = primer_after()
    teaching.used.note(InputFrame(-1))
    assert sum(teaching.tick() for _ in range(primer.PRAISE_TICKS + 1)) == 1
    assert teaching.step.name == "Light"
