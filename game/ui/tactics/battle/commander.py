"""A person's turn: presses become commands for their `Controller`."""

import functools

from game.battles.matchup import Matchup
from game.input.players import Players
from game.squad import Maps
from game.squad.tactician.rating import TurnReasons
from game.tactics import (
    CARRY_OVER,
    Command,
    EndTurn,
    Guard,
    Overwatch,
    Plan,
    Tile,
    Unit,
    plan_for,
    try_out,
)
from game.tactics.view import BattleView
from game.ui.core import App, ask
from game.ui.core.kit import Key
from game.ui.tactics.board import Grid
from game.ui.tactics.board.display import BattleDisplay
from game.ui.tactics.style import sentence


class Cursor:
    KEY = Key("tactics.up tactics.left tactics.down tactics.right", "point")

    def __init__(self, players: Players) -> None:
        self.tile: Tile | None = None
        self._players = players
        self._grip = 0.0  # a drag that begins on a head or a wall goes by the ground below it

    def unit(self, view: BattleView) -> Unit | None:
        return view.unit_at(self.tile) if self.tile else None

    def update(self, grid: Grid, view: BattleView, can_leave: bool) -> bool:
        """Returns whether the board was clicked. With `can_leave`, going off it puts this away."""
        player, pointer = self._players.anyone, self._players.state.pointer
        under, (x, y) = self.tile, pointer.position
        if pointer.clicked or (pointer.moved and not pointer.held):
            under = grid.pick((x, y), view.units)
            self._grip = grid.center(under)[1] - y if under else 0
        elif pointer.moved:
            under = grid.tile_at((x, y + self._grip))
        if (pointer.moved or pointer.clicked) and (under or can_leave):
            self.tile = under
        dx = player.step("tactics.left", "tactics.right")
        dy = player.step("tactics.up", "tactics.down")
        if dx or dy:
            wanted = (self.tile[0] + dx, self.tile[1] + dy) if self.tile else view.me.tile
            if grid.tile_at(grid.center(wanted)):
                self.tile = wanted
            elif can_leave:
                self.tile = None
        return pointer.clicked and under is not None


ENDINGS: dict[str, tuple[str, Command]] = {
    "orders.overwatch": ("Overwatch", Overwatch()),
    "orders.guard": ("Guard", Guard()),
    "orders.end_turn": ("End turn", EndTurn()),
}


class Commander:
    def __init__(self, app: App, matchup: Matchup, display: BattleDisplay) -> None:
        self.tile: Tile | None = None  # the one aimed at
        self.plan: Plan | None = None  # for that tile
        self.hint: TurnReasons | None = None  # until the board changes
        self.targets: list[Tile] = []  # of the enemies that it can attack in this turn
        self._hinted_on: Tile | None = None
        self._app = app
        self._matchup = matchup
        self._display = display
        self._planned_on: BattleView | None = None

    @property
    def hint_words(self) -> str:
        """They give way to the preview of another tile."""
        return (
            self.hint.sentence
            if self.hint and (self.tile == self._hinted_on or not self.plan)
            else ""
        )

    def aim(self, tile: Tile | None) -> None:
        view = self._display.view
        if self.hint and self.hint.view is not view:
            self.hint = None
        if view is not self._planned_on:
            self.targets = [e.tile for e in view.enemies if Maps(view).damage(view.me, e.tile)]
        if view is not self._planned_on or tile != self.tile:
            self._planned_on, self.tile = view, tile
            self.plan = plan_for(view, tile) if tile and tile != view.me.tile else None

    def keys(self) -> list[Key]:
        """They do nothing while the unit is still carrying out an order."""
        endings = (
            Key(action, label.lower(), functools.partial(self._end_turn, command))
            for action, (label, command) in ENDINGS.items()
        )
        keys = [
            Key("orders.confirm", "move or attack", self.confirm),
            *endings,
            Key("orders.undo", "undo", self._undo, right_click=True),
            Key("orders.hint", "do that" if self.hint else "hint", self._take_hint),
        ]
        # On a pad these share buttons with the battle's own keys, which must not get them either.
        return keys if self._display.waiting else [key._replace(do=lambda: None) for key in keys]

    def confirm(self) -> None:
        if self.plan:
            self._give(self.plan)
        else:
            self._offer_endings()

    def _end_turn(self, ending: Command) -> None:
        self._give(try_out(self._display.view, ending))

    def _give(self, plan: Plan) -> None:
        person = self._display.person
        if plan.refusal or person is None:
            self._refuse(plan.refusal or "it is not your turn")
            return
        person.commands.extend(plan.commands)

    def _take_hint(self) -> None:
        """Asked once it is shown, and asked again it is played."""
        view = self._display.view
        if self.hint:
            self._give(try_out(view, *self.hint.commands))
        else:
            self.hint, self._hinted_on = self._matchup.advice(view), self.tile
            self._app.sound.play("reveal")

    def _undo(self) -> None:
        if (person := self._display.person) and person.can_undo(self._display.view):
            self._display.rewind(person.before_moves.pop())
            self._app.sound.play("menu back")
        else:
            self._refuse("there is no move to undo")

    def _offer_endings(self) -> None:
        view = self._display.view
        plans = {label: try_out(view, command) for label, command in reversed(ENDINGS.values())}
        answers = [
            (label, functools.partial(self._give, plan))
            for label, plan in plans.items()
            if not plan.refusal
        ]
        text = (
            f"End turn keeps {min(view.me.points, CARRY_OVER)} points for later. "
            f"Overwatch deals {view.me.kind.reaction} to the first enemy to step into range. "
            f"Guard, beside an ally, puts the barrier back to {view.me.kind.barrier}"
            + (" and shields a ward." if any(ally.is_ward for ally in view.allies) else ".")
        )
        ask(self._app, f"End {view.me.name}'s turn?", text, *answers, ("Not yet", None))

    def _refuse(self, reason: str) -> None:
        self._app.sound.play("refuse")
        self._app.notices.toast(sentence(reason))
