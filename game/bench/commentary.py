"""Whether what is said of a battle is varied, kept to, and points at the right turn."""

import re
from collections import Counter
from random import Random

from game.battles.log import Turn, play_out
from game.bench.driver import share_of, spread
from game.report import Report
from game.squad.files import shipped_tactician
from game.squad.tactician.brain import Tactician
from game.squad.tactician.rating import THINKER, Planner, RatedTurns, TurnReasons, TurnSquad
from game.tactics import BattleRunner, Mode, Team
from game.tactics.deploy import Conditions

NAMES = re.compile(r"(\d+ )?((Blue|Red) \w+( and )?)+|\d+")


def run(battles: int, seed: int) -> Report:
    jobs = [(seed + number,) for number in range(battles)]
    told = [each for battle in spread(sentences, jobs) for each in battle]
    reasons = Counter(
        NAMES.sub("…", words.partition(": ")[2]) for words, _ in told if ": " in words
    )
    (commonest, count), promises = reasons.most_common(1)[0], [k for _, k in told if k is not None]
    shares = {
        f"Sentences that say “{commonest}”, the commonest reason": (count, len(told)),
        "Promises broken": (promises.count(False), len(promises)),
        "A wasted turn comes first": (sum(spread(wasted_turn_comes_first, jobs)), battles),
    }
    lines = [f"{name}: {share_of(*share)}" for name, share in shares.items()]
    return Report({name: count / of for name, (count, of) in shares.items()}, lines)


def sentences(seed: int) -> list[tuple[str, bool | None]]:
    """Of the tactician against the thinker, each with whether its promise was kept, if any."""
    squads = Tactician(shipped_tactician()), TurnSquad(Planner(THINKER))
    start = Conditions(seed, list(Mode)[seed % 2]).start(0)
    turns, told = play_out(BattleRunner(start, *squads)).turns, []
    for number, turn in enumerate(turns[:-1]):
        squad = squads[turn.start.me.team]
        squad.plan_turn(turn.start)
        why = (explanation := squad.explain()) and explanation.detail
        if isinstance(why, TurnReasons) and why.sentence:
            told.append((why.sentence, _kept(why.sentence, turn, turns[number + 1 :])))
    return told


def _kept(words: str, turn: Turn, later: list[Turn]) -> bool | None:
    me = turn.start.me
    others = later[: next((i for i, t in enumerate(later) if t.start.active == me.id), len(later))]
    blows = [blow for each in others for blow in each.blows() if blow.target.id == me.id]
    if "can outlast" in words:
        return not any(blow.fatal for blow in blows)
    if escaped := words.partition("out of reach of ")[2]:
        return not any(blow.attacker and blow.attacker.name in escaped for blow in blows)
    return None


class Careless(TurnSquad):
    """The thinker, but for one early turn on which it could attack, and instead does its worst."""

    def __init__(self, seed: int) -> None:
        super().__init__(Planner(THINKER))
        self.wasted = 0
        self._chances = Random(seed).randint(1, 3)

    def choose(self, rated: RatedTurns) -> int:
        self._chances -= any(route.target for route in rated.turns.routes)
        if self._chances or self.wasted:
            return rated.best()
        self.wasted = rated.survey.view.turn
        return int(rated.ratings.argmin())


def wasted_turn_comes_first(seed: int) -> bool:
    player = Careless(seed)
    log = play_out(BattleRunner(Conditions(seed).start(0), player, TurnSquad(Planner(THINKER))))
    return log.turning_points([Team.BLUE])[0].turn.start.turn == player.wasted
