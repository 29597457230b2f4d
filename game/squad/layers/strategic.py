"""The strategic layer: the game mode becomes a goal."""

from msgspec import Struct

from game.tactics.units import Unit
from game.tactics.view import BattleView, Mode

PATIENCE = 3  # rounds without an attack


class Goal(Struct, frozen=True):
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
