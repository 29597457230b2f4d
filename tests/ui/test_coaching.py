"""The loop: fight, see a fault, and retry that moment."""

import pytest

from game.bench.cast.planted import Planted
from game.fighter.stage import load_stage
from game.fights.contestants import Contestant, bot
from game.fights.debrief import Debrief, Partner
from game.fights.fight import MatchRunner
from game.ghost.library.file import Ghost
from game.ui.fighter.fight.match import MatchScene
from game.ui.fighter.fight.results import Results
from game.ui.fighter.library.scene import Library
from game.ui.fighter.replay.overlay import remedy_with_keys
from game.ui.fighter.replay.scene import Replay
from game.ui.fighter.replay.take_over import TakeOverScene
from tests.coach.test_tips import DROPPER, SMASHER, coached, minute_of
from tests.ghost.making import saved
from tests.monkey import Monkey

KEYS = {"tips": "right", "yes": "return", "next": "up", "retry": "r", "advice": "e"}
KEYS |= {"opponent": "c", "dash": "l", "leave": "escape", "back": "escape", "menu": "left"}
PAD = {"tips": "right", "yes": "a", "next": "up", "retry": "back", "advice": "rs"}
PAD |= {"opponent": "ls", "dash": "rb", "leave": "start", "back": "b", "menu": "left"}


def lose_a_match(game):
    """A script with a fault sits in the person's place. Only the match's end is shown."""
    script = Planted(bot("expert", 1).controller, SMASHER, 0)
    you = Contestant("You", "person", script, "human", you=True)
    runner = MatchRunner(you, bot("expert", 0), load_stage())
    fight = game.open(MatchScene(game.app, runner))
    while not runner.match.over:
        runner.run(1)
    fight.conductor.phase = "fight"
    game.run_until(
        lambda: isinstance(game.scene, Results) and game.scene.coach.debrief.coach.done, 2000
    )
    game.run(40)
    return fight


@pytest.mark.parametrize("device", ["keyboard", "pad"])
def test_the_whole_loop_on_one_device(game, plug_in, device):
    hands, controls = (plug_in(), PAD) if device == "pad" else (game, KEYS)

    def press(*actions):
        hands.press(*(controls[action] for action in actions))

    fight = lose_a_match(game)
    assert game.says("smash") and not game.layout_faults()
    press("tips", "yes", "next")
    replay = game.scene
    assert game.says("moment 2 of") and not game.layout_faults()

    press("retry")
    scene = game.scene
    attempt = scene.retry.attempt
    assert isinstance(scene, TakeOverScene) and attempt.start == replay.moment.tick
    game.run_until(lambda: not scene.count_in)
    assert replay.playback.tick == attempt.tick == attempt.start and attempt.exact
    game.run_until(lambda: attempt.final_score)
    assert game.says("of 1") and not game.layout_faults()

    press("retry")
    game.run_until(lambda: not scene.count_in)
    game.run_until(lambda: not attempt.view.me.stunned and attempt.view.me.dash_ready)
    press("dash")
    assert attempt.view.me.state == "dash"
    press("opponent")
    assert game.says("· ghost")
    press("advice")
    game.run_until(lambda: scene.retry.attempt.final_score)
    assert game.says("Your turn")
    assert scene.retry.tries == 1

    press("leave", "back", "menu", "yes")
    assert game.scene is fight and fight.runner.match.wins == [0, 0]


def test_the_library_opens_a_tip_and_a_paused_replay_is_taken_over_on_its_tick(game):
    recording = minute_of(SMASHER).recording
    path = saved("Ada", Ghost.of(*map(recording.clip, (range(1800), range(1800, 3600)))))
    before = path.read_bytes()
    game.open(Library(game.app))
    game.choose("Ada")
    game.choose("What to work on")
    game.run_until(lambda: game.scene.coach.has_cursor)
    assert not game.layout_faults()
    game.press("return")
    replay, takes = game.scene, set()
    assert isinstance(replay, Replay)
    for _ in replay.tip.moments:
        assert replay.playback.tick < replay.moment.tick + 5
        takes.add(replay.moment.take)
        game.press("up")
    assert takes == {0, 1}

    game.press("space", "period")
    tick = replay.playback.tick
    game.press("r")
    assert game.scene.retry.start == tick
    game.run(200)
    game.press("escape")
    assert game.scene is replay and replay.playback.tick == tick
    assert path.read_bytes() == before


def test_the_monkey_in_the_replay_and_the_take_over(game, plug_in):
    """Its outings from the title seldom get this deep."""
    debrief = Debrief("Ada", coached(SMASHER), [Partner("Bo", is_ghost=True)])
    monkey = Monkey(game, plug_in(), seed=0)
    for _ in range(400):
        if not isinstance(game.scene, Replay | TakeOverScene):
            game.open(Replay(game.app, debrief, debrief.coach.tips[0]))
        monkey.act()
    assert min(monkey.visited["Replay"], monkey.visited["TakeOverScene"]) > 10


@pytest.mark.parametrize("early", [0, 10])
def test_the_keys_on_show_do_better_after_a_count_in(game, early):
    debrief = Debrief("Ada", coached(DROPPER), [Partner("Bo", is_ghost=True)])
    tip = debrief.coach.tips[0]
    game.open(Replay(game.app, debrief, tip))
    game.press("r")
    scene = game.scene
    assert scene.count_in > 60
    game.run_until(lambda: scene.count_in == early)
    shown = remedy_with_keys(game.app.players, tip, scene.retry.attempt.view)
    assert game.says(shown)
    keys = shown.partition("(")[2].rstrip(")").lower().split(", ")
    assert keys[0] == "j" and len(keys) > 1
    for chord, press in zip(keys, tip.advice.answer.presses, strict=True):
        for act, ticks in (game.down, press.ticks - 2), (game.up, 2):
            for key in chord.split("+"):
                act(key)
            game.run(ticks)
    assert scene.retry.attempt.start == scene.retry.start - early
    game.run_until(lambda: scene.retry.tries)
    assert early or scene.retry.better == 1
