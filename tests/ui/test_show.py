import multiprocessing

import pygame

from game.ui.core.name_entry import NameEntry
from game.ui.fighter.fight.scene import FightScene
from game.ui.meetup.queue import Queue
from game.ui.meetup.show.scene import CHAPTERS, Show
from game.ui.title import Title
from tests.ui.playing import play_until


def test_left_alone_it_loops_and_saves_nothing(game, home):
    show, seen = game.open(Show(game.app)), []
    while len(seen) <= len(CHAPTERS):
        if seen[-1:] != [show.number]:
            seen.append(show.number)
        game.run(400)
        assert game.says(show.chapter.caption) and not game.layout_faults()
    assert seen == [*range(8), 0] and not home.exists()
    assert not multiprocessing.active_children()


def test_by_keyboard_and_clicker(game, home):
    show = game.open(Show(game.app))
    numbers = []
    for key in ("right", "pagedown", "pageup", "left", "left", "5", "3"):
        game.press(key)
        numbers.append(show.number)
    assert numbers == [1, 2, 1, 0, 7, 4, 2]

    match = show.chapter.display.match
    game.post(pygame.WINDOWFOCUSLOST)
    for keys, ticks in (((), 40), (("space",), 0), (("space", "s"), 20), (("s",), 10)):
        game.press(*keys)
        before = match.tick
        game.run(40)
        assert abs(match.tick - before - ticks) <= 1

    game.press("t")
    assert isinstance(game.scene, FightScene)
    play_until(game, lambda: game.scene.runner.match.tick > 200)
    game.press("escape")
    assert game.scene is show and not home.exists()
    game.press("t", "pagedown")
    assert game.scene is show and show.number == 3
    game.press("escape")
    game.choose("Leave")
    assert isinstance(game.scene, Title)


def test_by_pad_every_chapter_can_be_taken_over(game, plug_in, home):
    pad, show = plug_in(), game.open(Show(game.app))
    for number in range(len(CHAPTERS)):
        assert show.number == number
        pad.press("y")
        assert game.scene is not show and not game.layout_faults()
        game.app.close(game.scene)
        pad.press("rb")
    pad.press("start")
    assert show.paused and not home.exists()
    pad.press("a")
    assert isinstance(game.scene, NameEntry)
    pad.press("b")
    assert isinstance(game.scene, Queue)
