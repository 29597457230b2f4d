"""The rules: take a command for the active unit, check it, carry it out, report what happened.

Nothing here is random, and nothing here knows who gave the command.
"""

from msgspec.structs import replace

from game.tactics.board import Tile
from game.tactics.commands import (
    ArenaClosed,
    Attack,
    BattleEnded,
    Command,
    Died,
    EndTurn,
    Event,
    Guard,
    Guarding,
    Hit,
    IllegalCommandError,
    Move,
    Moved,
    Overwatch,
    RoundStarted,
    TurnStarted,
    Watching,
)
from game.tactics.units import Unit
from game.tactics.view import BURN_PERCENT, CLOSES_IN_ROUND, BattleView, arena_in_round

CARRY_OVER = 3  # the most action points that EndTurn keeps
ROUND_LIMIT = 40  # then it is a draw


class Battle:
    """`Battle(view)` carries on from any view, which makes it a copy or an undo."""

    def __init__(self, view: BattleView) -> None:
        self.view = view
        self._events: list[Event] = []

    def apply(self, command: Command) -> list[Event]:
        """Raises IllegalCommandError, before anything has changed, if the rules say no."""
        if self.view.over:
            raise IllegalCommandError("the battle is over")
        self._events = []
        me = self.view.units[self.view.active]
        if isinstance(command, Move):
            self._move(me, command.to)
        elif isinstance(command, Attack):
            self._attack(me, command.target)
        elif isinstance(command, EndTurn):
            self._end_turn(me, carried=min(me.points, CARRY_OVER))
        elif isinstance(command, Overwatch):
            self._overwatch(me)
        elif isinstance(command, Guard):
            self._guard(me)
        else:
            raise IllegalCommandError(f"{command!r:.60} is not a command")
        return self._events

    def _move(self, me: Unit, to: Tile) -> None:
        path = self._path(me, to)
        walked = 0
        for step, watcher_id in self._ambushes(me, path):
            if step > walked:
                me = self._walk(me, path[walked : step + 1])
                walked = step
            watcher = self._put(replace(self.view.units[watcher_id], watching=False))
            me = self._strike(watcher, me, watcher.kind.reaction, reaction=True)
            if not me.health:
                self._next_turn()
                return
        if walked < len(path) - 1:
            self._walk(me, path[walked:])

    def _path(self, me: Unit, to: Tile) -> tuple[Tile, ...]:
        board = self.view.board
        occupied = self.view.occupied
        here = board.bit.get(to)
        if here is None:
            raise IllegalCommandError(
                f"{to} is {'a wall' if to in board.walls else 'off the board'}"
            )
        if here & occupied:
            raise IllegalCommandError(f"a unit already stands on {to}")
        path = board.path(me.tile, to, me.points, occupied, me.team)
        if not path:
            raise IllegalCommandError(f"{to} is out of reach with {me.points} action points")
        return tuple(path)

    def _ambushes(self, me: Unit, path: tuple[Tile, ...]) -> list[tuple[int, int]]:
        """(step, id) for each enemy on overwatch that covers the path, in the order they shoot."""
        board = self.view.board
        shots = []
        for unit in self.view.units:
            if unit.watching and unit.team is not me.team:
                covered = board.sight[unit.kind.range][unit.tile]
                for step in range(1, len(path)):
                    if board.bit[path[step]] & covered:
                        shots.append((step, unit.id))
                        break
        return sorted(shots)

    def _walk(self, me: Unit, path: tuple[Tile, ...]) -> Unit:
        bit = self.view.board.bit
        self.view = replace(self.view, occupied=self.view.occupied ^ bit[path[0]] ^ bit[path[-1]])
        self._events.append(Moved(me.id, path))
        return self._put(replace(me, tile=path[-1], points=me.points - len(path) + 1))

    def _attack(self, me: Unit, target_id: int) -> None:
        view = self.view
        if not 0 <= target_id < len(view.units):
            raise IllegalCommandError(f"there is no unit {target_id}")
        target = view.units[target_id]
        if target.team is me.team or not target.health:
            raise IllegalCommandError(f"{target.name} is not a living enemy")
        if me.points < me.kind.cost:
            raise IllegalCommandError(f"an attack costs {me.kind.cost} action points")
        if not view.covers(me, target.tile):
            raise IllegalCommandError(f"{target.name} is out of range or out of sight")
        self.view = replace(view, attacked=True, last_attack_round=view.round)
        self._put(replace(me, points=me.points - me.kind.cost))
        self._strike(me, view.bodyguard(target) or target, me.kind.damage)

    def _overwatch(self, me: Unit) -> None:
        if self.view.attacked:
            raise IllegalCommandError("a unit that has attacked cannot go on overwatch")
        self._events.append(Watching(me.id))
        self._end_turn(replace(me, watching=True))

    def _guard(self, me: Unit) -> None:
        if self.view.attacked:
            raise IllegalCommandError("a unit that has attacked cannot guard")
        if not self.view.beside_ally(me, me.tile):
            raise IllegalCommandError("a unit can guard only beside an ally")
        self._events.append(Guarding(me.id, me.kind.barrier - me.barrier))
        self._end_turn(replace(me, barrier=me.kind.barrier, guarding=True))

    def _strike(self, attacker: Unit, target: Unit, power: int, reaction: bool = False) -> Unit:
        damage = target.after_defence(power)
        absorbed = min(damage, target.barrier)
        lost = min(damage - absorbed, target.health)
        return self._wound(target, Hit(attacker.id, target.id, lost, absorbed, reaction))

    def _wound(self, unit: Unit, hit: Hit) -> Unit:
        self._events.append(hit)
        unit = replace(unit, health=unit.health - hit.damage, barrier=unit.barrier - hit.absorbed)
        if unit.health:
            return self._put(unit)
        self._put(replace(unit, watching=False, guarding=False))
        view = self.view
        self.view = replace(view, occupied=view.occupied ^ view.board.bit[unit.tile])
        self._events.append(Died(unit.id))
        if unit.is_ward or not view.living(unit.team):
            self.view = replace(self.view, over=True, winner=unit.team.other)
            self._events.append(BattleEnded(unit.team.other))
        return unit

    def _end_turn(self, me: Unit, carried: int = 0) -> None:
        me = self._put(replace(me, points=me.kind.points + carried))
        if not self.view.arena.region & self.view.board.bit[me.tile]:
            burn = -(-me.kind.health * BURN_PERCENT // 100)
            self._wound(me, Hit(None, me.id, min(burn, me.health), 0))
        self._next_turn()

    def _next_turn(self) -> None:
        units = self.view.units
        active = self.view.active
        while not self.view.over:
            active = (active + 1) % len(units)
            if active == 0:
                self._next_round()
            if units[active].health and not self.view.over:
                if units[active].watching or units[active].guarding:
                    self._put(replace(units[active], watching=False, guarding=False))
                self.view = replace(
                    self.view, active=active, attacked=False, turn=self.view.turn + 1
                )
                self._events.append(TurnStarted(active))
                return

    def _next_round(self) -> None:
        view = self.view
        if view.round == ROUND_LIMIT:
            self.view = replace(view, over=True)
            self._events.append(BattleEnded(None))
            return
        self.view = view = replace(view, round=view.round + 1)
        self._events.append(RoundStarted(view.round))
        if view.round >= CLOSES_IN_ROUND:
            arena = arena_in_round(view.board, view.round)
            if arena != view.arena:
                self.view = replace(view, arena=arena)
                self._events.append(ArenaClosed(arena))

    def _put(self, unit: Unit) -> Unit:
        units = list(self.view.units)
        units[unit.id] = unit
        self.view = replace(self.view, units=tuple(units))
        return unit
