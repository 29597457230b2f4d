"""What a command would do, found by trying it on a copy of the battle."""

from msgspec import Struct

from game.tactics.battle import Battle
from game.tactics.board import Tile
from game.tactics.commands import (
    Attack,
    Command,
    EndTurn,
    Guard,
    IllegalCommandError,
    Move,
    Overwatch,
)
from game.tactics.events import Event, Hit, Moved
from game.tactics.view import BattleView


class Preview(Struct, frozen=True):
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
    battle = Battle(view)
    try:
        events = battle.apply(command)
    except IllegalCommandError as error:
        return Preview(view, refusal=str(error))
    return Preview(battle.view, tuple(events))


def legal_commands(view: BattleView) -> list[Command]:
    if view.over:
        return []
    others: list[Command] = [Attack(enemy.id) for enemy in view.enemies]
    others += [Overwatch(), Guard(), EndTurn()]
    moves = [Move(tile) for tile in view.reachable()]
    return [*moves, *(command for command in others if not preview(view, command).refusal)]
