"""A person's turn: presses become commands for their `Controller`."""

import functools

from game.input.players import Players
from game.squad import Maps
from game.squad.tactician.rating import TurnReasons
from game.tactics import CARRY_OVER, BattleView, Plan, Tile, Unit, plan_for, try_out
from game.tactics.commands import Command, EndTurn, Guard, Overwatch
from game.tactics.preview import threats
from game.ui.core import App, ask
from game.ui.core.kit import Key
from game.ui.tactics.board import BattleSeries, Grid
from game.ui.tactics.style import sentence


class Cursor:
    """The tile that the player points at, with the mouse or the keys."""

    KEY = Key("tactics.up tactics.left tactics.down tactics.right", "point")

    def __init__(self, players: Players) -> None:
        self.tile: Tile | None = None
        self.by_keys = False  # rather than by the mouse
        self._players = players
        self._grip = 0.0  # a drag that begins on a head or a wall goes by the ground below it

    def unit(self, view: BattleView) -> Unit | None:
        return view.unit_at(self.tile) if self.tile else None

    def update(self, grid: Grid, view: BattleView, can_leave: bool) -> bool:
        """Follow the mouse and the keys, and say whether the board was clicked.

        With `can_leave`, going off the board puts the cursor away.
        """
        player = self._players.anyone
        pointer = self._players.state.pointer
        under = self.tile
        x, y = pointer.position
        if pointer.clicked or (pointer.moved and not pointer.held):
            under = grid.pick((x, y), view.units)
            self._grip = grid.center(under)[1] - y if under else 0
        elif pointer.moved:
            under = grid.tile_at((x, y + self._grip))
        if (pointer.moved or pointer.clicked) and (under or can_leave):
            self.tile = under
            self.by_keys = False
        dx = player.step("tactics.left", "tactics.right")
        dy = player.step("tactics.up", "tactics.down")
        if dx or dy:
            self.by_keys = True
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
    """A person's way of giving orders: the tile aimed at, the plan for it and its dangers."""

    def __init__(self, app: App, series: BattleSeries) -> None:
        self.view = series.display.view  # that all below is about
        self.tile: Tile | None = None  # the one aimed at
        self.plan: Plan | None = None  # for that tile
        self.stand = self.view.me.tile  # where the unit would then be
        self.threats: dict[Unit, int] = {}  # what each enemy could take from it there
        self.targets: list[Tile] = []  # of the enemies that it can attack in this turn
        self.hint: TurnReasons | None = None  # until the board changes
        self.hinted_on: Tile | None = None
        self._app = app
        self._series = series

    def aim(self, tile: Tile | None) -> None:
        view = self._series.display.view
        if (view, tile) == (self.view, self.tile):
            return
        self.hint = self.hint if view is self.view else None
        self.view = view
        self.tile = tile
        self.targets = [e.tile for e in view.enemies if Maps(view).damage(view.me, e.tile)]
        self.plan = plan_for(view, tile) if tile and tile != view.me.tile else None
        after = self.plan.after if self.plan else view
        me = after.units[view.active]
        self.stand = tile if tile and tile in view.board.bit and not view.unit_at(tile) else me.tile
        self.threats = {after.units[e]: most for e, most in threats(after, self.stand, me).items()}

    def refusal(self, plan: Plan) -> str:
        """Say why the order is refused, leaving out tile numbers, which the board lacks."""
        return sentence((plan.refusal or "").replace(str(self.tile), "that tile"))

    def keys(self) -> list[Key]:
        """Return the keys for orders. They do nothing while the unit is carrying one out."""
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
        waiting = self._series.display.waiting
        return keys if waiting else [key._replace(do=lambda: None) for key in keys]

    def confirm(self) -> None:
        if self.plan:
            self._give(self.plan)
        else:
            self._offer_endings()

    def _end_turn(self, ending: Command) -> None:
        self._give(try_out(self.view, ending))

    def _give(self, plan: Plan) -> None:
        if plan.refusal:
            self._refuse(self.refusal(plan))
        elif person := self._series.display.person:
            person.commands.extend(plan.commands)
            self._app.notices.toast_text = ""  # an earlier refusal no longer holds

    def _take_hint(self) -> None:
        """Asked once it is shown, and asked again it is played."""
        if self.hint:
            self._give(try_out(self.view, *self.hint.commands))
        else:
            self.hint = self._series.matchup.advice(self.view)
            self.hinted_on = self.tile
            self._app.sound.play("reveal")

    def _undo(self) -> None:
        if before := self._series.display.log.before_move:
            self._series.display.rewind(before)
            self._app.sound.play("menu back")
        else:
            self._refuse("There is no move to undo.")

    def _offer_endings(self) -> None:
        view = self.view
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
        self._app.notices.toast(reason)
