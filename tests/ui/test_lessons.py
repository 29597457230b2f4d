import random

import pytest

from game.bench.cast.pupils import answerer, cue_giver
from game.bench.keyboard import Keyboard
from game.fighter import NEUTRAL, Button
from game.ghost.library import lookup, read_ghost
from game.ui.fighter.fight import lesson as screens
from game.ui.fighter.fight.match import MatchScene
from game.ui.fighter.fight.results import Results
from game.ui.fighter.studio import StudioSetup
from game.ui.meetup.show.copying import Reaction
from game.ui.meetup.show.scene import SLIDES, Show
from tests.ui.playing import choose_by_pad, on, play_until
from tests.virtual_pad import VirtualPad

PAD_BUTTONS = dict(zip(Button, ("a", "rb", "x", "y", "b", "lb"), strict=True))


@pytest.fixture(autouse=True)
def seeded():
    random.seed(1)


def play(game, player, pad=None):
    """Play until the scene changes."""
    scene = game.scene
    if not pad:
        Keyboard(game.loop).play(scene, player, lambda: game.scene is not scene)
        return
    while game.scene is scene:
        hold(pad, player.decide(scene.runner.match.views()[0]))
        game.run()
    hold(pad, NEUTRAL)


def hold(pad, frame):
    pad.axis(0, frame.x)
    pad.axis(1, -frame.y)
    for button, name in PAD_BUTTONS.items():
        pad.set(name, button in frame.buttons)


def teach_and_test(game, pad=None):
    assert not game.scene.conductor.renderer.shows_health
    topic = game.scene.lesson.topic
    assert game.says(f"When {topic.name}, what do you do?") and not game.layout_faults()
    play(game, answerer(topic, "parry", 3), pad)
    assert game.says("Now you!") and game.says(", you parry: ") and not game.layout_faults()
    swap = game.scene.swap
    play(game, cue_giver(topic, 3), pad)
    assert swap.answered >= 3 and game.says(f"did it {swap.answered} of 5 times")
    game.run(60)


def test_a_lesson_is_one_take_that_can_be_discarded(game):
    path = lookup.path_for("Zoë")
    game.open(StudioSetup(game.app, path))
    assert game.says("suggested")
    game.choose("Lesson: they shoot")
    teach_and_test(game)
    (take,) = read_ghost(path).takes
    assert take.seconds < 45
    game.choose("Discard it")
    game.choose("Discard")
    assert not path.exists()


def test_a_volunteer_teaches_by_pad_in_the_talk_and_nothing_is_saved(game):
    show = game.open(Show(game.app))
    show.go_to([slide for _, slide in SLIDES].index(Reaction))
    pad = VirtualPad(game)
    pad.press("back")
    choose_by_pad(game, pad, "Lesson: they shoot")
    teach_and_test(game, pad)
    choose_by_pad(game, pad, "Leave")
    pad.unplug()
    assert game.scene is show and all(entry.frozen for entry in lookup.entries())


def test_a_newcomers_results_offer_a_lesson_for_their_own_ghost(game):
    game.press("return")
    play_until(game, on(game, Results))
    game.run(60)
    game.choose("Teach it a trick")
    teach_and_test(game)
    assert len(read_ghost(game.app.profile.path).takes) == 2
    game.choose("Keep it, and fight")
    assert type(game.scene) is MatchScene and game.scene.runner.contestants[1].own


def test_a_lesson_that_nobody_answers_says_so_and_can_be_tried_again(game):
    game.open(StudioSetup(game.app, lookup.path_for("Bo")))
    game.choose("Lesson: they parry")
    game.run_until(on(game, screens.LessonEnd))
    assert game.says("too few answers")
    game.choose("Try again")
    assert isinstance(game.scene, screens.Teaching)
