"""What a command would do, found by trying it on a copy of the battle."""

from msgspec import Struct

from game.tactics.battle import Battle
from game.tactics.board import Tile
from game.tactics.commands import (
    Attack,
    Command,
    EndTurn,
    Event,
    Guard,
    Hit,
    IllegalCommandError,
    Move,
    Moved,
    Overwatch,
)
from game.tactics.units import Unit
from game.tactics.view import BattleView


class Preview(Struct, frozen=True):
    """What some commands would lead to, tried on a copy of the battle."""

    after: BattleView
    events: tuple[Event, ...] = ()
    refusal: str | None = None  # why the rules would say no

    @property
    def hits(self) -> list[Hit]:
        """An attack's blow, or the reaction shots that a move would draw."""
        return [event for event in self.events if isinstance(event, Hit)]

    @property
    def path(self) -> list[Tile]:
        """The tiles that a move would step on."""
        return [tile for e in self.events if isinstance(e, Moved) for tile in e.path[1:]]


def preview(view: BattleView, command: Command) -> Preview:
    plan = try_out(view, command)
    return Preview(plan.after, plan.events, plan.refusal)


def legal_commands(view: BattleView) -> list[Command]:
    if view.over:
        return []
    others: list[Command] = [Attack(enemy.id) for enemy in view.enemies]
    others += [Overwatch(), Guard(), EndTurn()]
    moves = [Move(tile) for tile in view.reachable()]
    return [*moves, *(command for command in others if not preview(view, command).refusal)]


class Plan(Preview, frozen=True, kw_only=True):
    """The preview of several commands in a row."""

    start: Tile
    commands: tuple[Command, ...] = ()

    @property
    def route(self) -> list[Tile]:
        return [self.start, *self.path]

    def loss(self, unit: Unit) -> int:
        return sum(hit.damage + hit.absorbed for hit in self.hits if hit.target == unit.id)


def plan_for(view: BattleView, tile: Tile) -> Plan:
    """Walk to an empty tile; attack an enemy, after walking into range if need be."""
    target = view.unit_at(tile)
    if target is None or target.team is view.me.team:
        return try_out(view, Move(tile))
    if view.covers(view.me, tile) or view.me.points < view.me.kind.cost:
        return try_out(view, Attack(target.id))
    board = view.board
    spare = view.me.points - view.me.kind.cost
    in_range = board.sight[view.me.kind.range][tile]
    plans = [
        try_out(view, Move(stand), Attack(target.id))
        for stand, steps in view.reachable().items()
        if steps <= spare and board.bit[stand] & in_range
    ]
    if not plans:
        return Plan(view, (), f"{target.name} cannot be reached in this turn", start=view.me.tile)
    return min(plans, key=lambda plan: (plan.loss(view.me), len(plan.route)))


def try_out(view: BattleView, *commands: Command) -> Plan:
    battle = Battle(view)
    events = list[Event]()
    done = list[Command]()
    for command in commands:
        if done and (battle.view.over or battle.view.turn != view.turn):
            break  # shot down on the way: the rest must not fall to the next unit
        try:
            events += battle.apply(command)
        except IllegalCommandError as error:
            return Plan(view, (), str(error), start=view.me.tile)
        done.append(command)
    return Plan(battle.view, tuple(events), start=view.me.tile, commands=tuple(done))


def threats(view: BattleView, tile: Tile, unit: Unit | None = None) -> dict[int, int]:
    """Return, by enemy id, the most that each could take from the unit on that tile.

    Only walls count as being in the way, since any other unit may move or fall first.
    """
    unit = unit or view.me
    board = view.board
    found = {}
    for enemy in view.living(unit.team.other):
        kind = enemy.kind
        walks = board.walk(board.bit[enemy.tile], enemy.points - kind.cost)
        for steps, region in enumerate(walks):
            if region & board.sight[kind.range][tile] and enemy.points >= kind.cost:
                attacks = (enemy.points - steps) // kind.cost
                found[enemy.id] = attacks * unit.after_defence(kind.damage)
                break
    return found


def danger_map(view: BattleView, unit: Unit | None = None) -> dict[Tile, int]:
    """Return the `threats` on each tile, added up. A tile that is left out is safe."""
    totals = {tile: sum(threats(view, tile, unit).values()) for tile in view.board.bit}
    return {tile: total for tile, total in totals.items() if total}
