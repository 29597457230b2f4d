import gc
import multiprocessing
import weakref

import pygame
import pytest

from game.fighter.match import Length
from game.meetup.star_walk import START
from game.squad.four_actions.brain import Ledger
from game.ui.core.name_entry import NameEntry
from game.ui.fighter.fight.scene import FightScene
from game.ui.meetup.queue import Queue
from game.ui.meetup.show.chapter import PICTURE
from game.ui.meetup.show.scene import ABANDONED_TICKS, CHAPTERS, Show
from game.ui.tactics.style import signed
from game.ui.title import Title
from tests.ui.playing import play_until
from tests.ui.tactics.test_lab import wait_for

SLIDES = [(n, slide) for n, chapter in enumerate(CHAPTERS) for slide in range(len(chapter.slides))]
LEAST_TYPE = 26  # a quarter of it is about the least that can be read


@pytest.fixture
def show(game, home, monkeypatch):
    """The real show with less of everything. Whatever a test does with it, it saves nothing."""
    for name, value in {
        "ui.meetup.show.scene.TICKS_PER_SECOND": 2,
        "ui.meetup.show.fighter.fights.REHEARSAL_SECONDS": 25,
        "ui.meetup.show.fighter.rival.ONE_ROUND": Length(1, 6),
        "ui.meetup.show.tactics.training.TELLING_FIGHTS": 20,
        "ui.meetup.show.tactics.update.FIGHTS": 1,
        "meetup.examples.BATTLES": 1,
        "meetup.guessing.REHEARSAL_SECONDS": 11,
    }.items():
        monkeypatch.setattr(f"game.{name}", value)
    gc.freeze()  # or each chapter's collection would go through all that earlier tests left
    yield game.open(Show(game.app))
    gc.unfreeze()
    game.app.shut_down()
    assert not home.exists() and not multiprocessing.active_children()


def place(show):
    return show.number, show.chapter.slide


def test_left_alone_it_loops_legibly_and_keeps_no_chapter(game, show):
    chapters = weakref.WeakSet()
    for slide in SLIDES:
        game.run_until(lambda slide=slide: place(show) == slide)
        game.run(8)
        chapters.add(show.chapter)
        texts = game.texts()
        assert show.chapter.caption in dict(texts) and not game.layout_faults(), slide
        for text, box in texts:
            if box.colliderect(PICTURE):
                assert box.height >= LEAST_TYPE and "…" not in text, (slide, text)
    game.run_until(lambda: place(show) == SLIDES[0])
    assert not chapters and not multiprocessing.active_children()


def test_by_keyboard_and_clicker(game, show):
    places = []
    for key in ("right", "pagedown", "pagedown", "pageup", "left", "right", "7", "0", "1"):
        game.press(key)
        places.append(place(show))
    assert places == [(0, 1), (0, 2), (1, 0), (0, 0), (9, 0), (9, 1), (6, 0), (9, 0), (0, 0)]

    match = show.chapter.display.match
    game.post(pygame.WINDOWFOCUSLOST)
    for keys, ticks in (((), 40), (("space",), 0), (("space", "s"), 20), (("s",), 10)):
        game.press(*keys)
        before = match.tick
        game.run(40)
        assert abs(match.tick - before - ticks) <= 1

    for way_back in ("escape", "pagedown"):
        game.press("t")
        assert isinstance(game.scene, FightScene)
        game.press(way_back)
        assert game.scene is show and place(show) == (0, 0)
    game.press("escape")
    game.choose("Leave")
    assert isinstance(game.scene, Title)


def test_by_pad_every_slide_can_be_taken_over(game, plug_in, show):
    pad = plug_in()
    for slide in SLIDES:
        assert place(show) == slide
        pad.press("y")
        assert game.scene is not show and not game.layout_faults(), slide
        game.app.close_above(show)
        if place(show) == slide:  # leading the walkers ends on the next slide
            pad.press("rb")
    pad.press("start")
    assert show.paused
    pad.press("a")
    assert isinstance(game.scene, NameEntry)
    pad.press("b")
    assert isinstance(game.scene, Queue)


def test_it_waits_for_a_presenter_until_they_have_gone(game, show):
    game.press("3")
    clips = show.chapter.clips
    game.run(100)
    assert place(show) == (2, 0) and not clips.revealed
    game.press("t")
    assert game.scene.clips.lineup is clips.lineup
    game.press("left", "escape")
    assert place(show) == (2, 1) and clips.revealed
    game.press("7", "t")
    game.app.players.state.idle_ticks = ABANDONED_TICKS
    game.run(20)
    assert game.scene is show and place(show) == (6, 1)


def test_the_presenters_ghost_stays_and_is_the_one_to_guess(game, show):
    game.press("2")
    assert not show.chapter.ghost.ghost.takes and not game.says("borrowed")
    for total in (4, 26):
        game.press("t")
        match, earlier = game.scene.runner.match, show.kept.presenter.seconds
        assert game.scene.runner.contestants[1].ghost.ghost.seconds == earlier
        play_until(game, lambda: match.tick > 60 * (total - earlier))  # noqa: B023
        game.press("escape")
        assert game.says(f"your ghost, made from 0:{total:02} of your play")
        assert show.chapter.ghost.ghost is show.kept.presenter
    game.press("3")
    assert game.says("is the presenter") and not show.chapter.clips.lineup.scripted


def test_a_volunteer_plays_and_meets_their_rival(game, show):
    game.press("4", "t")
    match = game.scene.runner.match
    play_until(game, lambda: match.round_over)
    game.run_until(lambda: not match.round_over)
    assert game.says("too little play for a rival")
    play_until(game, lambda: match.round_over)
    game.run_until(lambda: game.scene.runner.match is not match)
    assert game.scene.runner.contestants[1].rival.ghost.takes[0].source == "person"
    game.press("escape")
    assert game.says("volunteer's ghost")


def test_the_reward_on_show_is_the_one_that_training_gives(game, show):
    game.press("5", *["right"] * 4)
    game.run_until(lambda: not show.chapter.busy)
    start, log = show.chapter.example.view, show.chapter.series.display.log
    ledger = Ledger(start, "team")
    ledger.record(hit for turn in log.turns for hit in turn.hits)
    assert ledger.earned[start.active] and game.says(signed(ledger.earned[start.active]))


def test_the_lab_opens_on_the_update_on_show(game, show):
    game.press("6", "t")
    assert game.scene.page.shown.credits == show.chapter.shown.credits


def test_the_presenter_leads_the_walkers(game, show):
    game.press("7", "t", "up", "right")
    for walker in show.chapter.walkers:
        assert walker.stars == 1 and walker.path[-1] == (START[0] + 1, START[1] - 1)


def test_the_squad_that_trained_goes_to_the_lab_and_to_the_next_chapter(game, show):
    game.press("8")
    game.run(40)
    runs = show.chapter.runs
    assert not runs.all
    game.press("right", "t")
    assert game.scene.runs is runs
    wait_for(game, lambda: runs.brain.fights >= 20)
    game.press("k", "escape")
    assert game.scene is show and runs.under_way
    game.press("right")
    assert show.chapter.sides[1].brain is runs.brain
    game.press("t")
    assert game.scene.series.matchup.red.brain is runs.brain


def test_the_rooms_change_stays_and_is_played(game, show):
    game.press("0", "t")
    editor = game.scene
    view = editor.what_if.view
    tile = max(view.reachable(), key=lambda tile: tile[1])
    game.click(*editor.grid.center(tile))
    game.press("escape")
    assert game.scene is show and game.says("the room's game")
    game.press("right")
    game.run(200)
    played = show.chapter.series.display.view
    assert played.turn > view.turn and played.board.walls - view.board.walls == {tile}
