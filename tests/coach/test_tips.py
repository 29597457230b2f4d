import functools

import pytest

from game.bench.cast.planted import PLANTS, Aimless
from game.bench.coaching import as_version_1, bout, planted_bout
from game.bots import Dummy, make_bot
from game.bots.combos import perform
from game.bots.script import AWAY, TOWARD, Hold, Script, until
from game.coach import answers
from game.coach.advice import best_advice
from game.coach.reenactment import Reenactment
from game.coach.tips import Coach
from game.fighter.inputs import NEUTRAL, Button, InputFrame
from game.fighter.match import Match
from game.fighter.moves import shipped_moves
from game.fighter.runner import FightRunner
from game.ghost.library.file import Ghost
from game.ghost.recording.recording import record
from game.spread import finish
from tests.ghost.making import STAGE, Scripted, ghost_of, saved

SMASHER = next(plant for plant in PLANTS if "habit:hurt:smash" in plant.tips)
DROPPER = next(plant for plant in PLANTS if "combo:jab" in plant.tips)


@functools.cache
def minute_of(plant):
    return planted_bout(plant, seed=0, seconds=60)


@functools.cache
def coached(plant):
    return Coach([minute_of(plant).recording]).work()


@pytest.mark.parametrize("plant", [SMASHER, DROPPER], ids=lambda plant: plant.about)
def test_a_planted_fault_is_named_first_with_advice_that_tested_better(plant):
    tips = coached(plant).tips
    assert tips[0].id in plant.tips
    assert [tip.cost for tip in tips] == sorted((tip.cost for tip in tips), reverse=True)
    assert len(tips) <= 3 and all(tip.advice.gain > 0 and tip.advice.sound for tip in tips)


def test_each_moment_is_the_tick_before_the_fault_shows():
    recording, tip = minute_of(SMASHER).recording, coached(SMASHER).tips[0]
    for moment in tip.moments:
        after = recording.view(moment.tick + 1).me
        assert (after.move, after.move_tick) == ("smash", 0)
    assert 0 < tip.cost <= sum(moment.taken for moment in tip.moments) <= minute_of(SMASHER).taken


def test_following_the_tip_shrinks_the_fault_and_the_damage():
    tip = coached(SMASHER).tips[0]
    later = planted_bout(SMASHER._replace(answer=tip.advice.answer), seed=1, seconds=60)
    count, of = Coach([later.recording]).work().count_of(tip.id)
    assert later.taken < minute_of(SMASHER).taken
    assert count < tip.fault.count / 3 and of > 0


def test_a_habit_that_does_not_stand_out_is_counted_in_the_same_chances():
    coach = coached(SMASHER)
    count, of = coach.count_of("habit:hurt:smash")
    rare, same = coach.count_of("habit:hurt:quake")
    assert rare < count and same == of
    assert coach.count_of("habit:wall-jump:dive") == (0, 0)  # a stored id, with no such cue


def test_a_habit_of_a_place_is_found():
    (plant,) = (plant for plant in PLANTS if "habit:cornered:jump" in plant.tips)
    assert Coach([planted_bout(plant, 0).recording]).work().faults[plant.tips[0]].is_pattern


def test_an_old_take_gets_the_same_tip_and_short_steps_change_nothing():
    coach, steps = Coach([as_version_1(minute_of(SMASHER).recording)]), 0
    while not coach.work(seconds=0).done:
        steps += 1
    assert steps > 20
    assert coach.tips[0].headline == coached(SMASHER).tips[0].headline


def test_no_habit_is_claimed_of_a_player_who_has_none():
    coach = Coach([bout(Aimless(0), "rushdown", 0, seconds=60).recording]).work()
    habits = [fault for fault in coach.faults.values() if fault.kind == "habit"]
    assert len(habits) > 30 and not any(fault.is_pattern for fault in habits)


@pytest.mark.parametrize("move", answers.openings(grounded=True), ids=lambda answer: answer.words)
def test_every_combo_that_is_offered_from_the_ground_lands_whole(move):
    match, performer, hits = Match(STAGE), move.script(), 0
    match.fighters[0].x, match.fighters[1].x = 0.0, 0.8 + 1.4 * move.way
    for _ in range(200):
        match.step(performer.decide(match.views()[0]), NEUTRAL)
        hits = max(hits, match.fighters[1].combo)
    assert performer.finished and hits == sum(each.is_attack for each in move.combo)


def test_follow_ups_come_from_the_moves_data():
    jab = shipped_moves().by_name["jab"]
    firsts = {answer.combo[1].name for answer in answers.follow_ups(jab)}
    assert firsts == {"cross", *jab.on_hit}


def test_the_command_gives_tips_with_takes_numbered_as_show_has_them(cli):
    recording = minute_of(SMASHER).recording
    saved("Ada", Ghost.of(recording.clip(range(30)), recording))
    best, tip = cli("ghost", "coach", "Ada", "--json").json["tips"][0], coached(SMASHER).tips[0]
    assert (best["id"], best["text"], best["of"]) == (tip.id, tip.text, tip.fault.of)
    assert f"{best['count']} times of {best['of']}" in best["text"]
    assert [(m["take"], m["tick"]) for m in best["moments"]] == [(2, m.tick) for m in tip.moments]


@pytest.mark.parametrize("ghost", [Ghost(frozen=True), ghost_of("jumper", 2)])
def test_thin_data_is_said_to_be_thin(cli, ghost):
    saved("Ada", ghost)
    assert "too little" in cli("ghost", "coach", "Ada").out
    assert cli("ghost", "coach", "Ada", "--json").json["tips"] == []
    assert cli("ghost", "coach", "Nobody").refused("no ghost is named Nobody")


@pytest.mark.parametrize("punishes", [True, False])
def test_a_miss_counts_as_unpunished_only_if_it_was(punishes):
    def whiff(senses):
        yield from until(lambda: senses.gap < 2.7, TOWARD)
        yield Hold(20)
        yield Hold(2, y=-1, buttons=Button.HEAVY)
        yield Hold(150)

    def answer(senses):
        yield from until(lambda: senses.opening)
        if punishes:
            yield from perform(senses, (senses.moves["jab"],))
        yield Hold(2, y=-1)
        yield from until(lambda: senses.gap > 3, AWAY, patience=20 * punishes)

    runner = FightRunner(Match(STAGE), Script(answer), Script(whiff))
    count, of = Coach([record(runner, 15)]).work().count_of("punish:miss")
    assert of >= 2 and count == (0 if punishes else of)


def test_with_no_habit_there_is_one_moment_and_its_keys_do_better():
    coach = Coach([bout(Aimless(0), "rushdown", 0, seconds=21).recording]).work()
    (tip,) = coach.tips
    assert "not a habit" in tip.headline and len(tip.moments) == 1 and tip.advice.sound


def test_a_spammer_is_told_that_they_are_stale():
    spammer = Scripted(lambda seen: InputFrame(0, 0, Button(Button.SHOT * (seen.tick % 8 < 4))))
    assert (
        "You were stale" in Coach([bout(spammer, "counter", 0, seconds=25).recording]).work().note
    )
    assert not coached(DROPPER).note


def test_an_earlier_cure_that_fails_gives_way_to_the_best_advice():
    best = coached(SMASHER).tips[0]
    takes = [Reenactment(minute_of(SMASHER).recording)]
    replaced = 0
    for cure in best.fault.alternatives(grounded=True):
        advice = finish(best_advice(best.fault, takes, cure.words))
        assert advice.works
        replaced += advice.answer.words != cure.words
    assert replaced


def test_an_earlier_cure_stays_only_while_it_works():
    best, given = coached(SMASHER).tips[0], {}
    for cure in ("Dash away", "Jump away", "Back away", "Use the smash"):
        coach = Coach([minute_of(SMASHER).recording])
        coach.cures = {best.id: cure}
        tip = next(tip for tip in coach.work().tips if tip.id == best.id)
        assert tip.advice.works and tip.remedy in (cure, best.remedy)
        given[cure] = tip.remedy
    assert any(cure == remedy != best.remedy for cure, remedy in given.items())
    assert given["Use the smash"] == best.remedy


def test_a_match_that_was_won_almost_untouched_is_called_clean():
    runner = FightRunner(Match(STAGE), make_bot("expert", 0), Dummy())
    coach = Coach([record(runner, 30)]).work()
    assert coach.note.startswith("A clean match") and not coach.tips
