"""Every strong option has a cost, and an answer."""

import itertools
from pathlib import Path

import pytest

from game.api import InputFrame
from game.fighter import feel
from game.fighter.match import Match
from game.fighter.moves import read_moves, shipped_moves
from game.fighter.stage import load_stage
from tests.fighter.room import DASH, HEAVY, JUMP, LIGHT, PARRY, Room, random_frames

MOVES = shipped_moves().by_name


def damage_of_a_smash(room):
    room.a.x, room.a.y, room.a.grounded, room.b.x, room.b.health = 0, 0, True, 1.2, 100
    room.hold(1, HEAVY).until(lambda: room.b.stun)
    return 100 - room.b.health


def miss(room, times):
    for _ in range(times):
        room.hold(1, LIGHT).until(lambda: not room.a.move)
    return room


def test_a_run_of_misses_makes_attacks_stale_and_a_pause_freshens_them():
    assert damage_of_a_smash(miss(Room(), 1)) == MOVES["smash"].damage
    assert damage_of_a_smash(miss(Room(), 6)) == round(MOVES["smash"].damage / 2)
    assert damage_of_a_smash(miss(Room(), 30).hold(240)) == MOVES["smash"].damage


def test_landing_one_move_over_and_over_goes_stale_but_varied_hits_do_not():
    def staleness_after(aims):
        room = Room()
        for aim in aims * 4:
            room.a.x, room.b.x, room.b.y, room.b.health = 0, 0.9, 0, 100
            room.b.recover()
            room.hold(1, LIGHT, y=aim).until(lambda: not room.a.move)
        assert room.count("hit") == 8
        return room.a.view().stale

    assert staleness_after([0, 0]) > 0.3 and staleness_after([0, -1]) == 0


@pytest.mark.parametrize(("wear", "times"), [(0, 1.3), (feel.STALE_WEAR + 1, 2.3)])
def test_a_hit_on_someone_recovering_does_more_and_most_after_a_stale_move(wear, times):
    room = Room(0, 1.2)
    room.b.wear = wear
    room.hold(5, other=InputFrame(buttons=PARRY)).hold(1, HEAVY)
    room.until(lambda: room.b.stun)
    assert room.count("punish") == 1
    assert 100 - room.b.health == round(MOVES["smash"].damage * times)


def test_an_attack_out_of_a_dash_does_not_turn_round():
    room = Room(0, 1.2).hold(4, DASH).hold(20, LIGHT)
    assert room.a.x > room.b.x and room.count("swing") == 1 and room.count("hit") == 0


def test_a_dash_can_be_hit_between_its_dodge_and_its_attack():
    room = Room(0, 3.3).hold(3, DASH).hold(1, LIGHT).hold(9, other=InputFrame(buttons=LIGHT))
    assert room.a.health < 100 and room.b.health == 100


def test_height_charges_one_attack_whether_or_not_it_lands():
    def charged():
        room = Room().put(-4.4, 2.1).hold(feel.CHARGE_TICKS + 1)
        assert room.count("charge") == 1
        return room

    assert damage_of_a_smash(charged()) == MOVES["smash"].damage + feel.CHARGE_DAMAGE
    assert damage_of_a_smash(miss(charged(), 1)) == MOVES["smash"].damage
    assert Room().hold(60, JUMP).a.view().charge < 1


def test_a_stale_fighter_does_not_charge():
    assert miss(Room(), 6).put(-4.4, 2.1).hold(feel.CHARGE_TICKS + 1).a.charge == 0


def test_a_wall_gives_a_charge_and_two_jumps_and_then_no_grip():
    room = Room().put(-7.7, 3)
    for _ in range(300):
        room.hold(1, JUMP if room.a.wall and room.a.vy < 0 else DASH, x=-1).hold(1, x=-1)
        if room.a.grounded:
            break
    assert room.a.grounded and room.a.wall_jumps == feel.WALL_JUMPS
    assert room.count("wall jump") == feel.WALL_JUMPS and room.count("charge") == 1
    room.put(-7.7, 5).a.wall_jumps = room.a.air_jumps = 0
    assert room.hold(15, x=-1).hold(1, JUMP, x=-1).count("slip") == 1 and room.a.state == "air"


def flee(room, ticks):
    for _ in range(ticks):
        room.a.x, room.b.x = -3, 3
        room.hold(1, x=-1)
    return room


@pytest.mark.parametrize(("theirs", "left"), [(88, 85), (85, 84)])
def test_running_away_costs_the_lead_and_no_more(theirs, left):
    room = Room()
    room.b.health = theirs
    assert flee(room, feel.STALL_TICKS - 1).a.health == 100 and room.a.view().stalling > 0.9
    assert flee(room, 600).a.health == left and room.count("stall") == 3


def test_standing_or_landing_hits_is_not_stalling():
    room = Room()
    room.b.health = 88
    flee(room.hold(600), feel.STALL_TICKS - 20).hold(20)
    room.a.x, room.b.x = 0, 1.2
    assert room.a.view().stalling > 0.5
    room.hold(1, HEAVY).until(lambda: room.b.stun)
    assert room.a.view().stalling == 0
    assert flee(room, feel.STALL_TICKS - 1).count("stall") == 0


def test_moving_about_under_someone_who_waits_on_a_platform_is_not_stalling():
    room = Room()
    platform = room.match.stage.platforms[0]
    room.b.x, room.b.y, room.b.health = (platform.left + platform.right) / 2, platform.y, 88
    assert flee(room, 2 * feel.STALL_TICKS).count("stall") == 0 and room.b.y == platform.y


def swept(presses=()):
    """The first fighter is swept, and presses jump on these ticks of its flight."""
    room = Room(0, 1).hold(1, other=InputFrame(y=-1, buttons=LIGHT))
    room.until(lambda: room.a.tumbling)
    for tick in itertools.takewhile(lambda _: room.a.tumbling, range(99)):
        room.hold(1, JUMP * (tick in presses))
    return room


def test_a_tumble_ends_in_a_knockdown_unless_jump_is_timed():
    assert swept().a.view().down and swept().a.view().state == "stun"
    teched = swept([18])
    assert teched.count("tech") == 1 and not teched.a.stun and teched.a.grounded
    assert swept(range(0, 19, 2)).a.down


def test_a_tech_on_a_wall_is_a_wall_jump():
    room = Room(6.2, 5).hold(18, other=InputFrame(buttons=HEAVY))
    room.until(lambda: room.a.tumbling and not room.a.hitstop)
    room.hold(10, JUMP)
    assert (room.count("tech"), room.count("wall jump"), room.count("bounce")) == (1, 1, 0)


@pytest.mark.parametrize(
    ("buttons", "x", "state"), [(DASH, -1, "dash"), (LIGHT, 0, "move"), (JUMP, 0, "squat")]
)
def test_a_button_gets_up_into_its_action(buttons, x, state):
    room = swept().hold(feel.DOWN_SHORTEST - 2).hold(2, buttons, x)
    assert room.a.down
    assert room.hold(1, buttons, x).a.state == state


def test_someone_who_lies_still_gets_up_in_the_end():
    room = swept()
    assert room.until(lambda: not room.a.down) == feel.DOWN_LONGEST and room.count("get up") == 1


@pytest.mark.parametrize(
    ("buttons", "y", "height", "hits"),
    [(HEAVY, -1, 0, 1), (HEAVY, -1, 2, 1), (LIGHT, -1, 0, 0), (HEAVY, 0, 0, 0)],
    ids=["quake", "dive", "sweep", "smash"],
)
def test_only_a_quake_or_a_dive_hits_someone_who_is_down(buttons, y, height, hits):
    room = swept()
    room.b.interrupt()
    room.a.x, room.a.vx, room.b.x, room.b.y, room.b.grounded = 0, 0, 1, height, not height
    room.hold(30, other=InputFrame(y=y, buttons=buttons))
    assert room.count("hit") == 1 + hits and not room.a.tumbling


def test_an_edited_moves_file_from_before_knockdowns_still_plays(tmp_path):
    text = (Path(__file__).parents[1] / "formats" / "moves-1.toml").read_text(encoding="utf-8")
    path = tmp_path / "moves.toml"
    path.write_text(text.replace("damage = 3\n", "damage = 9\n"), encoding="utf-8")
    room = Room(0, 0.9)
    room.match.moves = read_moves(path)
    assert room.hold(10, LIGHT).b.health == 91
    match = Match(load_stage("reactor"), moves=room.match.moves)
    for frames in itertools.islice(zip(random_frames(1), random_frames(2), strict=False), 1500):
        match.step(*frames)
    assert min(match.damage_dealt) > 0
