"""Acts out what the rules report. They answer at once; this takes the time that an eye needs."""

import math
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from msgspec.structs import replace

from game.tactics import BattleView, Unit
from game.tactics.commands import ArenaClosed, Died, Event, Guarding, Hit, Moved, Watching
from game.ui.core.kit import Point, theme
from game.ui.tactics.board.effects import Blast, Effect, Sparks, Sweep, Words
from game.ui.tactics.board.grid import between
from game.ui.tactics.board.tokens import sign_of
from game.ui.tactics.style import TEAM_COLORS

# In ticks, at normal speed.
STEP, WIND_UP, RECOIL, FALL, STANCE, CLOSING, THINK = 7, 11, 15, 24, 20, 45, 34
FASTEST_EFFECTS = 2.5  # however fast the battle runs, a number stays long enough to be seen


@dataclass(frozen=True)
class Thinking:
    """The pause in which a decision is shown before it is carried out."""


@dataclass(frozen=True)
class Striking:
    """The blow or the shot on its way. The `Hit` itself follows."""

    attacker: int
    hit: Hit


Beat = Event | Thinking | Striking


class Animation:
    def __init__(
        self, view: BattleView, play_sound: Callable[[str], None] = lambda name: None
    ) -> None:
        self.view = view  # as of the last command that has been acted out in full
        self.units = list(view.units)  # as they look just now
        self.beat: Beat | None = None
        self.progress = 0.0  # through the beat, from 0 to 1
        self.effects: list[Effect] = []
        self.clock = 0.0
        self._play_sound = play_sound
        self._beats: deque[Beat] = deque()
        self._after = view

    @property
    def idle(self) -> bool:
        return self.beat is None

    def play(self, events: Iterable[Event], after: BattleView, think: bool = False) -> None:
        self._after = after
        if think:
            self._beats.append(Thinking())
        for event in events:
            if isinstance(event, Hit) and event.attacker is not None:
                self._beats.append(Striking(event.attacker, event))
            if _ticks(event):
                self._beats.append(event)
        self._next_beat()

    def update(self, speed: float) -> None:
        self.clock += 1
        for effect in self.effects:
            effect.progress += min(speed, FASTEST_EFFECTS) / effect.ticks
        self.effects = [effect for effect in self.effects if effect.progress < 1]
        if self.beat is None:
            return
        before, self.progress = self.progress, self.progress + speed / _ticks(self.beat)
        if isinstance(self.beat, Moved):
            steps = len(self.beat.path) - 1
            if int(before * steps) != int(self.progress * steps):
                self._play_sound("step")
        if self.progress >= 1:
            self._next_beat()

    def place(self, unit: Unit) -> Point:
        """Where the unit is, in tiles."""
        match self.beat:
            case Moved(unit=unit.id, path=path):
                step, share = divmod(self.progress * (len(path) - 1), 1)
                x, y = between(path[int(step)], path[int(step) + 1], share)
                return x, y - 0.12 * math.sin(math.pi * share)
            case Striking(attacker=unit.id, hit=hit):
                swing = self.progress**2 * (3.4 * self.progress - 2.4)  # back first, then forward
                return self._lunge(unit, hit, swing)
            case Hit(attacker=unit.id) as hit:
                return self._lunge(unit, hit, 1 - theme.ease(self.progress))
            case Hit(target=unit.id, attacker=int(attacker)):
                knock = -0.22 * (1 - theme.ease(self.progress))
                return _toward(unit.tile, self.units[attacker].tile, knock)
        return unit.tile

    def _lunge(self, unit: Unit, hit: Hit, swing: float) -> Point:
        reach = 0.5 if unit.kind.range == 1 else -0.12  # a shot kicks back
        return _toward(unit.tile, self.units[hit.target].tile, reach * swing)

    def _next_beat(self) -> None:
        self.progress = 0
        self.beat = self._beats.popleft() if self._beats else None
        match self.beat:
            case None:
                self.view, self.units = self._after, list(self._after.units)
            case Moved(unit=unit, path=path):
                self.units[unit] = replace(self.units[unit], tile=path[-1])
            case Striking(attacker=attacker, hit=hit):
                self._strike(self.units[attacker], hit)
            case Hit() as hit:
                self._wound(self.units[hit.target], hit)
            case Died(unit=unit):
                self._fall(self.units[unit])
            case Watching(unit=unit):
                self.units[unit] = replace(self.units[unit], watching=True)
                self._announce(self.units[unit], "Overwatch", theme.GREEN, "overwatch")
            case Guarding(unit=unit, restored=restored):
                guard = self.units[unit]
                self.units[unit] = replace(guard, barrier=guard.barrier + restored, guarding=True)
                words = f"Guard +{restored}" if restored else "Guard"
                self._announce(guard, words, theme.CYAN, "guard")
            case ArenaClosed(arena=arena):
                self.view = replace(self.view, arena=arena)
                middle = (arena.left + arena.right) / 2, 1.5
                self.effects.append(Words(middle, theme.AMBER, 90, text="The arena closes in"))
                self._play_sound("arena")

    def _strike(self, attacker: Unit, hit: Hit) -> None:
        if hit.reaction:
            self.units[attacker.id] = replace(attacker, watching=False)
            self.effects.append(Effect(attacker.tile, theme.GREEN, 22))
        self._play_sound("swing" if attacker.kind.range == 1 else "shot")

    def _wound(self, unit: Unit, hit: Hit) -> None:
        health, barrier = unit.health - hit.damage, unit.barrier - hit.absorbed
        self.units[unit.id] = replace(unit, health=health, barrier=barrier)
        for effect in self.effects:  # earlier words make room for the new number
            if isinstance(effect, Words) and math.dist(effect.place, unit.tile) < 3:
                effect.progress = max(effect.progress, 0.7)
        total = hit.damage + hit.absorbed
        color = theme.TEXT if hit.damage else theme.CYAN  # the barrier took it all
        cause = "Ambush " if hit.reaction else "Burn " if hit.attacker is None else ""
        if hit.attacker is not None:
            self.effects.append(_impact(self.units[hit.attacker], unit))
        self.effects.append(Sparks(unit.tile, theme.AMBER if hit.damage else theme.CYAN, 18))
        self.effects.append(Words(unit.tile, color, 48, text=f"{cause}−{total}", large=True))
        self._play_sound("medium hit" if hit.damage * 3 > unit.kind.health else "light hit")

    def _fall(self, unit: Unit) -> None:
        color = TEAM_COLORS[unit.team]
        self.effects += [Sparks(unit.tile, color, 36, count=20), Effect(unit.tile, color, 30)]
        self._play_sound("fall")

    def _announce(self, unit: Unit, text: str, color: theme.Color, sound: str) -> None:
        self.effects += [Effect(unit.tile, color, 26), Words(unit.tile, color, 48, text=text)]
        self._play_sound(sound)


def _impact(attacker: Unit, target: Unit) -> Effect:
    color = theme.mix(TEAM_COLORS[attacker.team], theme.WHITE, 0.6)
    (x, y), (to_x, to_y) = attacker.tile, target.tile
    heading = math.degrees(math.atan2(to_y - y, to_x - x))
    if attacker.kind.range == 1:
        return Sweep(target.tile, color, 20, heading=heading, cuts=sign_of(attacker) != "shield")
    return (
        Blast(target.tile, color, 24)
        if sign_of(attacker) == "star"
        else Effect(target.tile, color, 12)
    )


def _ticks(beat: Beat) -> int:
    """0 for an event with nothing to show."""
    if isinstance(beat, Moved):
        return STEP * (len(beat.path) - 1)
    return _TICKS.get(type(beat), 0)


_TICKS: dict[type, int] = {
    Thinking: THINK,
    Striking: WIND_UP,
    Hit: RECOIL,
    Died: FALL,
    Watching: STANCE,
    Guarding: STANCE,
    ArenaClosed: CLOSING,
}


def _toward(start: Point, goal: Point, tiles: float) -> Point:
    return between(start, goal, tiles / math.dist(start, goal))
