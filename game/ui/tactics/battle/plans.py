"""What pointing at a tile would do, found by trying it on a copy of the battle."""

from dataclasses import dataclass

from game.tactics.board import Tile
from game.tactics.commands import Attack, Command, Move
from game.tactics.events import Hit
from game.tactics.preview import preview
from game.tactics.units import Unit
from game.tactics.view import BattleView


@dataclass(frozen=True)
class Plan:
    commands: tuple[Command, ...]
    after: BattleView
    route: tuple[Tile, ...] = ()
    hits: tuple[Hit, ...] = ()  # its own blow, and any reaction shots that it draws
    refusal: str | None = None

    def loss(self, unit: Unit) -> int:
        return sum(hit.damage + hit.absorbed for hit in self.hits if hit.target == unit.id)


def plan_for(view: BattleView, tile: Tile) -> Plan:
    """Walk to an empty tile; attack an enemy, after walking into range if need be."""
    target = view.unit_at(tile)
    if target is None or target.team is view.me.team:
        return try_out(view, Move(tile))
    if view.covers(view.me, tile) or view.me.points < view.me.kind.cost:
        return try_out(view, Attack(target.id))
    board, spare = view.board, view.me.points - view.me.kind.cost
    in_range = board.sight[view.me.kind.range][tile]
    plans = [
        try_out(view, Move(stand), Attack(target.id))
        for stand, steps in view.reachable().items()
        if steps <= spare and board.bit[stand] & in_range
    ]
    if not plans:
        return Plan((), view, refusal=f"{target.name} cannot be reached in this turn")
    return min(plans, key=lambda plan: (plan.loss(view.me), len(plan.route)))


def try_out(view: BattleView, *commands: Command) -> Plan:
    after, route, hits, done = view, [view.me.tile], [], []
    for command in commands:
        if after.over or after.turn != view.turn:
            break  # shot down on the way: the rest must not fall to the next unit
        result = preview(after, command)
        if result.refusal:
            return Plan((), view, refusal=result.refusal)
        after = result.after
        route += result.path
        hits += result.hits
        done.append(command)
    return Plan(tuple(done), after, tuple(route), tuple(hits))
