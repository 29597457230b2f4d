"""A paused battle that is being edited, and what the squads make of each edit."""

import dataclasses
from functools import cached_property
from pathlib import Path

from msgspec.structs import replace

from game.battles.log import Turn, take_turn
from game.battles.matchup import Matchup
from game.tactics import BattleRunner, BattleView, Tile, editing
from game.tactics.editing import save_game
from game.tactics.units import Roster, UnitClass, shipped_roster


@dataclasses.dataclass(frozen=True)
class Position:
    """A view, and a matchup whose later battles have the same map and classes."""

    view: BattleView
    matchup: Matchup

    @cached_property
    def decision(self) -> Turn:
        """The active unit's turn, from a fresh squad."""
        squad = self.matchup.stand_in(self.view.me.team).make(self.matchup.conditions.seed)
        return take_turn(BattleRunner(self.view, squad, squad))


class WhatIf:
    """A position and its edits. Every edit either replaces `now` or raises an EditError."""

    def __init__(self, view: BattleView, matchup: Matchup) -> None:
        self.original = self.now = Position(view, _fitted(matchup, view))
        self._earlier: list[Position] = []
        self._stroke_begun = False

    @property
    def view(self) -> BattleView:
        return self.now.view

    @property
    def changed(self) -> bool:
        return self.now != self.original

    def begin_stroke(self) -> None:
        """Begin a run of edits that are undone as one."""
        self._stroke_begun = True

    def set_wall(self, tile: Tile, wall: bool) -> None:
        self._change(editing.with_wall(self.view, tile, wall))

    def move(self, unit: int, tile: Tile) -> None:
        self._change(editing.with_unit_at(self.view, unit, tile))

    def pass_turn(self, unit: int) -> None:
        self._change(replace(self.view, active=unit))

    def set_number(self, kind: UnitClass, number: str, value: int) -> None:
        self._change(editing.with_class(self.view, editing.changed_class(kind, number, value)))

    def undo(self) -> None:
        if not self._earlier:
            raise editing.EditError("there is nothing to undo")
        self.now = self._earlier.pop()
        self._stroke_begun = True

    def save(self, name: str) -> list[Path]:
        """Save the map, and the classes unless they are the shipped ones."""
        return save_game(name, self.view.board, self.now.matchup.conditions.roster)

    def _change(self, view: BattleView) -> None:
        if view == self.view:
            return
        if self._stroke_begun or not self._earlier:
            self._earlier.append(self.now)
        self._stroke_begun = False
        view = editing.with_effects(view, self.original.view)
        matchup = dataclasses.replace(self.now.matchup, conditions=self.original.matchup.conditions)
        self.now = Position(view, _fitted(matchup, view))


def _fitted(matchup: Matchup, view: BattleView) -> Matchup:
    """Give later battles the view's classes, and its map unless that is an untouched random one."""
    old = matchup.conditions
    roster = old.roster or shipped_roster()
    kinds = {unit.kind.name: unit.kind for unit in view.units}
    *fighters, ward = (kinds.get(kind.name, kind) for kind in (*roster.fighters, roster.ward))
    roster = Roster(tuple(fighters), ward)
    conditions = dataclasses.replace(
        old,
        board=view.board if old.board or view.board.name == editing.EDITED else None,
        roster=None if roster == shipped_roster() else roster,
    )
    return dataclasses.replace(matchup, conditions=conditions)
