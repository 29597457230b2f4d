import pytest

from game.fighter import feel
from game.fighter.moves import move_named
from game.fighter.stage import load_stage, stage_names
from game.fighter.terrain import Terrain
from tests.fighter.room import DASH, HEAVY, JUMP, LIGHT, PARRY, SHOT, Room

LEDGE_X, LEDGE_Y = -4.4, 2.1


def on_ledge():
    room = Room().put(LEDGE_X, LEDGE_Y + 0.1).hold(10)
    assert room.a.grounded and room.a.y == LEDGE_Y
    return room


def test_a_run_starts_at_once_and_stops_soon():
    room = Room().hold(1, x=1)
    assert room.a.x > -2
    assert room.hold(5, x=1).a.vx == feel.RUN_SPEED
    assert room.hold(9).a.vx == 0


def test_a_tap_jumps_lower_than_a_hold_and_an_airjump_goes_higher_once():
    short = Room().hold(2, JUMP).hold(60).highest
    full = Room().hold(60, JUMP).highest
    double = Room().hold(18, JUMP).hold(1).hold(18, JUMP).hold(1).hold(40, JUMP)
    assert 0.7 < short < 1.3 and LEDGE_Y < full < 2.8 and double.highest > full + 1.5
    assert double.count("air jump") == 1


def test_down_falls_faster():
    plain, fast = Room().put(0, 5), Room().put(0, 5)
    assert fast.until(lambda: fast.a.grounded, y=-1) < 0.7 * plain.until(lambda: plain.a.grounded)


@pytest.mark.parametrize("height", [0, 4])
def test_a_dash_is_level_and_has_a_cooldown(height):
    room = Room().put(-2, height).hold(1).hold(1, DASH, x=1)
    level = room.a.y
    room.hold(feel.DASH_TICKS - 1)
    assert room.a.y == level and room.a.x == pytest.approx(-2 + 2.7)
    assert room.hold(1, DASH).hold(feel.DASH_COOLDOWN).count("dash") == 1
    assert room.hold(1, DASH).count("dash") == 2


def test_holding_into_a_wall_slides_and_a_jump_kicks_off_it():
    room = Room().put(-7.7, 5).hold(15, x=-1)
    assert room.a.vy == -feel.WALL_SLIDE_SPEED and room.a.view().on_wall
    room.hold(6, JUMP, x=-1)
    assert room.count("wall jump") == 1 and room.a.vx > 0 and room.a.vy > 0
    assert room.a.air_jumps == feel.AIR_JUMPS


def test_a_fall_beside_a_wall_does_not_hang():
    beside, free = Room().put(-7.7, 5), Room().put(0, 5)
    assert beside.until(lambda: beside.a.grounded) == free.until(lambda: free.a.grounded)


def test_a_jump_goes_up_through_a_platform_and_lands_on_it():
    room = Room(LEDGE_X).hold(60, JUMP)
    assert room.a.grounded and room.a.y == LEDGE_Y


def test_down_drops_through_a_platform_but_a_down_attack_does_not():
    assert on_ledge().hold(40, y=-1).a.y == 0
    assert on_ledge().hold(2, JUMP, y=-1).hold(30).a.y == 0
    assert on_ledge().hold(5, y=-1).hold(5, LIGHT, y=-1).hold(1).a.y == LEDGE_Y


@pytest.mark.parametrize(("late", "kind"), [(0, "jump"), (5, "jump"), (7, "air jump")])
def test_coyote_time(late, kind):
    room = on_ledge()
    room.until(lambda: not room.a.grounded, x=1)
    assert room.hold(late, x=1).hold(1, JUMP).events[-1].kind == kind


@pytest.mark.parametrize(("early", "jumps"), [(feel.INPUT_BUFFER, 1), (feel.INPUT_BUFFER + 1, 0)])
def test_a_press_is_buffered_for_six_ticks(early, jumps):
    room = Room().hold(1, LIGHT)
    room.hold(room.a.move.ticks - early - 1).hold(1, JUMP).hold(20)
    assert room.count("jump") == jumps


@pytest.mark.parametrize("name", stage_names())
def test_a_run_along_the_floor_never_snags(name):
    room = Room(stage=name)
    room.a.x, room.b.x = room.match.stage.left + 0.3, room.match.stage.right - 0.3
    room.hold(6, x=1)
    while room.a.x < room.match.stage.right - 1.5:
        assert room.hold(1, x=1).a.vx == feel.RUN_SPEED and room.a.y == 0


@pytest.mark.parametrize("speed", [5, 15, 30, 100, 1000, 100_000])
@pytest.mark.parametrize("way", [-1, 1])
def test_no_speed_gets_through_a_wall_the_floor_or_the_ceiling(speed, way):
    stage = load_stage()
    terrain, x, y = Terrain(stage), 0.0, 3.0
    for _ in range(200):
        swept = terrain.sweep(x, y, way * speed * feel.DT, way * speed * feel.DT, drop=True)
        x, y = swept.x, swept.y
    assert x == way * (stage.right - feel.HALF_WIDTH)
    assert y == (stage.height - feel.HEIGHT if way > 0 else 0)


def test_a_run_is_blocked_by_the_opponent_but_a_dash_passes():
    room = Room(5, 7).hold(90, x=1)
    assert room.a.x < room.b.x
    room = Room(0, 1).hold(12, DASH, x=1)
    assert room.a.x > room.b.x


@pytest.mark.parametrize(
    ("buttons", "move"),
    [(PARRY | HEAVY, "parry"), (HEAVY | LIGHT, "smash"), (LIGHT | SHOT, "jab")],
)
def test_of_two_buttons_at_once_the_order_is_parry_heavy_light_shot(buttons, move):
    assert Room().hold(1, buttons).a.move.name == move


def test_an_attack_pressed_with_a_jump_comes_out_in_the_air():
    assert Room().hold(feel.JUMP_SQUAT + 2, JUMP | LIGHT).a.move.name == "air kick"


def test_a_buffered_press_keeps_the_aim_that_it_was_made_with():
    room = Room()
    room.a.stun = 3
    assert room.hold(1, HEAVY, y=1).hold(4).a.move.name == "uppercut"


def test_a_move_that_missed_cannot_be_cut_short_by_a_jump_or_a_dash():
    room = Room().hold(1, HEAVY, y=1).hold(15).hold(5, JUMP | DASH)
    assert (room.a.move.name, room.a.grounded) == ("uppercut", True)


@pytest.mark.parametrize("side", [-1, 1])
def test_with_the_stick_at_rest_a_dash_goes_toward_the_opponent(side):
    assert Room(0, 7 * side).hold(2, DASH).a.vx == side * feel.DASH_SPEED


def test_an_air_jump_turns_round_at_once_and_landing_gives_every_jump_back():
    room = Room().put(0, 1)
    room.a.vx, room.a.wall_jumps = feel.RUN_SPEED, 0
    room.hold(1, JUMP, x=-1)
    assert (room.a.vx, room.a.air_jumps) == (-feel.RUN_SPEED, feel.AIR_JUMPS - 1)
    room.until(lambda: room.a.grounded)
    assert (room.a.air_jumps, room.a.wall_jumps) == (feel.AIR_JUMPS, feel.WALL_JUMPS)


def test_a_jump_from_a_ledge_just_left_keeps_the_air_jump():
    room = Room().put(0, 1)
    room.a.coyote = 3
    assert room.hold(1, JUMP).a.air_jumps == feel.AIR_JUMPS


def test_landing_cuts_an_aerial_to_its_landing_ticks():
    room = Room().put(0, 0.05).hold(1, HEAVY)
    room.until(lambda: room.a.grounded)
    assert room.until(lambda: not room.a.move) == move_named("spin kick").landing
