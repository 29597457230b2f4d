"""What a player sees when a ghost answers a cue as its own player does."""

import functools
from dataclasses import replace

from game.ai.controller import Explanation
from game.bench.cast.reactive import RULES, Reactive
from game.bots import make_bot
from game.fighter import FightRunner, Match, load_stage
from game.fights import MatchRunner, bot
from game.fights.contestants import ghost_fighter
from game.ghost.library import Ghost
from game.ghost.recording import Columns, Take, record
from game.ghost.style.card import style_card
from game.ui.fighter.fight.brain_panel import ANSWER_TICKS
from game.ui.fighter.fight.match import MatchScene
from game.ui.fighter.fight.results import Results
from tests.ui.playing import on


@functools.cache
def parrier():
    player = Reactive(RULES["shot, parry"], manner=0, seed=1)
    runner = FightRunner(Match(load_stage()), player, make_bot("zoner", 2))
    return Ghost((Take.pack(record(runner, 50), "person", "Zoner bot"),))


def watch(game, own):
    ghost = ghost_fighter("Ada", parrier(), seed=3)
    shooter = bot("zoner", 4)
    if own:
        ghost = replace(ghost, name="Your ghost", who="live", own=True)
        shooter = replace(shooter, name="You", source="person")
    fight = game.open(MatchScene(game.app, MatchRunner(shooter, ghost, load_stage())))
    game.press("tab")
    return fight, ghost.ghost


def parries(ghost):
    return lambda: ghost.answering and ghost.answering.reaction.action == "parry"


def test_the_brain_holds_an_answer_with_its_count_long_enough_to_read(game):
    _, ghost = watch(game, own=True)
    game.run_until(lambda: ghost.answering, most=2000)
    sentence = ghost.answering.reaction.words
    assert game.says(sentence) and game.says("Copying you at") and not game.layout_faults()
    game.run(ANSWER_TICKS - 1)
    assert game.says(sentence)
    game.run_until(lambda: game.run(20) or game.says("HABIT"), most=100)


def test_somebody_elses_ghost_is_not_you(game):
    fight, ghost = watch(game, own=False)
    game.run_until(parries(ghost), most=2000)
    habit = ghost.answering.reaction
    summary = ghost.explain().summary
    assert summary.endswith(f", I parry: {habit.times} of {habit.of}")
    fight.brain.ask()
    assert game.says(summary)
    game.run(30)
    assert not game.says("you")


def test_an_answer_is_marked_and_the_results_show_its_cue_in_both_clips(game):
    fight, _ = watch(game, own=True)
    game.press("tab")
    copies = fight.thats_me.copies
    game.run_until(lambda: copies.fresh and copies.fresh.deeds == ("parry",), most=2000)
    copy = copies.fresh
    mark = fight.conductor.renderer.callouts._latest[1].text
    assert mark == "Copied from you: parry" and copy.answer.evidence >= 0
    game.run(60)
    for clip in map(Columns, copies.clips(copy)):
        assert "shot" in clip.opponent.move and "parry" in clip.me.move
    copies.best = copy._replace(answer=copy.answer._replace(occasions=copy.answer.occasions[:2]))
    fight.runner.match.wins[1] = 1
    fight.runner.match.fighters[0].health = 0
    game.run_until(on(game, Results))
    game.run(60)
    latest = next(each for each in style_card(parrier()).habits if each.action == "parry")
    assert game.says(latest.words) and not game.layout_faults()
    clips = game.scene._copied.clips
    for player in clips._players:
        player.renderer.callouts.say(1, "PARRY", "green")
    clips.update()
    assert all(1 not in player.renderer.callouts._latest for player in clips._players)


def test_the_brain_gives_up_an_older_answer_for_the_one_that_is_marked(game):
    fight, _ = watch(game, own=True)
    copies = fight.thats_me.copies
    game.run_until(lambda: fight.thats_me.marked and copies.fresh and copies.fresh.answer, 2000)
    habit, told = copies.fresh.answer, copies.fresh.told
    older = habit._replace(deeds=("crouch",))
    fight.brain.show(Explanation("", detail=told.detail._replace(answer=older)))
    assert game.says(older.words)
    game.run()
    assert game.says(habit.words)
