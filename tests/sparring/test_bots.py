import numpy as np
import pytest
from msgspec.structs import replace

from game.fighter.stage import load_stage
from game.play.rehearsal import rehearse
from game.play.roster import bot
from game.sparring.perception import REACTION_TICKS
from game.sparring.styles import STYLES


def footage_of(style, seed=0):
    return rehearse(bot(style, seed), bot("sparring", seed + 1), load_stage(), 60)


def test_each_style_leads_in_its_own_trait():
    def traits(recording):
        moves = np.array([None, *recording.moves])[recording.column("me.move")]
        return {
            "rushdown": np.isin(moves, ("jab", "cross", "roundhouse")).mean(),
            "zoner": (moves == "shot").mean(),
            "jumper": 1 - recording.column("me.grounded").mean(),
            "counter": (moves == "parry").mean(),
        }

    measured = {style: traits(footage_of(style)) for style in STYLES}
    for trait in measured["sparring"]:
        assert max(measured, key=lambda style: measured[style][trait]) == trait


@pytest.mark.parametrize("style", STYLES)
def test_a_bot_presses_at_a_human_rate_and_holds_its_inputs(style):
    buttons = footage_of(style).column("input.buttons")
    presses = np.count_nonzero(buttons[1:] & ~buttons[:-1])
    assert 50 <= presses <= 220 and np.count_nonzero(buttons) / presses > 2.5


@pytest.mark.parametrize("style", STYLES)
def test_a_bot_sees_its_opponent_200_ms_late(style):
    views = [view for view, _ in footage_of(style).clip(range(900))]
    jump = 300

    def moved(view):
        return replace(view, opponent=replace(view.opponent, x=2 * view.me.x - view.opponent.x))

    plain, fooled = bot(style, 0).controller, bot(style, 0).controller
    same = [plain.decide(v) == fooled.decide(moved(v) if v.tick >= jump else v) for v in views]
    assert all(same[: jump + REACTION_TICKS]) and not all(same)
