"""Acts out what the rules report. They answer at once; this takes the time that an eye needs."""

import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import replace

from game.tactics import BattleView, Plan, Tile, Unit
from game.tactics.commands import ArenaClosed, Died, Event, Guarding, Hit, Moved, Watching
from game.ui.core.kit import Point, theme
from game.ui.fighter.render import poses
from game.ui.tactics.board.effects import Effect, Trail, Words
from game.ui.tactics.board.figures import DRILLS, Stance, gear_of, wounded
from game.ui.tactics.board.grid import aside, between

# In ticks at normal speed, like TICKS.
STEP = 8
BREATH = 36
RELEASE = 0.65  # of the wind-up has passed when the blow is let go
HITSTOP = 0.35  # of the recoil, in which both figures stand still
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
TICKS = {Thinking: 30, Striking: 20, Hit: 18, Died: 26, Watching: 20, Guarding: 20, ArenaClosed: 45}


class Animation:
    """The acting out of a battle's events, one beat at a time."""

    def __init__(
        self, view: BattleView, play_sound: Callable[[str], None] = lambda name: None
    ) -> None:
        self.view = view  # as of the last commands that have been acted out in full
        self.units = list(view.units)  # as they look just now
        self.beat: Beat | None = None
        self.progress = 0.0  # through the beat, from 0 to 1
        self.effects: list[Effect] = []
        self.clock = 0
        self.facing = [self._towards_enemy(unit) for unit in view.units]  # 1 is to the right
        self._play_sound = play_sound
        self._beats: deque[Beat] = deque()
        self._after = view
        self._aside = self._aside_goal = [aside(unit, view.units) for unit in view.units]

    @property
    def idle(self) -> bool:
        return self.beat is None

    @property
    def ahead(self) -> Plan:
        """The steps and the blows that are still to come."""
        beats = [self.beat, *self._beats]
        here = self.units[self.view.active].tile
        if isinstance(move := self.beat, Moved):
            path = move.path[math.ceil(self.progress * (len(move.path) - 1)) :]
            beats[0] = Moved(move.unit, path)
            here = path[0]
        return Plan(self._after, tuple(b for b in beats if isinstance(b, Event)), start=here)

    @property
    def fighting(self) -> dict[int, Tile]:
        """The two units of the blow being shown, by id."""
        hit = self.beat.hit if isinstance(self.beat, Striking) else self.beat
        ids = (hit.attacker, hit.target) if isinstance(hit, Hit) else ()
        return {unit.id: unit.tile for unit in self.units if unit.id in ids}

    def play(self, plan: Plan, think: bool = False) -> None:
        self._after = plan.after
        if think:
            self._beats.append(Thinking())
        for event in plan.events:
            if isinstance(event, Hit) and event.attacker is not None:
                self._beats.append(Striking(event.attacker, event))
            if _ticks(event):
                self._beats.append(event)
        self._next_beat()

    def update(self, speed: float) -> None:
        self.clock += 1
        shifts = zip(self._aside, self._aside_goal, strict=True)
        self._aside = [now + min(0.02, max(-0.02, goal - now)) for now, goal in shifts]
        for effect in self.effects:
            effect.progress += min(speed, FASTEST_EFFECTS) / effect.ticks
        self.effects = [effect for effect in self.effects if effect.progress < 1]
        if self.beat is None:
            return
        before = self.progress
        self.progress = self.progress + speed / _ticks(self.beat)
        if self.progress >= 1:
            self._next_beat()
        elif isinstance(self.beat, Moved):
            path = self.beat.path
            step = int(self.progress * (len(self.beat.path) - 1))
            self._face(self.beat.unit, path[step + 1][0] - path[step][0])
            if step != int(before * (len(path) - 1)):
                self._play_sound("step")

    def fallen(self, unit: Unit) -> bool:
        return not unit.alive and not any(
            isinstance(beat, Died) and beat.unit == unit.id for beat in (self.beat, *self._beats)
        )

    def place(self, unit: Unit) -> Point:
        """Return where the unit is drawn, in tiles."""
        x, y = self._acted_place(unit)
        return x + self._aside[unit.id], y

    def _acted_place(self, unit: Unit) -> Point:
        lunge = 0.4 if unit.kind.range == 1 else -0.1  # a shot kicks back
        match self.beat:
            case Moved(unit=unit.id, path=path):
                step, share = divmod(self.progress * (len(path) - 1), 1)
                return between(path[int(step)], path[int(step) + 1], share)
            case Striking(attacker=unit.id, hit=hit):
                swing = self.progress**2 * (3.4 * self.progress - 2.4)  # back first, then forward
                return self._toward(unit, hit.target, lunge * swing)
            case Hit(attacker=unit.id, target=target):
                return self._toward(unit, target, lunge * (1 - self._recovered))
            case Hit(target=unit.id, attacker=int(attacker)):
                return self._toward(unit, attacker, -0.25 * (1 - self._recovered))
        return unit.tile

    def stance(self, unit: Unit) -> Stance:
        ready, aim, strike = DRILLS[gear_of(unit)]
        rest = ready.sunk(0.2, lean=26) if wounded(unit) else ready
        hurt = Stance(poses.HURT, ready.tilt + 40)
        lying = Stance(poses.LYING, -90)
        match self.beat:
            case Moved(unit=unit.id, path=path):
                return ready.walking(self.progress * (len(path) - 1))
            case Striking(attacker=unit.id):
                return strike if self.progress > RELEASE else ready.toward(aim, self.progress * 3)
            case Hit(attacker=unit.id):
                return strike.toward(ready, self._recovered)
            case Hit(target=unit.id):
                return hurt.toward(ready, self._recovered if unit.alive else 0)
            case Died(unit=unit.id):
                return hurt.toward(lying, 2 * self.progress**2)
        if not unit.alive:
            return lying
        if self.view.winner is unit.team:
            rest = Stance(poses.CHEER, 80)
        elif unit.watching:
            return aim
        return rest.sunk(0.03 * ((self.clock + 11 * unit.id) // BREATH % 2))

    @property
    def _recovered(self) -> float:
        return theme.ease((self.progress - HITSTOP) / (1 - HITSTOP))

    def _toward(self, unit: Unit, other: int, tiles: float) -> Point:
        goal = self.units[other].tile
        return between(unit.tile, goal, tiles / math.dist(unit.tile, goal))

    def _towards_enemy(self, unit: Unit) -> int:
        enemies = [enemy.tile for enemy in self.view.living(unit.team.other)]
        nearest = min(enemies, key=lambda tile: math.dist(tile, unit.tile), default=unit.tile)
        return -1 if nearest[0] < unit.tile[0] else 1

    def _face(self, unit: int, way: float) -> None:
        if way:
            self.facing[unit] = 1 if way > 0 else -1

    def _next_beat(self) -> None:
        self.progress = 0
        self.beat = self._beats.popleft() if self._beats else None
        match self.beat:
            case None:
                self.view = self._after
                self.units = list(self._after.units)
                for each in self.units:
                    self._face(each.id, self._towards_enemy(each) if each.alive else 0)
            case Moved(unit=unit, path=path):
                self.units[unit] = replace(self.units[unit], tile=path[-1])
            case Striking(attacker=attacker, hit=hit):
                self._strike(self.units[attacker], hit)
            case Hit() as hit:
                self._wound(self.units[hit.target], hit)
            case Died():
                self._play_sound("fall")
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
        self._aside_goal = [aside(each, self.units) for each in self.units]

    def _strike(self, attacker: Unit, hit: Hit) -> None:
        if hit.reaction:
            self.units[attacker.id] = replace(attacker, watching=False)
        across = self.place(self.units[hit.target])[0] - self.place(attacker)[0]
        self._face(attacker.id, across)
        self._face(hit.target, -across)
        self._play_sound("swing" if attacker.kind.range == 1 else "shot")

    def _wound(self, unit: Unit, hit: Hit) -> None:
        health = unit.health - hit.damage
        barrier = unit.barrier - hit.absorbed
        self.units[unit.id] = replace(unit, health=health, barrier=barrier)
        for effect in self.effects:  # earlier words make room for the new number
            if isinstance(effect, Words) and math.dist(effect.place, unit.tile) < 3:
                effect.progress = max(effect.progress, 0.7)
        total = hit.damage + hit.absorbed
        color = theme.AMBER if hit.damage else theme.CYAN  # the barrier took it all
        cause = "Ambush " if hit.reaction else "Burn " if hit.attacker is None else ""
        if hit.attacker is not None:
            self.effects.append(Trail(unit.tile, color, 26, attacker=self.units[hit.attacker]))
        self.effects.append(Effect(unit.tile, color, 20))
        self.effects.append(Words(unit.tile, color, 48, text=f"{cause}−{total}", size=0.55))
        self._play_sound("medium hit" if hit.damage * 3 > unit.kind.health else "light hit")

    def _announce(self, unit: Unit, text: str, color: theme.Color, sound: str) -> None:
        self.effects.append(Words(unit.tile, color, 48, text=text))
        self._play_sound(sound)


def _ticks(beat: Beat) -> int:
    """0 for an event with nothing to show."""
    if isinstance(beat, Moved):
        return STEP * (len(beat.path) - 1)
    return TICKS.get(type(beat), 0)
