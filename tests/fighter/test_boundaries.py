"""The fighter's small rules, one at a time: edges, sides, signs and resets."""

import math

import pytest
from msgspec.structs import replace

from game.fighter import feel, foresight
from game.fighter.body import Strength
from game.fighter.combat import Shot
from game.fighter.inputs import NEUTRAL, InputFrame
from game.fighter.match import Length, Match
from game.fighter.moves import move_named
from game.fighter.sight import LateSight
from game.fighter.stage import load_stage, next_stage, stage_names
from game.fighter.view import ShotView
from tests.fighter.room import DASH, HEAVY, JUMP, LIGHT, PARRY, SHOT, Room
from tests.ghost.making import STAGE, view


def blow(name, attacker=None, victim=None):
    """The tick on which the first fighter's move strikes the second, who is to the right."""
    room, move = Room(0, 0.7), move_named(name)
    room.a.move, room.a.move_tick = move, move.startup - 1
    for fighter, fields in ((room.a, attacker), (room.b, victim)):
        for field, value in (fields or {}).items():
            setattr(fighter, field, value)
    return room.hold(1)


def test_a_hit_sends_its_victim_away_facing_the_attacker_and_is_scored_for_the_attacker():
    room, smash = blow("smash", victim={"facing": 1, "stun": 5}), move_named("smash")
    assert math.hypot(room.b.vx, room.b.vy) == pytest.approx(smash.knockback)
    assert math.degrees(math.atan2(room.b.vy, room.b.vx)) == pytest.approx(smash.angle)
    assert (room.b.facing, room.b.stun, room.b.combo) == (-1, smash.hitstun, 1)
    assert room.match.damage_dealt == [smash.damage, 0]


def test_a_quake_throws_someone_behind_it_backward():
    assert blow("quake", victim={"x": -1.0}).b.vx < 0


def test_a_spike_on_someone_standing_sends_them_up():
    assert blow("dive").b.vy > 0


def test_an_aerial_that_lands_lifts_its_attacker():
    assert blow("air kick", {"y": 0.5, "grounded": False}).a.vy == feel.AIR_HIT_LIFT


@pytest.mark.parametrize(
    ("attacker", "victim", "damage", "stun"),
    [
        ({}, {"combo": 4}, 1 - 4 * feel.COMBO_DAMAGE_DECAY, 1 - 4 * feel.COMBO_STUN_DECAY),
        ({"strength": Strength(1)}, {}, 1 - feel.STALE_DAMAGE_LOSS, 1 - feel.STALE_STUN_LOSS),
    ],
)
def test_long_combos_and_stale_attacks_hurt_and_stun_less(attacker, victim, damage, stun):
    room, quake = blow("quake", attacker, victim), move_named("quake")
    assert feel.HEALTH - room.b.health == round(quake.damage * damage)
    assert room.b.stun == round(quake.hitstun * stun)


def test_the_last_blow_counts_only_the_health_that_was_left():
    room = blow("smash", victim={"health": 2})
    assert (room.b.health, room.match.damage_dealt, room.match.wins) == (0, [2, 0], [1, 0])


def test_a_hit_clears_the_attackers_count_of_stalling():
    assert blow("jab", {"fled": 100}).a.fled == 0


def test_someone_hit_on_the_floor_does_not_go_down_again():
    room = blow("quake", victim={"down": True, "stun": 40})
    assert (room.count("hit"), room.b.down, room.b.tumbling) == (1, False, False)


def test_a_parry_guards_to_its_last_active_tick_and_is_punished_on_the_next():
    parry = move_named("parry")
    last = parry.startup + parry.active - 1
    in_time = blow("jab", victim={"move": parry, "move_tick": last - 1})
    late = blow("jab", victim={"move": parry, "move_tick": last})
    assert (in_time.count("parry"), in_time.count("hit"), in_time.b.move) == (1, 0, None)
    assert (late.count("parry"), late.count("punish")) == (0, 1)


def test_being_hit_while_winding_up_is_no_punish_and_ends_the_move():
    room = blow("jab", victim={"move": move_named("smash")})
    assert (room.count("hit"), room.count("punish"), room.b.move) == (1, 0, None)


def test_a_sweep_ducks_under_a_jab():
    assert blow("jab", victim={"move": move_named("sweep")}).count("hit") == 0


def test_a_parry_does_not_spend_a_charge():
    room = Room()
    room.a.charge = feel.CHARGE_TICKS
    assert room.hold(2, PARRY).a.charge == feel.CHARGE_TICKS


def test_a_new_shot_replaces_its_throwers_last_and_not_the_opponents():
    room, shot = Room(), move_named("shot")
    room.match.shots += [Shot(s, s, shot, 3.0 * s, 5, 1, 60, Strength()) for s in (0, 1)]
    room.hold(shot.startup + 1, SHOT)
    assert sorted((s.thrower, s.y) for s in room.match.shots) == [(0, shot.hitbox.y), (1, 5)]


def test_a_parried_shot_goes_back_faster_and_belongs_to_whoever_parried():
    room, shot = Room(), move_named("shot")
    room.match.shots.append(Shot(1, 1, shot, -0.8, 1, -shot.shot.speed, 60, Strength()))
    (back,) = room.hold(6, PARRY).match.views()[0].shots
    assert back.mine
    assert back.vx > shot.shot.speed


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


def test_only_the_first_bounce_of_a_combo_adds_to_the_stun():
    room, added = Room(b=0), []
    room.a.stun = 30
    for _ in range(2):
        room.a.x, room.a.vx, stun = -7.6, -15, room.a.stun
        added.append(room.hold(1).a.stun - (stun - 1))
    assert (room.count("bounce"), added) == (2, [feel.BOUNCE_STUN, 0])


@pytest.mark.parametrize(("health", "left"), [((3, 1), 1), ((55, 50), 49), ((80, 50), 75)])
def test_stalling_never_knocks_out_and_never_makes_a_draw(health, left):
    room = Room()
    room.a.health, room.b.health = health
    room.a.fled = feel.STALL_TICKS - 1
    room.hold(2, x=-1)
    assert (room.a.health, room.b.health) == (left, health[1])


@pytest.mark.parametrize(("health", "way"), [((50, 80), -1), ((80, 50), 1), ((50, 50), -1)])
def test_running_is_not_stalling_without_the_lead_or_toward_the_opponent(health, way):
    room = Room()
    room.a.health, room.b.health = health
    assert room.hold(5, x=way).a.fled == 0


def test_a_round_lasts_its_seconds_to_the_tick_and_input_after_it_does_nothing():
    match = Match(STAGE, Length(2, 1))
    for _ in range(feel.TICKS_PER_SECOND):
        assert not match.round_over
        match.step(NEUTRAL, NEUTRAL)
    match.step(InputFrame(1), InputFrame(1))
    assert match.round_over
    assert [fighter.x for fighter in match.fighters] == [-STAGE.start, STAGE.start]


def test_a_new_round_keeps_the_score_and_a_rematch_clears_it():
    match = blow("smash", victim={"health": 2}).match
    match.next_round()
    assert (match.round, match.round_tick, match.round_winner) == (2, 0, None)
    assert (match.wins, match.damage_dealt, match.winner) == ([1, 0], [2, 0], None)
    match.rematch()
    assert (match.round, match.wins, match.damage_dealt) == (1, [0, 0], [0, 0])


def test_late_sight_is_late_by_its_ticks_and_starts_afresh_with_a_round():
    sight = LateSight(2)
    assert [sight.look(view(t)).tick for t in (5, 6, 7, 8, 9, 0)] == [5, 5, 5, 6, 7, 0]


def test_stages_go_round_in_both_directions():
    names = stage_names()
    assert [next_stage(load_stage(), step).name for step in (1, -1)] == [names[1], names[-1]]


@pytest.mark.parametrize(
    ("shot", "ticks"),
    [
        (ShotView(3, 1, -6, False), 20),
        (ShotView(-3, 1, 6, False), 20),
        (ShotView(3, 1, 6, False), math.inf),
        (ShotView(3, 1, -6, True), math.inf),
        (ShotView(3, 4, -6, False), math.inf),
    ],
)
def test_only_an_enemy_shot_on_its_way_is_expected_and_sooner_if_seen_late(shot, ticks):
    seen = replace(view(), shots=(shot,))
    assert foresight.shot_arrives_in(seen.me, seen, delay=10) == pytest.approx(ticks)


def test_the_floor_under_a_fighter_is_the_platform_only_from_on_or_above_it():
    p = STAGE.platforms[0]
    places = (p.x, p.y), (p.x, p.y - 0.1), (p.right + 1, p.y + 1)
    assert [foresight.floor_under(*place, STAGE) for place in places] == [p.y, 0, 0]
