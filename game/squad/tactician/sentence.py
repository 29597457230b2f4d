"""One sentence for a turn: what it does, and the largest reasons that can be put into words.

Features are estimates. So the turn is played on a copy of the battle, and a reason is given only if
it holds on the board that results.
"""

from collections.abc import Iterable, Sequence

from game.squad.maps import Maps, life
from game.squad.tactician.survey import Survey
from game.squad.tactician.turns import GUARD, OVERWATCH, Route, Turns
from game.tactics import Board, Tile, Unit, try_out

MOST_REASONS = 2
BLOWS = "damage", "wound", "focus", "disarm", "ward_damage"

Phrases = dict[tuple[str, bool], str]  # by feature, and whether the turn has more of it than usual


def sentence(survey: Survey, turns: Turns, turn: int, reasons: Sequence[tuple[str, bool]]) -> str:
    """`reasons` are keys of `Phrases`, the largest first."""
    route, tile = turns.routes[turns.route[turn]], turns.tile(turn)
    after = Maps(try_out(survey.view, *turns.commands(turn)).after)
    me = after.view.units[survey.me.id]
    phrases = _of_blows(survey, route, after)
    if me.alive and not after.view.over:
        phrases |= _of_danger(survey, turns, route, after, me) | _of_place(survey, route, after, me)
        if (next_unit := after.view.me).team is not me.team:
            phrases["reply", True] = f"expects a weaker reply from the {next_unit.kind.name}"
    said = list(dict.fromkeys(phrases[reason] for reason in reasons if phrases.get(reason)))
    why = ", and ".join(said[:MOST_REASONS])
    return f"{_deed(route, moves=tile != survey.me.tile)}{': ' if why else ''}{why}."


def _deed(route: Route, moves: bool) -> str:
    if route.target:
        times = {1: "", 2: " twice"}.get(route.attacks, f" {route.attacks} times")
        return f"Hits the {route.target.kind.name}{times}"
    if route.ending is GUARD:
        return "Moves to guard" if moves else "Guards"
    if route.ending is OVERWATCH:
        return "Moves and watches" if moves else "Watches from here"
    return "Moves" if moves else "Waits here"


def _of_blows(survey: Survey, route: Route, after: Maps) -> Phrases:
    if route.struck is None:
        return {}
    struck = after.view.units[route.struck.id]
    name, whose = ("it", "its") if route.struck is route.target else ("its guard", "its guard's")
    if not struck.alive:
        falls = "wins the battle" if after.view.winner is survey.me.team else f"fells {name}"
        phrases = _all(falls, True, *BLOWS, "kill", "win")
        return phrases | _all("ends its threat to an ally", True, "rescue")
    takes = f"takes {route.share:.0%} of {whose} life"
    phrases = _all(takes, True, *BLOWS)
    if sum(after.damage(ally, struck.tile) for ally in survey.allies) >= life(struck):
        phrases |= _all("allies are in reach to finish the job", True, "set_up", "set_up_soon")
    return phrases


def _of_danger(survey: Survey, turns: Turns, route: Route, after: Maps, me: Unit) -> Phrases:
    enemies = after.teams[me.team.other]
    threats = [enemy for enemy in enemies if after.damage(enemy, me.tile)]
    near = [enemy for enemy in enemies if survey.maps.attack_range(enemy) & turns.reach]
    phrases: Phrases = {("shot", False): "" if route.watcher else "draws no reaction shot"}
    if escaped := [enemy for enemy in near if enemy not in threats]:
        whose = f"the {escaped[0].kind.name}'s" if threats or len(escaped) == 1 else "every enemy's"
        safe = f"stays out of {whose} reach"
        phrases |= _all(safe, False, "threat", "sure_threat", "new_threat", "exposed", "at_risk")
    if threats and after.team_damage(me.team.other, me.tile) < life(me):
        phrases |= _all("can outlast all who reach it", False, "deadly", "surely_deadly")
    if me.watching:
        seen = [enemy for enemy in enemies if after.view.covers(me, enemy.tile)]
        if crossing := [e for e in threats if e.kind.range <= me.kind.range and e not in seen]:
            crosses = f"{_names(crossing)} must cross its sight to strike it"
            phrases |= _all(crosses, True, "crossing", "ambush", "stopped")
        phrases["pinned", True] = f"has {_names(seen)} in its sights" if seen else ""
        phrases["covering", True] = "covers a way to an ally"
    return phrases


def _of_place(survey: Survey, route: Route, after: Maps, me: Unit) -> Phrases:
    board, start, enemies = after.board, survey.me.tile, after.teams[me.team.other]
    theirs, ours = [enemy.tile for enemy in enemies], [ally.tile for ally in survey.allies]
    centre = [(board.width // 2 - x, board.height // 2 - y) for x in (0, 1) for y in (0, 1)]
    closer = _steps(board, start, theirs) - _steps(board, me.tile, theirs)
    targets = [enemy for enemy in enemies if after.damage(me, enemy.tile)]
    restored, saved = me.barrier - survey.me.barrier, me.points - me.kind.points
    inside, stays_inside = me.tile in survey.view.arena, board.bit[me.tile] & survey.next_arena
    facts = {
        ("barrier", True): (restored > 0, f"regains {restored} barrier"),
        ("carried", True): (saved > 0, f"saves {saved} action point{'s' * (saved > 1)}"),
        ("shields", True): (route.ending is GUARD, "shields the ward"),
        ("watched_over", True): (True, "an ally watches this tile"),
        ("outside", False): (inside, "keeps out of the fire"),
        ("burns_out", False): (inside, "keeps out of the fire"),
        ("outside_next", False): (stays_inside, "keeps out of the fire"),
        ("ward_in_reach", True): (any(e.is_ward for e in targets), "threatens their ward"),
        ("next_damage", True): (targets, "has a target for next turn"),
        ("far", False): (closer > 0, "closes in"),
        ("far", True): (closer < 0, "gains distance"),
        ("apart", False): (ours and _steps(board, me.tile, ours) <= 3, "keeps near an ally"),
        ("off_centre", False): (_gap(me.tile, centre) < _gap(start, centre), "nears the centre"),
    }
    return {key: words for key, (holds, words) in facts.items() if holds}


def _all(words: str, more: bool, *features: str) -> Phrases:
    return {(feature, more): words for feature in features}


def _names(units: Sequence[Unit]) -> str:
    return f"the {units[0].kind.name}" if len(units) == 1 else f"{len(units)} enemies"


def _gap(tile: Tile, others: Iterable[Tile]) -> int:
    return min(abs(x - tile[0]) + abs(y - tile[1]) for x, y in others)


def _steps(board: Board, tile: Tile, others: Iterable[Tile]) -> int:
    return sum(not wave & board.bit[tile] for wave in board.waves(board.region(others)))
