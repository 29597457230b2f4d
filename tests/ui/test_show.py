import math
import multiprocessing

import pygame
import pytest

from game.fighter.match import Length
from game.ghost.classic import snapshot
from game.meetup.star_walk import STAR, START
from game.squad.layers.operational import Action
from game.tactics import Team
from game.ui.meetup.queue import Queue
from game.ui.meetup.show import copying, dial, outline, squads, star
from game.ui.meetup.show.scene import ABANDONED_TICKS, SLIDES, Show
from game.ui.meetup.show.slide import PICTURE
from game.ui.tactics.style import signed
from game.ui.title import Title
from tests.ui.playing import play_until
from tests.ui.tactics.test_lab import wait_for

KINDS = [slide for _, slide in SLIDES]
LEAST_TYPE = 26  # a quarter of it is about the least that can be read


@pytest.fixture
def show(game, home):
    """Whatever a test does with the show, it saves nothing."""
    yield game.open(Show(game.app))
    game.app.shut_down()
    assert not home.exists() and not multiprocessing.active_children()


def opened(game, show, kind, ticks=1):
    show.go_to(KINDS.index(kind))
    show.presented = True
    game.run(ticks)
    return show.slide


def reads_from_the_back(game):
    texts = [(text, box) for text, box in game.texts() if box.colliderect(PICTURE)]
    assert not [text for text, box in texts if box.height < LEAST_TYPE or "…" in text]
    assert not game.layout_faults()


def picture(game):
    game.run(30)
    game.texts()
    return hash(pygame.image.tobytes(game.app.window.canvas.surface, "RGB"))


def test_left_alone_it_loops_legibly(game, show, monkeypatch):
    monkeypatch.setattr("game.ui.meetup.show.scene.TICKS_PER_SECOND", 2)
    for number in range(len(SLIDES)):
        game.run_until(lambda number=number: show.number == number)
        game.run(8)
        reads_from_the_back(game)
        assert show.slide.caption in dict(game.texts())
    game.run_until(lambda: show.number == 0)


def test_back_and_forward_give_the_same_pictures_and_neither_end_wraps(game, show):
    game.press("left")
    assert show.number == 0
    forward = []
    for key in ["0"] + ["pagedown"] * (len(SLIDES) - 1):
        game.press(key)
        forward.append(picture(game))
    game.press("right")
    assert isinstance(show.slide, outline.Recap)
    for number in reversed(range(len(SLIDES) - 1)):
        game.press("pageup")
        # The tactician's first score comes from another process, in its own time.
        assert picture(game) == forward[number] or KINDS[number] is squads.Tactician, number


def test_by_keyboard_and_clicker(game, show):
    for key, kind in ("2", star.FirstWalk), ("3", dial.TheDial), ("0", outline.Hook):
        game.press(key)
        assert type(show.slide) is kind
    match = show.slide.runner.match
    game.post(pygame.WINDOWFOCUSLOST)
    for keys, ticks in (((), 40), (("space",), 0), (("space", "s"), 20), (("s",), 10)):
        game.press(*keys)
        before = match.tick
        game.run(40)
        assert abs(match.tick - before - ticks) <= 1
    for way_back in ("escape", "pagedown"):
        game.press("1", "t")
        assert game.scene is not show
        game.press(way_back)
        assert game.scene is show and type(show.slide) is copying.Situation
    game.press("escape")
    game.choose("Leave")
    assert isinstance(game.scene, Title)


def test_by_pad_take_overs_read_from_the_back(game, plug_in, show):
    pad = plug_in()
    for kind in KINDS:
        assert type(show.slide) is kind
        pad.press("y")
        assert (game.scene is not show) == bool(kind.invitation)
        if show.slide.taken_over:
            reads_from_the_back(game)
        if kind.invitation:
            game.app.close_above(show)
        pad.press("rb")
    pad.press("a")
    assert game.says("Who is playing?") and "in masks" in game.scene.text
    pad.press("b")
    assert isinstance(game.scene, Queue)


def test_it_waits_for_a_presenter_until_they_have_gone(game, show, monkeypatch):
    monkeypatch.setattr("game.ui.meetup.show.scene.TICKS_PER_SECOND", 2)
    game.press("2")
    game.run(100)
    game.press("t")
    assert type(show.slide) is star.FirstWalk
    game.app.players.state.idle_ticks = ABANDONED_TICKS
    game.run(30)
    assert game.scene is show and type(show.slide) is star.OneUpdate


def test_the_presenters_ghost_outlives_the_queue_and_is_the_one_to_guess(game, show):
    for total in (4, 26):
        opened(game, show, copying.Recall)
        game.press("t")
        match, earlier = show.slide.runner.match, show.kept.presenter.seconds
        play_until(game, lambda: match.tick > 60 * (total - earlier))  # noqa: B023
        game.press("escape")
        assert game.says(f"your ghost, from 0:{total:02} of your play")
    game.press("return", "escape", "escape")
    assert game.scene is show and show.slide.ghost.ghost is show.kept.presenter
    game.press("3")
    assert game.says("Your ghost: habit offers")
    game.press("0", "t")
    assert game.says("the presenter") and not game.scene.lineup.scripted


# Each caption, against what its slide shows


def test_the_hook_is_a_script_and_a_ghost_of_one_minute_in_the_same_clothes(game, show):
    hook, answer = (opened(game, show, kind, 60) for kind in (outline.Hook, outline.Answer))
    a, b = hook.runner.contestants
    assert (a.source, b.source, b.ghost.ghost.seconds) == ("script", "ghost", 60)
    assert len(set(hook.conductor.renderer.looks)) == 1
    assert hook.runner.match.views() == answer.runner.match.views() and game.says(
        "A is the original"
    )


def test_it_credits_both_articles_and_ends_on_the_link(game, show):
    opened(game, show, outline.Plan)
    assert game.says("Vapor Trails") and game.says("Aleron")
    game.app.link = "https://example.org/ghosts"
    opened(game, show, outline.Recap)
    assert game.says("example.org/ghosts")
    reads_from_the_back(game)


def test_the_situation_is_that_of_the_picture_beside_it(game, show):
    slide = opened(game, show, copying.Situation)
    for _ in range(30):
        game.run(17)
        view = slide.conductor.renderer.view
        gap = abs(view.me.x - view.opponent.x)
        assert ("Close" if gap < 1 else "Mid range" if gap < 4 else "Far") in dict(game.texts())


def test_a_held_row_is_the_situations_own_and_the_ghost_picks_from_it(game, show):
    choice = opened(game, show, copying.Choice)
    game.run_until(lambda: choice.holding)
    shares = choice.classic.table.weights(snapshot(choice.runner.match.views()[1]))
    assert game.says(f"{shares[choice.classic.decision.chosen]:.0%}")


def test_recall_starts_blank_and_copies_a_moment_that_has_been_played(game, show):
    slide = opened(game, show, copying.Recall)
    assert game.says("Nothing to copy yet")
    game.run(240)
    copied = slide.ghost.recall.decision.copied
    assert not copied.borrowed and copied.seconds < 4 and game.says("Copying amber at 0:0")


def test_the_update_on_show_is_the_one_that_sarsa_made(game, show):
    (walker,) = opened(game, show, star.OneUpdate, 60).walkers
    assert sorted(rating for _, rating in walker.learned().values()) == [0.2, 0.5]
    assert walker.learned()[walker.update.tile][1] == 0.2
    for words in "γ 0.8 × next rating 0.50", "α 0.5", "0.00 → 0.20":
        assert game.says(words)


def test_one_walk_teaches_the_whole_way_with_traces(game, show):
    plain, traced = opened(game, show, star.Traces, 260).walkers
    assert plain.path == traced.path and plain.path[-1] == STAR
    assert game.says("1 tile learned") and game.says(f"{len(plain.path) - 1} tiles learned")
    plain, traced = opened(game, show, star.Race, 500).walkers
    assert traced.stars > 3 * plain.stars
    game.press("t", "up", "right")
    assert plain.path[-1] == traced.path[-1] == (START[0] + 1, START[1] - 1)


def test_the_game_is_four_a_side(game, show):
    view = opened(game, show, squads.Layers).series.display.view
    assert [sum(unit.team is team for unit in view.units) for team in Team] == [4, 4]


def test_the_layers_are_those_of_the_turn_on_show_and_escape_gives_the_battle_back(game, show):
    slide = opened(game, show, squads.Layers, 30)
    why = slide.series.display.reasons
    assert all(game.says(words) for words in (str(why.goal), why.order.target.name, why.deed))
    game.press("t")
    game.run(5)
    game.press("escape")
    assert game.scene is show


def test_part_one_ends_on_a_rule_that_the_ghost_keeps(game, show):
    slide = opened(game, show, copying.Reaction, 60 * copying.Reaction.seconds)
    kept = slide.tally.answered_with("jump")
    assert slide.rule.action == "jump" and kept >= max(2, len(slide.tally.finished) - 1)
    assert game.says(f"{kept} of")


def test_a_map_is_built_from_one_units_damage_to_the_teams_sum(game, show):
    slide = opened(game, show, squads.Maps)
    damage, influence, team = (float(row.light.label) for row in slide.rows[1:])
    assert 0 < influence < damage and influence < team


@pytest.mark.parametrize(
    ("kind", "rows"), [(squads.Maps, 4), (squads.State, 7), (squads.Ratings, 4)]
)
def test_every_row_lights_a_tile_legibly(game, show, kind, rows):
    slide = opened(game, show, kind)
    assert len(slide.rows) == rows
    game.press("t")
    for row in slide.rows:
        assert row.light.tile and game.says(row.light.label)
        reads_from_the_back(game)
        game.press("down")


def test_the_four_ratings_are_the_squads_and_it_takes_the_best(game, show):
    slide = opened(game, show, squads.Ratings, 4 * squads.STEP_TICKS)
    example, why = slide.example, slide.example.why
    assert all(game.says(signed(rating)) for rating in why.ratings)
    assert slide.lit == why.action == max(Action, key=why.ratings.__getitem__)
    ends = [example.plan(action).route[-1] for action in Action]
    _, engage, outrange, _ = ends
    target, maps = why.order.target, example.situation.maps
    assert len(set(ends)) == 4 and maps.damage(target, engage) and not maps.damage(target, outrange)
    assert math.dist(engage, target.tile) < math.dist(why.unit.tile, target.tile)


def test_the_tactician_starts_with_no_wins_and_improves_against_a_stranger(game, show):
    slide = opened(game, show, squads.Tactician)
    assert slide.run.brain.settings.opponent == "self"
    wait_for(game, lambda: slide.run.first_fights)
    assert game.says("wins 0 of 20")
    wait_for(game, lambda: slide.fights.shown == 6)
    _, score = slide.run.first_fights[6]
    assert score.win_rate > 0.3 and game.says(f"wins {round(20 * score.win_rate)} of 20")


def test_the_dial_rises_by_itself(game, show, monkeypatch):
    monkeypatch.setattr(dial, "LEVEL_TICKS", 10)
    assert opened(game, show, dial.TheDial, 80).rival.level == 5 and game.says("level 5")


def test_a_volunteers_ghost_is_turned_up_until_it_beats_them(game, show, monkeypatch):
    monkeypatch.setattr(dial, "ONE_ROUND", Length(1, 6))
    game.press("3", "t")
    play_until(game, lambda: "too little play" in show.slide.caption)
    play_until(game, lambda: show.slide.rival)
    assert show.slide.rival.ghost.takes[0].source == "person"
    game.run_until(lambda: "beats you" in show.slide.caption)
    assert show.slide.runner.match.winner == 1
    game.press("escape")
    assert game.says("volunteer's ghost")
