"""A battle so far, turn by turn: its blows, and how the chance of winning moved."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from game.ai.controller import Explanation, explanation_of
from game.squad import shipped_tactician
from game.squad.layers.explain import Reasons
from game.squad.story import happenings
from game.squad.tactician.brain import Tactician
from game.squad.tactician.rating import TurnReasons
from game.tactics import BattleRunner, BattleView, Plan, Preview, Team, Unit
from game.tactics.commands import Guarding, Watching
from game.tactics.preview import try_out


class LoggedAttack(NamedTuple):
    """All that one unit did to another in one turn."""

    attacker: Unit | None  # None for the closing arena
    target: Unit
    reaction: bool
    damage: int  # to health and barrier
    fatal: bool


@dataclass
class Turn:
    """One unit's turn: where it began, each command's result, and the squad's reason."""

    start: BattleView
    steps: list[Preview] = field(default_factory=list)  # one for each command
    why: Explanation | None = None

    @cached_property
    def chance(self) -> float:
        """Blue's chance as the turn begins. All battles have one judge, so that figures compare."""
        return shipped_tactician().chance(self.start)

    @cached_property
    def outcomes(self) -> tuple[float, float]:
        """The team's chance after the tactician's choice, and after what was really done."""
        judge = shipped_tactician()
        best = try_out(self.start, *Tactician(judge).plan_turn(self.start)).after
        could = judge.chance(best)
        did = judge.chance(self.end)
        return (could, did) if self.start.me.team is Team.BLUE else (1 - could, 1 - did)

    @property
    def cost(self) -> float:
        could, did = self.outcomes
        return could - did

    @property
    def views(self) -> list[BattleView]:
        return [self.start, *(step.after for step in self.steps)]

    @property
    def end(self) -> BattleView:
        return self.views[-1]

    @property
    def plan(self) -> Plan:
        """All of its steps as one."""
        events = tuple(event for step in self.steps for event in step.events)
        return Plan(self.end, events, start=self.start.me.tile)

    @property
    def summary(self) -> str:
        """The turn in a few words, such as "moves and hits the Mage"."""
        plan = self.plan
        kinds = set(map(type, plan.events))
        own = (blow for blow in self.blows() if blow.attacker and not blow.reaction)
        deeds = ["moves"] if plan.path else []
        deeds += [f"{'fells' if b.fatal else 'hits'} the {b.target.kind.name}" for b in own]
        if Watching in kinds:
            deeds.append("watches")
        if Guarding in kinds:
            deeds.append("guards")
        if any(hit.reaction for hit in plan.hits):
            deeds.append("is ambushed")
        return " and ".join(deeds) or "waits"

    @property
    def sentence(self) -> str:
        """The whole turn in words, with its unit as the subject, whoever commanded it."""
        if self.why and isinstance(self.why.detail, Reasons | TurnReasons):
            words = self.why.summary  # these begin with what happened
        else:
            words = f"{happenings(self.start, self.plan) or self.summary}."
            if self.why:
                words += f" Its squad says: {self.why.summary}"
        return f"{self.start.me.name} {words[:1].lower()}{words[1:]}"

    def blows(self) -> Iterator[LoggedAttack]:
        totals: Counter[tuple[int | None, int, bool]] = Counter()
        last = {}  # by target: only the last to strike it can have felled it
        for hit in self.plan.hits:
            last[hit.target] = key = hit.attacker, hit.target, hit.reaction
            totals[key] += hit.damage + hit.absorbed
        units = self.end.units
        for key, damage in totals.items():
            attacker, target, reaction = key
            fatal = not units[target].alive and last[target] == key
            by = None if attacker is None else units[attacker]
            yield LoggedAttack(by, units[target], reaction, damage, fatal)


class Swing(NamedTuple):
    """A team's chance after the tactician's choice for one of its turns, and after its own."""

    turn: Turn
    before: float
    after: float


class BattleLog:
    """The turns of one battle so far."""

    def __init__(self, start: BattleView) -> None:
        self.turns = [Turn(start)]  # once the battle is over, the last begins with its final view

    @property
    def blows(self) -> list[LoggedAttack]:
        return [blow for turn in self.turns for blow in turn.blows()]

    @property
    def before_move(self) -> BattleView | None:
        """What an undo goes back to. A move can be taken back in its turn, and a blow cannot."""
        turn = self.turns[-1]
        return turn.views[-2] if turn.steps and turn.steps[-1].path else None

    def add(self, *steps: Preview) -> None:
        """Add steps to the latest turn, and begin the next turn if they end it."""
        turn = self.turns[-1]
        turn.steps += steps
        if steps and (turn.end.over or turn.end.turn != turn.start.turn):
            self.turns.append(Turn(turn.end))

    def rewind(self, view: BattleView) -> None:
        """Go back to an earlier view, or over to an edited one."""
        turn = next((turn for turn in self.turns if turn.start.turn == view.turn), Turn(view))
        views = turn.views
        turn = Turn(turn.start, turn.steps[: views.index(view)]) if view in views else Turn(view)
        self.turns = [*(each for each in self.turns if each.start.turn < view.turn), turn]

    def turning_points(self, teams: list[Team], count: int = 3) -> list[Swing]:
        """Return the teams' turns that cost most against the tactician's choice, worst first.

        If none cost anything, it is just one of them.
        """
        own = [turn for turn in self.turns[:-1] if turn.start.me.team in teams]
        ranked = sorted(own, key=lambda turn: -turn.cost)
        costly = [turn for turn in ranked[:count] if turn.cost > 0] or ranked[:1]
        return [Swing(turn, *turn.outcomes) for turn in costly]


def play_out(runner: BattleRunner, until_blow: bool = False) -> BattleLog:
    """Play the battle with nobody watching, and return its log."""
    log = BattleLog(runner.view)
    while not (runner.view.over or (until_blow and log.blows)):
        log.add(_step(runner))
    return log


def take_turn(runner: BattleRunner, commands: float = math.inf) -> Turn:
    """Play the rest of the active unit's turn, or only so many commands.

    The turn keeps the reason for its first command.
    """
    view = runner.view
    turn = Turn(view, [_step(runner)], explanation_of(runner.squads[view.me.team]))
    while runner.view.turn == view.turn and not runner.view.over and len(turn.steps) < commands:
        turn.steps.append(_step(runner))
    return turn


def _step(runner: BattleRunner) -> Preview:
    events = tuple(runner.step())
    return Preview(runner.view, events)
