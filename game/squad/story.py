"""What happened in a turn, in words: every ambush, hit, burn and death, in the order it came."""

from collections.abc import Sequence

from game.tactics import BattleView, Preview
from game.tactics.commands import Hit


def happenings(start: BattleView, turn: Preview) -> str:
    """Tell the turn's blows with its unit as the subject. A turn without any gives no words."""
    phrases = []
    hits = turn.hits
    for group in _runs(hits):
        last = group[-1]
        is_last_on_target = last is [hit for hit in hits if hit.target == last.target][-1]
        health = turn.after.units[last.target].health
        fatal = is_last_on_target and not health
        if last.attacker is None:
            phrases.append("dies in the fire" if fatal else f"loses {last.damage} to the fire")
        elif last.reaction:
            phrases.append(_ambush(start, group, fatal))
        else:
            phrases.append(_blow(start.units[last.target].name, group, health))
    return capitalised(", then ".join(phrases))


def is_hurt(turn: Preview) -> bool:
    """Say whether the unit whose turn it was met an ambush or the fire."""
    return any(hit.reaction or hit.attacker is None for hit in turn.hits)


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def _runs(hits: Sequence[Hit]) -> list[list[Hit]]:
    """Group hits that follow each other and are told as one."""
    runs: list[list[Hit]] = []
    previous = None
    for hit in hits:
        kind = hit.target, hit.reaction, hit.attacker is None
        if kind != previous:
            runs.append([])
        runs[-1].append(hit)
        previous = kind
    return runs


def _ambush(start: BattleView, shots: Sequence[Hit], fatal: bool) -> str:
    shooters = [start.units[shot.attacker].name for shot in shots if shot.attacker is not None]
    names = " and ".join(shooters)
    if fatal:
        return f"dies in an ambush by {names}"
    return f"loses {sum(shot.damage + shot.absorbed for shot in shots)} to an ambush by {names}"


def _blow(target: str, hits: Sequence[Hit], health: int) -> str:
    if not health:
        return f"fells {target}"
    times = {1: "", 2: " twice"}.get(len(hits), f" {len(hits)} times")
    if any(hit.damage for hit in hits):
        return f"hits {target}{times}, down to {health} health"
    return f"hits {target}'s barrier{times}"
