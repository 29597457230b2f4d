import functools
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from game.bench.balance.rounds import lead, play_round
from game.bench.balance.usage import measure_hands
from game.bench.cast.strangers import Dithering
from game.bench.cast.tricks import USUAL_RHYTHMS
from game.bots import BOTS, Dummy, make_bot
from game.bots.bot import Hands
from game.bots.expert import Anticipation
from game.bots.perception import REACTION_TICKS, Perception
from game.bots.styles import STYLES
from game.fighter.inputs import JUMP, LIGHT, InputFrame
from game.fighter.stage import load_stage
from game.fights.contestants import bot
from game.fights.fight import MatchRunner
from game.ghost.recording.recording import record
from tests.fighter.room import Room


@functools.cache
def recording_of(style, seed=0):
    return record(MatchRunner(bot(style, seed), bot("sparring", seed + 1), load_stage()), 60)


def test_each_style_leads_in_its_own_trait():
    def traits(recording):
        moves = np.array([None, *recording.moves])[recording.column("me.move")]
        return {
            "rushdown": np.isin(moves, ("jab", "cross", "roundhouse")).mean(),
            "zoner": (moves == "shot").mean(),
            "jumper": 1 - recording.column("me.grounded").mean(),
            "counter": (moves == "parry").mean(),
        }

    measured = {style: traits(recording_of(style)) for style in STYLES}
    for trait in measured["sparring"]:
        assert max(measured, key=lambda style: measured[style][trait]) == trait


def test_the_bots_hands_are_as_busy_and_as_uneven_as_a_persons():
    hands = measure_hands([frame for style in STYLES for _, frame in recording_of(style)])
    assert 70 < hands["presses"] < 170 and 220 < hands["stick_changes"] < 380
    assert hands["holds_of_2_ticks"] > 40 and hands["holds_of_half_a_second"] > 10
    assert hands["attack_hold_spread"] > 4 and hands["idle_share"] < 0.4


@pytest.mark.parametrize("style", [*STYLES, "expert"])
def test_a_bot_sees_its_opponent_200_ms_late(style):
    views = [view for view, _ in recording_of(style).clip(range(900))]
    jump = 300

    def moved(view):
        return replace(view, opponent=replace(view.opponent, x=2 * view.me.x - view.opponent.x))

    plain, fooled = bot(style, 0).controller, bot(style, 0).controller
    same = [plain.decide(v) == fooled.decide(moved(v) if v.tick >= jump else v) for v in views]
    assert all(same[: jump + REACTION_TICKS]) and not all(same)


@pytest.mark.parametrize("name", BOTS)
@pytest.mark.parametrize(("stage", "platform"), [(0, 0), (2, 2)], ids=["low", "highest"])
def test_every_bot_gets_at_someone_who_stays_on_a_platform(name, stage, platform):
    def stay(match):
        camper, perch = match.fighters[1], match.stage.platforms[platform]
        match.round_over = camper.health < 90
        camper.x, camper.y = perch.x, perch.y

    assert play_round(make_bot(name, 1), Dummy(), stage, each_tick=stay).fighters[1].health < 90


@pytest.mark.parametrize("side", [-1, 1])
def test_a_bot_knows_how_far_the_wall_at_its_back_is(side):
    senses = Perception(Random(0))
    senses.look(Room(side * (load_stage().right - 1), 0).match.views()[0])
    assert senses.room_behind == pytest.approx(1)


class WallJumper:
    def decide(self, view):
        return InputFrame(-1, 0, JUMP * (view.tick % 16 < 8))


@pytest.mark.parametrize("name", BOTS)
def test_every_bot_gets_at_someone_who_keeps_to_a_wall(name):
    def stop(match):
        match.round_over = match.damage_dealt[0] >= 10

    assert play_round(make_bot(name, 1), WallJumper(), 0, each_tick=stop).damage_dealt[0] >= 10


def test_a_dithering_beginner_beats_the_novice_who_still_fights_back():
    rounds = [play_round(Dithering(seed), make_bot("novice", seed), seed) for seed in range(4)]
    assert sum(lead(match) > 0 for match in rounds) >= 3
    assert all(match.damage_dealt[1] > 0 for match in rounds)


def test_the_expert_beats_the_usual_mashing():
    for seed, rhythm in enumerate(USUAL_RHYTHMS[:4]):
        assert lead(play_round(rhythm.player(seed), make_bot("expert", seed), seed)) < 0


@pytest.mark.parametrize(
    ("waits", "trusted"), [([50] * 6, True), ([30, 55, 80, 42, 67, 95], False)]
)
def test_a_steady_beat_is_anticipated_and_an_uneven_one_is_not(waits, trusted):
    room, anticipation = Room(), Anticipation()
    for wait in waits:
        for tick in range(wait):
            room.hold(1, LIGHT * (tick == 0))
            anticipation.watch(room.a.view(), room.match.tick)
    expected = anticipation.guess == ("jab", room.match.tick + 1)
    assert (expected and anticipation.trust > 0.5) == trusted


@pytest.mark.parametrize("seed", range(3))
def test_hands_let_go_of_jump_on_time_and_of_a_lingering_button_before_pressing_it_again(seed):
    hands, frames = Hands(Random(seed)), []
    for buttons in (JUMP | LIGHT, 0, LIGHT):
        hands.intend(0, 0, int(buttons))
        frames.append(hands.frame().buttons)
    assert JUMP not in frames[1]
    assert LIGHT not in frames[1] & frames[2]
    assert hands.frame().buttons == LIGHT
