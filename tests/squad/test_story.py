"""The words for what happened in a turn."""

import pytest

from game.squad.story import happenings, is_hurt
from game.tactics import Preview
from game.tactics.commands import Hit
from tests.tactics.scenes import altered, scene

START = scene("s.BT")
_, BOW, TANK = (unit.name for unit in START.units)
BLOW = Hit(attacker=0, target=1, damage=3, absorbed=0)
ON_BARRIER = Hit(attacker=0, target=1, damage=0, absorbed=3)
BOW_SHOT = Hit(attacker=1, target=0, damage=1, absorbed=2, reaction=True)
TANK_SHOT = Hit(attacker=2, target=0, damage=5, absorbed=0, reaction=True)
FIRE = Hit(attacker=None, target=0, damage=4, absorbed=0)


@pytest.mark.parametrize(
    ("hits", "dead", "words"),
    [
        ((), None, ""),
        ((ON_BARRIER,), None, f"Hits {BOW}'s barrier"),
        ((ON_BARRIER, BLOW), None, f"Hits {BOW} twice, down to 4 health"),
        ((ON_BARRIER, BLOW, BLOW), None, f"Hits {BOW} 3 times, down to 4 health"),
        ((BLOW, BLOW), 1, f"Fells {BOW}"),
        ((BOW_SHOT, TANK_SHOT), None, f"Loses 8 to an ambush by {BOW} and {TANK}"),
        ((BOW_SHOT,), 0, f"Dies in an ambush by {BOW}"),
        ((BOW_SHOT, FIRE), 0, f"Loses 3 to an ambush by {BOW}, then dies in the fire"),
        ((BLOW, FIRE), 1, f"Fells {BOW}, then loses 4 to the fire"),
    ],
)
def test_hits_are_told_in_order_and_only_the_last_on_a_unit_kills(hits, dead, words):
    after = altered(altered(START, 1, health=4), dead, health=0)
    assert happenings(START, Preview(after, hits)) == words


def test_an_ambush_or_the_fire_hurts_a_unit_and_its_own_blow_does_not():
    hurt = [is_hurt(Preview(START, (hit,))) for hit in (BOW_SHOT, FIRE, BLOW)]
    assert hurt == [True, True, False]
