"""What an edit does to the units of a paused battle."""

import pytest
from msgspec.structs import replace

from game.tactics import editing
from game.tactics.battle import Battle
from game.tactics.commands import Attack
from tests.tactics.scenes import BOW, SWORD, TANK, altered, scene


def after(view, *commands):
    battle = Battle(view)
    for command in commands:
        battle.apply(command)
    return battle.view


def test_a_class_may_be_edited_up_to_its_limits_and_no_further():
    for number, last, step in (("defence", 90, 1), ("defence", 0, -1), ("cost", BOW.points, 1)):
        assert getattr(editing.changed_class(BOW, number, last), number) == last
        with pytest.raises(editing.EditError):
            editing.changed_class(BOW, number, last + step)


@pytest.mark.parametrize(("full", "healths"), [(30, [25, 30, 0]), (2, [1, 2, 0])])
def test_an_edited_class_keeps_wounds_on_both_sides_and_fells_or_raises_nobody(full, healths):
    view = altered(altered(scene("tTT"), 0, health=TANK.health - 5), 2, health=0)
    edited = editing.with_effects(editing.with_class(view, replace(TANK, health=full)), view)
    assert [unit.health for unit in edited.units] == healths


def test_passing_the_turn_gives_points_back_and_ends_the_new_units_watch():
    view = after(altered(scene("sS"), 1, watching=True), Attack(1))
    edited = editing.with_effects(replace(view, active=1), view)
    assert edited.units[0].points == SWORD.points
    assert not (edited.attacked or edited.me.watching)
