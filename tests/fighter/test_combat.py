import itertools
import math

import pytest

from game.api import Button, InputFrame
from game.fighter import feel
from game.fighter.body import Strength
from game.fighter.combat import Shot
from game.fighter.moves import move_named, shipped_moves
from tests.fighter.room import DASH, HEAVY, JUMP, LIGHT, PARRY, SHOT, Room, random_frames

MOVES = shipped_moves().by_name
OPENERS = [move for move in MOVES.values() if not move.follows]


def hurt(fighter):
    return feel.HEALTH - fighter.health


@pytest.mark.parametrize("move", OPENERS, ids=lambda move: move.name)
def test_every_move_can_be_pressed_and_has_a_use_and_an_answer(move):
    room = Room().put(0, 4) if move.where == "air" else Room()
    room.hold(1, Button[move.button.upper()], y={"any": 0, "up": 1, "down": -1}[move.aim])
    assert room.a.move == move and move.use and move.answer


def test_a_light_lands_from_about_one_unit_and_with_a_dash_from_about_four():
    assert hurt(Room(0, 1.0).hold(20, LIGHT).b) > 0
    assert hurt(Room(0, 1.3).hold(20, LIGHT).b) == 0
    assert hurt(Room(0, 4.0).hold(8, DASH, x=1).hold(20, LIGHT).b) > 0
    assert hurt(Room(0, 5.0).hold(8, DASH, x=1).hold(20, LIGHT).b) == 0


def test_a_move_hits_on_its_first_active_tick_once_and_freezes_both():
    room, jab = Room(0, 0.9), MOVES["jab"]
    assert hurt(room.hold(jab.startup, LIGHT).b) == 0
    assert hurt(room.hold(1).b) == jab.damage
    room.hold(feel.hitstop(jab.damage))
    assert (room.b.x, room.a.move_tick) == (0.9, jab.startup)
    assert room.until(lambda: not room.b.stun) == jab.hitstun
    assert room.b.x > 0.9 and room.count("hit") == 1


def test_three_lights_are_a_true_chain():
    room = Room(0, 0.9)
    for _ in range(3):
        room.hold(4, LIGHT).hold(8)
    room.until(lambda: room.count("hit") == 3)
    assert room.b.combo == 3 and room.a.move.name == "roundhouse"


@pytest.mark.parametrize("slack", [0, 2, 4])
def test_the_combo_in_the_move_list_works_at_a_human_pace(slack):
    room = Room(-2.5, -1.6).hold(5, LIGHT).hold(5 + slack).hold(5, LIGHT).hold(5 + slack)
    room.hold(5, HEAVY, y=1).hold(10 + slack).hold(10 + slack, JUMP, x=1)
    room.hold(5, JUMP | LIGHT, x=1).hold(5 + slack, x=1).hold(5, HEAVY, x=1).hold(12)
    assert room.b.combo == 5 and hurt(room.b) > 24


def test_two_hits_at_once_trade():
    room = Room(-0.45, 0.45).hold(5, LIGHT, other=InputFrame(buttons=LIGHT))
    assert hurt(room.a) == hurt(room.b) == MOVES["jab"].damage


def test_the_stick_bends_a_launch_by_at_most_18_degrees():
    def launch(stick):
        room = Room(0, 0.9).hold(1, HEAVY, y=1)
        while not (room.b.stun and not room.b.launched):
            room.hold(1, other=InputFrame(x=stick if room.b.stun else 0))
        return math.degrees(math.atan2(room.b.vy, room.b.vx))

    assert 15 < launch(-1) - launch(0) < 19.5 and 15 < launch(0) - launch(1) < 19.5


def test_a_smash_bounces_them_off_a_wall():
    room = Room(4, 5.2).hold(1, HEAVY)
    room.until(lambda: room.count("bounce"))
    assert room.b.vx < 0 and room.b.stun


def test_a_parry_staggers_and_leaves_time_for_a_charged_smash():
    room = Room(0, 0.9).hold(5, PARRY, other=InputFrame(buttons=LIGHT))
    assert room.count("parry") == 1 and room.b.stun and not room.a.move
    room.hold(20).hold(1, HEAVY).until(lambda: hurt(room.b) or not room.b.stun)
    assert (hurt(room.a), hurt(room.b)) == (0, MOVES["smash"].damage + feel.CHARGE_DAMAGE)


def test_a_parry_loses_to_a_quake_and_to_waiting():
    quake = InputFrame(y=-1, buttons=HEAVY)
    assert hurt(Room(0, 1).hold(14, other=quake).hold(12, PARRY).a) > 0
    assert hurt(Room(0, 0.9).hold(16, PARRY).hold(8, other=InputFrame(buttons=LIGHT)).a) > 0


@pytest.mark.parametrize(
    ("answer", "y", "damage"),
    [(Button(0), 0, (4, 0)), (PARRY, 0, (0, 4)), (LIGHT, -1, (0, 0)), (DASH, 0, (0, 0))],
)
def test_the_answers_to_a_shot(answer, y, damage):
    room = Room(0, 6).hold(14, other=InputFrame(buttons=SHOT))
    room.until(lambda: room.match.shots[0].x < 1.6)
    room.hold(1, answer, y=y).hold(60)
    assert (hurt(room.a), hurt(room.b)) == damage


def test_a_shot_parried_at_the_end_of_its_flight_still_gets_all_the_way_back():
    room = Room(-5, 5).hold(14, other=InputFrame(buttons=SHOT))
    room.until(lambda: room.match.shots[0].x < room.a.x + 1.6)
    room.hold(1, PARRY).hold(60)
    assert (hurt(room.a), hurt(room.b)) == (0, MOVES["shot"].damage)


def test_two_shots_cancel():
    room = Room(-3, 3).hold(60, SHOT, other=InputFrame(buttons=SHOT))
    assert room.count("clash") == 1 and hurt(room.a) == hurt(room.b) == 0


def test_no_combo_is_endless_even_against_a_wall():
    presses = [InputFrame(1, y, b) for b in (LIGHT, HEAVY, SHOT) for y in (-1, 0, 1)]
    loops = [
        itertools.cycle([a, InputFrame(1), b, InputFrame(1)]) for a in presses for b in presses
    ]
    longest = 0
    for frames in [*loops, *map(random_frames, range(10))]:
        room, helpless = Room(6.9, 7.7), 0
        for frame in itertools.islice(frames, 420):
            room.b.health = feel.HEALTH
            room.match.step(frame, InputFrame())
            helpless = helpless + 1 if room.b.stun else 0
            longest = max(longest, helpless)
    assert 60 < longest < 240


def test_the_last_hit_of_a_long_combo_sets_the_victim_free():
    room = Room(0, 0.9)
    room.b.combo, room.b.stun = feel.COMBO_LIMIT - 1, 30
    for _ in range(4):
        room.hold(4, LIGHT).hold(4)
    assert room.count("hit") == room.count("break free") == 1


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


def test_only_the_first_bounce_of_a_combo_adds_to_the_stun():
    room, added = Room(b=0), []
    room.a.stun = 30
    for _ in range(2):
        room.a.x, room.a.vx, stun = -7.6, -15, room.a.stun
        added.append(room.hold(1).a.stun - (stun - 1))
    assert (room.count("bounce"), added) == (2, [feel.BOUNCE_STUN, 0])
