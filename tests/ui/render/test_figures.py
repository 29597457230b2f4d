import itertools
from typing import get_args, get_type_hints

import pygame
import pytest
from msgspec.structs import replace

from game.fighter.inputs import NEUTRAL, Button, InputFrame
from game.fighter.match import Match
from game.fighter.moves import Box, shipped_moves
from game.fighter.stage import load_stage
from game.fighter.view import Kind
from game.fights.fight import MatchRunner
from game.ghost.recording import events_between
from game.settings import Settings
from game.ui.core.kit.canvas import Canvas
from game.ui.core.sound import EFFECTS
from game.ui.fighter.render import FRAME, SCREEN, smears
from game.ui.fighter.render.camera import Camera
from game.ui.fighter.render.cues import WORDS, Cue
from game.ui.fighter.render.figure import SPENT_COLOR, Figure
from game.ui.fighter.render.painter import PLAYER, RIVAL
from game.ui.fighter.render.renderer import MatchRenderer
from game.ui.fighter.render.tells import draw_tells

STAGE = load_stage()
STANDING = replace(Match(STAGE).views()[0].me, x=0)
MOVES = shipped_moves().by_name


def portrait(figure):
    canvas, camera = Canvas(pygame.Surface((640, 360), pygame.SRCALPHA)), Camera(STAGE, FRAME)
    camera.follow([figure.feet], 0)
    figure.draw(canvas, camera, flashes=False)
    draw_tells(canvas, camera, figure, clock=0)
    return canvas.surface


def figure_of(**fields):
    return Figure(PLAYER, replace(STANDING, **fields), STAGE)


def striking(move):
    fields = {"move": move.name, "move_tick": move.startup, "grounded": move.where != "air"}
    return replace(STANDING, state="move", **fields)


def after_pressing(button, gap, ticks, seen=lambda view: view):
    """Yields the renderer, and what it gave a sign to, on each tick."""
    match = Match(replace(STAGE, start=gap / 2, platforms=()))
    renderer = MatchRenderer(match.views()[0], (PLAYER, RIVAL), Settings(), SCREEN, FRAME)
    for tick in range(ticks):
        events = match.step(NEUTRAL if tick else InputFrame(buttons=button), NEUTRAL)
        shown = renderer.show(seen(match.views()[0]), events)
        renderer.animate()
        yield renderer, [event.kind for event in shown]


def test_no_two_moves_share_a_silhouette():
    figures = {name: Figure(PLAYER, striking(move), STAGE) for name, move in MOVES.items()}
    masks = {name: pygame.mask.from_surface(portrait(f)) for name, f in figures.items()}
    for (a, one), (b, other) in itertools.combinations(masks.items(), 2):
        shared = one.overlap_area(other, (0, 0))
        assert shared / (one.count() + other.count() - shared) < 0.6, (a, b)


def test_a_trail_reaches_as_far_as_the_hitbox_even_in_a_players_own_move():
    lance = replace(MOVES["smash"], name="lance", hitbox=Box(1.5, 1, 2, 0.3))
    for move in (lance, *(move for move in MOVES.values() if move.hitbox)):
        points = itertools.chain(*smears.outlines(striking(move), move))
        reach = move.hitbox.x + move.hitbox.width / 2
        assert max(point.real for point in points) == pytest.approx(reach)
        assert not smears.outlines(replace(striking(move), move_tick=move.startup - 1), move)


def test_a_launched_fighter_tumbles_lies_flat_and_gets_up():
    heights = {}  # of the head above the hip
    for renderer, _ in after_pressing(Button.HEAVY, gap=1, ticks=150):
        victim = renderer.figures[1]
        state = "down" if victim.fighter.down else victim.fighter.state
        heights.setdefault(state, []).append((victim.bones.head - victim.bones.hip).imag)
    assert min(heights["stun"]) < -0.4
    assert abs(heights["down"][-1]) < 0.2
    assert heights["stand"][-1] > 0.5


def test_it_tumbles_in_a_recording_that_knows_of_no_tumbles():
    def as_released(view):
        return replace(view, opponent=replace(view.opponent, tumbling=False, down=False))

    ticks = after_pressing(Button.HEAVY, gap=1, ticks=60, seen=as_released)
    bodies = [renderer.figures[1].bones for renderer, _ in ticks]
    assert any(bones.head.imag < bones.hip.imag - 0.4 for bones in bodies)


def test_a_landing_bends_the_knees_and_the_fighter_moves_on_every_tick():
    ticks = after_pressing(Button.JUMP, gap=5, ticks=70)
    bodies = [renderer.figures[0].bones for renderer, _ in ticks]
    assert all(a != b for a, b in itertools.pairwise(bodies))
    assert min(bones.hip.imag for bones in bodies[15:]) < bodies[-1].hip.imag - 0.08


def test_the_scarf_is_grey_until_the_dash_is_back():
    def grey(figure):
        return pygame.mask.from_threshold(portrait(figure), SPENT_COLOR, (2, 2, 2)).count() > 20

    seen = [
        (kinds, grey(renderer.figures[0]))
        for tick, (renderer, kinds) in enumerate(after_pressing(Button.DASH, gap=9, ticks=90))
        if tick == 25 or "dash back" in kinds
    ]
    assert seen == [([], True), (["dash back"], False)]


@pytest.mark.parametrize(
    "cost", [{"stale": 0.5}, {"charge": 1}, {"wall_jumps": 0}, {"stalling": 0.8}, {"down": True}]
)
def test_every_cost_shows_on_the_fighter(cost):
    plain, marked = (pygame.surfarray.array2d(portrait(figure_of(**f))) for f in ({}, cost))
    assert (plain != marked).sum() > 30


def test_all_that_is_shown_has_a_sound():
    kinds = {*get_args(Kind), *get_args(get_type_hints(Cue)["kind"])}
    assert kinds - set(EFFECTS) == {"hit"}  # which has one for each weight
    assert set(WORDS) <= kinds


@pytest.mark.parametrize("bots", [("rushdown", "counter"), ("jumper", "zoner")])
def test_the_events_of_a_fight_can_be_told_from_its_views(bots):
    runner = MatchRunner.between(*(f"bot:{bot}" for bot in bots), STAGE, 1)
    real, told = set(), set()
    while not runner.match.round_over:
        before, events = runner.match.views()[0], runner.tick()
        real |= {(before.tick, e.kind, e.side) for e in events if e.kind != "slip"}
        after = runner.match.views()[0]
        told |= {(before.tick, e.kind, e.side) for e in events_between(before, after)}
    assert len({kind for _, kind, _ in told}) >= 8
    # One is lost when another undoes it within the tick, as a landing ends a swing.
    assert len(real ^ told) <= 0.04 * len(real), real ^ told
