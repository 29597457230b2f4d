"""The strategic layer turns the mode into a goal, and the tactical one that into an order."""

from msgspec import Struct

from game.squad.maps import Maps, life
from game.tactics import BattleView, Mode, Unit

PATIENCE = 3  # rounds without an attack


class Goal(Struct, frozen=True):
    """What the whole team is after, as the strategic layer decides it."""

    press: bool  # no more waiting: two careful squads would otherwise watch each other for ever
    fell: Unit | None = None  # None: every enemy
    keep: Unit | None = None

    def __str__(self) -> str:
        aim = f"Fell their {self.fell.kind.name}, keep ours" if self.fell else "Defeat all enemies"
        return f"{aim}; stop waiting" if self.press else aim


def choose_goal(view: BattleView) -> Goal:
    press = view.round - view.last_attack_round > PATIENCE
    if view.mode is Mode.SKIRMISH:
        return Goal(press)
    wards = {unit.team: unit for unit in view.units if unit.is_ward}
    return Goal(press, fell=wards[view.me.team.other], keep=wards[view.me.team])


class Order(Struct, frozen=True):
    """One unit's task, as the tactical layer decides it."""

    target: Unit  # the enemy that all four actions are relative to
    protect: Unit | None = None  # the ward, when the unit is to shield it from the target

    def __str__(self) -> str:
        if self.protect:
            return f"Protect the {self.protect.kind.name} from {self.target.name}"
        return f"Target {self.target.name}"


def give_order(maps: Maps, goal: Goal, unit: Unit, may_protect: bool = True) -> Order:
    enemies = maps.teams[1 - unit.team]
    if goal.fell is None or goal.keep is None:
        return Order(_best_target(maps, unit, enemies))

    shielded = maps.view.bodyguard(goal.fell) is not None
    on_their_ward = 0 if shielded else maps.damage(unit, goal.fell.tile)
    if on_their_ward >= life(goal.fell):
        return Order(goal.fell)
    if may_protect and _needs_protecting(maps, goal.keep, unit):
        threats = [enemy for enemy in enemies if maps.damage(enemy, goal.keep.tile)]
        return Order(_best_target(maps, unit, threats), protect=goal.keep)
    if on_their_ward:
        return Order(goal.fell)
    if shielded:
        enemies = [enemy for enemy in enemies if enemy is not goal.fell]
    return Order(_best_target(maps, unit, enemies))


def _needs_protecting(maps: Maps, ward: Unit, unit: Unit) -> bool:
    """Say whether the ward could be felled, has no shield, and is in this unit's reach."""
    if unit is ward or maps.view.bodyguard(ward):
        return False
    if maps.team_damage(ward.team.other, ward.tile) < life(ward):
        return False
    return bool(maps.steps(unit)[-1] & maps.board.around(maps.board.bit[ward.tile]))


def _best_target(maps: Maps, unit: Unit, enemies: list[Unit]) -> Unit:
    """Return the enemy that would lose the largest share of its life; failing that, the nearest."""
    best = None
    largest = 0.0
    for enemy in enemies:
        if (damage := maps.damage(unit, enemy.tile)) and damage / life(enemy) > largest:
            best = enemy
            largest = damage / life(enemy)
    if best:
        return best
    bit = maps.board.bit
    standing = {bit[enemy.tile]: enemy for enemy in enemies}
    nearest = maps.nearest(sum(standing), bit[unit.tile])
    return standing[bit[maps.board.pick(nearest, unit.team)]]
