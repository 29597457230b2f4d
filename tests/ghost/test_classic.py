from collections import Counter

import pytest

from game.bench.ghost.likeness import player, record
from game.fighter.inputs import NEUTRAL, NO_BUTTONS, Button, InputFrame
from game.ghost.classic import (
    ARTICLE,
    ClassicFighter,
    Input,
    Tweaks,
    input_words,
    sampled,
    snapshot,
)
from game.ghost.player import GhostPlayer
from tests.ghost.making import ghost_of, recording_of, staged, view

HERE = snapshot(view())
WAIT, RUN, FLEE = (Input(toward, 0, NO_BUTTONS) for toward in (0, 1, -1))


def group(frames, tweaks=ARTICLE, **fields):
    ghost = ClassicFighter(0, tweaks)
    ghost.study(staged(frames, **fields))
    return ghost.table.groups[HERE]


def ghost_that(counts, tweaks=ARTICLE):
    ghost = ClassicFighter(1, tweaks)
    for choice, count in counts.items():
        ghost.table.group(HERE, choice, count)
    return ghost


def play(ghost, ticks, **fields):
    return [ghost.decide(view(tick, **fields)) for tick in range(ticks)]


def test_a_second_is_twelve_samples_stored_as_toward_or_away():
    assert group([InputFrame(1)] * 60) == {RUN: 12}
    assert group([InputFrame(1)] * 60, opponent={"x": -2.0}) == {FLEE: 12}


@pytest.mark.parametrize("tick", range(5))
def test_a_tap_of_one_tick_is_never_lost(tick):
    frames = [NEUTRAL] * 60
    frames[10 + tick] = InputFrame(buttons=Button.JUMP)
    assert group(frames) == {Input(0, 0, Button.JUMP): 1, WAIT: 11}


@pytest.mark.parametrize("attack", [Button.LIGHT, Button.HEAVY, Button.SHOT])
def test_an_attack_is_stretched_over_the_next_six_states(attack):
    frames = [InputFrame(buttons=attack)] + [NEUTRAL] * 59
    assert group(frames) == {Input(0, 0, attack): 7, WAIT: 5}
    assert group(frames, Tweaks(attack_stretch=False)) == {Input(0, 0, attack): 1, WAIT: 11}


def test_a_stretch_ends_with_its_recording():
    ghost = ClassicFighter(0)
    ghost.study(staged([NEUTRAL] * 9 + [InputFrame(buttons=Button.LIGHT)]))
    ghost.study(staged([InputFrame(1)] * 10))
    assert ghost.table.groups[HERE][RUN] == 2


def test_inputs_are_weighted_and_sorted_from_least_to_most_frequent():
    ghost = ClassicFighter(0)
    ghost.study(staged([InputFrame(1)] * 30 + [InputFrame(-1)] * 5 + [NEUTRAL] * 15))
    assert [*ghost.table.weights(HERE).items()] == [(FLEE, 0.1), (WAIT, 0.3), (RUN, 0.6)]


def test_learning_tick_by_tick_gives_the_table_of_the_recording():
    recording = recording_of("rushdown")
    studied, learned = ClassicFighter(0), ClassicFighter(0)
    studied.study(recording)
    for moment in [*recording, (view(), NEUTRAL)]:  # the next round completes the last sample
        learned.learn(*moment)
    assert learned.table.groups == studied.table.groups


def test_it_chooses_four_times_a_second_by_weight_and_holds_each_choice():
    ghost = ghost_that({RUN: 3, FLEE: 1})
    frames = play(ghost, 15 * 800)
    assert (ghost.known, ghost.unknown) == (800, 0)
    assert all(len(set(frames[tick : tick + 15])) == 1 for tick in range(0, len(frames), 15))
    assert Counter(frames)[InputFrame(1)] / len(frames) == pytest.approx(0.75, abs=0.04)


def test_toward_is_turned_back_into_left_or_right():
    assert play(ghost_that({RUN: 1}), 1, opponent={"x": -2.0}) == [InputFrame(-1)]


def test_in_an_unknown_state_it_borrows_from_a_random_one():
    ghost = ghost_that({RUN: 99})
    ghost.table.group(1, FLEE)
    frames = play(ghost, 15 * 400, stunned=True)
    assert (ghost.known, ghost.unknown) == (0, 400)
    assert Counter(frames)[InputFrame(-1)] / len(frames) == pytest.approx(0.5, abs=0.08)


def test_attacks_turn_toward_the_opponent_unless_that_is_switched_off():
    backhand = {Input(-1, 0, Button.HEAVY): 1}
    assert play(ghost_that(backhand), 1)[0].x == 1
    assert play(ghost_that(backhand, Tweaks(attack_toward=False)), 1)[0].x == -1


@pytest.mark.parametrize("button", Button)
def test_the_same_button_chosen_again_is_pressed_again(button):
    held = [frame.buttons for frame in play(ghost_that({Input(0, 0, button): 1}), 60)]
    assert sum(now and not was for was, now in zip([0, *held], held, strict=False)) == 4


def test_a_minute_of_recording_knows_two_states_in_three():
    known = unknown = 0
    for seed, style in enumerate(("sparring", "rushdown", "zoner")):
        ghost = GhostPlayer(ghost_of(style), seed, "classic")
        record(ghost, player("sparring", seed), 60)
        known, unknown = known + ghost.model.known, unknown + ghost.model.unknown
    assert known >= 2 * unknown > 0


def test_inputs_in_words():
    choices = (WAIT, RUN, Input(-1, 0, Button.DASH), Input(0, 1, Button.HEAVY | Button.JUMP))
    assert list(map(input_words, choices)) == ["Wait", "Run toward", "Dash away", "Up jump + heavy"]


def test_a_classic_sample_has_the_last_direction_and_every_button():
    frames = InputFrame(1, 1, Button.JUMP), InputFrame(-1, -1, Button.LIGHT), NEUTRAL
    assert sampled(frames, toward=-1) == Input(1, -1, Button.JUMP | Button.LIGHT)
