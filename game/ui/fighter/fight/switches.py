"""The switches that a speaker can flip on a ghost: its model, and the classic one's tweaks."""

import dataclasses
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.fights.fight import MatchRunner
from game.ghost.live import LiveGhost
from game.ghost.player import GhostPlayer, ModelName
from game.ui.core.app import App
from game.ui.core.kit.hints import Key
from game.ui.core.kit.menu import Item
from game.ui.fighter.fight.brain_panel import BrainPanel


class Switch(NamedTuple):
    field: str  # of Tweaks; also the action in the fight map
    name: str
    when_on: str
    when_off: str

    def flip(self, ghost: GhostPlayer) -> str:
        """Returns what to watch for."""
        on = not getattr(ghost.tweaks, self.field)
        ghost.set_tweaks(dataclasses.replace(ghost.tweaks, **{self.field: on}))
        ghost.use("classic")
        return f"{self.name} {'on: ' + self.when_on if on else 'off: ' + self.when_off}"


SWITCHES = (
    Switch(
        "attack_stretch",
        "Attack stretch",
        "each attack also counts for the next six states",
        "watch it grow reluctant to attack",
    ),
    Switch(
        "attack_toward",
        "Attack toward",
        "every attack is turned toward the opponent",
        "watch it swing the wrong way",
    ),
    Switch(
        "behind",
        "Behind as a range",
        "it can tell front from back, but knows fewer situations",
        "distances have no sign",
    ),
    Switch(
        "memory_bits",
        "Memory bits",
        "it knows that it just jumped or landed, but knows fewer situations",
        "the article's 26 bits",
    ),
)


class GhostSwitches:
    """They act on the ghost whose brain is on show, or else on the one at the right."""

    def __init__(
        self, app: App, runner: MatchRunner, brain: Callable[[], BrainPanel | None]
    ) -> None:
        self._app, self._brain = app, brain
        self._ghosts = [who.ghost for who in reversed(runner.contestants) if who.ghost]
        self._live = [who.live for who in runner.contestants if who.live]
        for ghost in self._ghosts:
            ghost.prepare_to_switch()

    def keys(self) -> list[Key]:
        if not self._ghosts:
            return []
        model = Key("fight.model", self._other_model * self._ghost.has_recall, self._swap_model)
        return [model, *(Key(f"fight.{s.field}", do=partial(self._flip, s)) for s in SWITCHES)]

    def items(self) -> list[Item]:
        if not self._ghosts:
            return []
        model = self._ghost.model_name
        items = [Item("Ghost model", value=model, adjust=lambda _: self._swap_model())]
        for live in (live for live in self._live if live.model_name == "recall"):
            mode = "Even" if live.even else "Mirror"
            items.append(Item("Ghost plays", value=mode, adjust=partial(_swap_mode, live)))
        for switch in SWITCHES if model == "classic" else ():
            value = "on" if getattr(self._ghost.tweaks, switch.field) else "off"
            items.append(Item(switch.name, partial(self._flip, switch), value))
        return items

    @property
    def _ghost(self) -> GhostPlayer:
        brain = self._brain()
        return (brain and brain.who.ghost) or self._ghosts[0]

    @property
    def _other_model(self) -> ModelName:
        return "classic" if self._ghost.model_name == "recall" else "recall"

    def _swap_model(self) -> None:
        self._ghost.use(self._other_model)
        if not self._ghost.has_recall:
            why = "An imported ghost has no recordings to recall: it is always classic."
            self._app.notices.toast(why)
        self._ask_again()

    def _flip(self, switch: Switch) -> None:
        self._app.notices.toast(switch.flip(self._ghost))
        self._ask_again()

    def _ask_again(self) -> None:
        if brain := self._brain():
            brain.ask()


def _swap_mode(live: LiveGhost, _step: int) -> None:
    live.even = not live.even
