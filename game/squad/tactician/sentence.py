"""One sentence for a turn: what happens in it, and the largest reason that is particular to it.

Features are estimates. So the turn is played on a copy of the battle, and a reason is given only if
it holds on the board that results, whatever the other units then do.
"""

from collections.abc import Iterable, Sequence

from game.squad.maps import Maps, life
from game.squad.story import happenings, is_hurt
from game.squad.tactician.survey import Survey
from game.squad.tactician.turns import GUARD, OVERWATCH, Route, Turns
from game.tactics import Board, Mode, Tile, Unit, try_out
from game.tactics.preview import threats

CLOSE_CALL = 0.7  # of its life: to outlast less is no news
NEAR = 3  # steps from an ally

Phrases = dict[tuple[str, bool], str]  # by feature, and whether the turn has more of it than usual


def describe(
    survey: Survey, turns: Turns, turn: int, reasons: Sequence[tuple[str, bool]]
) -> tuple[str, bool]:
    """Return the sentence, and whether the turn is worth one. `reasons` come largest first."""
    route = turns.routes[turns.route[turn]]
    tile = turns.tile(turn)
    played = try_out(survey.view, *turns.commands(turn))
    after = Maps(played.after)
    me = after.view.units[survey.me.id]
    phrases: Phrases = {}
    if played.hits and played.hits[-1].attacker == me.id:
        phrases |= _of_blows(survey, route, after)
    if not is_hurt(played) and not after.view.over:  # beside a wound, talk of safety would mislead
        phrases |= _of_danger(survey, turns, route, after, me) | _of_place(survey, route, after, me)
    why = next(filter(None, map(phrases.get, reasons)), "")
    deed = happenings(survey.view, played) or _quiet_deed(route, moves=tile != survey.me.tile)
    return f"{deed}: {why}." if why else f"{deed}.", bool(why or played.hits)


def _quiet_deed(route: Route, moves: bool) -> str:
    if route.ending is GUARD:
        return "Moves to guard" if moves else "Guards"
    if route.ending is OVERWATCH:
        return "Moves and watches" if moves else "Watches from here"
    return "Moves" if moves else "Waits here"


def _of_blows(survey: Survey, route: Route, after: Maps) -> Phrases:
    if route.struck is None:
        return {}
    struck = after.view.units[route.struck.id]
    if after.view.winner is survey.me.team:
        return _all(f"that wins it for {survey.me.team.name.title()}", True, "kill", "win")
    if not struck.alive:
        spared = [ally for ally in survey.allies if survey.maps.damage(route.struck, ally.tile)]
        return {("rescue", True): f"it was a threat to {_names(spared)}" if spared else ""}
    finishers = [ally for ally in survey.allies if after.damage(ally, struck.tile)]
    if sum(after.damage(ally, struck.tile) for ally in finishers) >= life(struck):
        return _all(f"{_names(finishers)} can now finish it", True, "set_up", "set_up_soon")
    return {}


def _of_danger(survey: Survey, turns: Turns, route: Route, after: Maps, me: Unit) -> Phrases:
    view = after.view
    before = set(threats(survey.view, survey.me.tile))
    now = threats(view, me.tile, me)
    before |= {route.struck.id} if route.struck else set()
    phrases: Phrases = {}
    watchers = [e for e in survey.enemies if e.watching and turns.sight(e) & turns.reach]
    if watchers and not route.watcher and me.tile != survey.me.tile:
        phrases["shot", False] = f"avoids the watch of {_names(watchers)}"
    if not (me.guarding and view.mode is Mode.ESCORT):  # or it takes its ward's blows too
        if escaped := [
            view.units[i] for i in sorted(before) if i not in now and view.units[i].alive
        ]:
            safe = f"ends out of reach of {_names(escaped)}"
            phrases |= _all(safe, False, "threat", "sure_threat", "exposed", "at_risk", "deadly")
        if CLOSE_CALL <= sum(now.values()) / (me.health + me.barrier) < 1:
            outlasts = f"can outlast the blows of {_names([view.units[i] for i in now])}"
            phrases |= _all(outlasts, False, "surely_deadly")
    if me.watching:
        seen = [enemy for enemy in view.living(me.team.other) if view.covers(me, enemy.tile)]
        near = (view.units[i] for i in now)
        if crossing := [e for e in near if e.kind.range <= me.kind.range and e not in seen]:
            crosses = f"{_names(crossing)} must cross its sight to strike it"
            phrases |= _all(crosses, True, "crossing", "ambush", "stopped")
        phrases["pinned", True] = f"has {_names(seen)} in its sights" if seen else ""
    return phrases


def _of_place(survey: Survey, route: Route, after: Maps, me: Unit) -> Phrases:
    """Return phrases for what this turn has changed about the unit's place."""
    board = after.board
    was = survey.me
    enemies = after.teams[me.team.other]
    nearest = min(enemies, key=lambda enemy: _steps(board, me.tile, [enemy]))
    backs_off = _steps(board, me.tile, [nearest]) > _steps(board, was.tile, [nearest])
    targets = [enemy for enemy in enemies if after.damage(me, enemy.tile)]
    lined_up = [enemy for enemy in targets if not survey.maps.damage(was, enemy.tile)]
    joined = [
        ally
        for ally in survey.allies
        if _steps(board, me.tile, [ally]) <= NEAR < _steps(board, was.tile, survey.allies)
    ]
    cover = [a for a in survey.allies if a.watching and after.view.covers(a, me.tile)]
    restored = me.barrier - was.barrier
    gets_in = bool(board.bit[me.tile] & survey.next_arena) > bool(
        board.bit[was.tile] & survey.next_arena
    )
    facts = {
        ("barrier", True): (restored > 0, f"regains {restored} barrier"),
        ("shields", True): (route.ending is GUARD, "shields the ward"),
        ("watched_over", True): (cover, f"under the watch of {_names(cover)}"),
        ("outside", False): (gets_in, "gets away from the fire"),
        ("outside_next", False): (gets_in, "gets away from the fire"),
        ("ward_in_reach", True): (any(e.is_ward for e in targets), "threatens their ward"),
        ("next_damage", True): (lined_up, f"brings {_names(lined_up)} within its reach"),
        ("far", True): (backs_off, f"backs away from {nearest.name}"),
        ("apart", False): (joined, f"joins {_names(joined)}"),
    }
    return {key: words for key, (holds, words) in facts.items() if holds}


def _all(words: str, more: bool, *features: str) -> Phrases:
    return {(feature, more): words for feature in features}


def _names(units: Sequence[Unit]) -> str:
    if len(units) > 2:
        return f"{len(units)} {units[0].team.name.title()} units"
    return " and ".join(unit.name for unit in units)


def _steps(board: Board, tile: Tile, units: Iterable[Unit]) -> int:
    """Count the steps from the tile to the nearest of the units."""
    waves = board.waves(board.region(unit.tile for unit in units))
    return sum(not wave & board.bit[tile] for wave in waves)
