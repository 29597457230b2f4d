"""Whether what is said of a battle is complete, sound and varied, and points at the right turn."""

import re
from collections import Counter
from random import Random
from typing import NamedTuple

from game.battles.log import Turn, play_out, take_turn
from game.bench.driver import joined, share_of, spread
from game.report import Report
from game.squad import find_squad
from game.squad.layers.explain import Reasons
from game.squad.tactician.rating import THINKER, Planner, RatedTurns, TurnSquad
from game.tactics import BattleRunner, Mode, Team
from game.tactics.deploy import Conditions

NAMES = re.compile(r"(\d+ )?((Blue|Red) \w+( and )?)+|\d+")
REASON = re.compile(r"(?:because|:) (.*)\.")
BOUTS = ("trained", "veteran"), ("tactician", "thinker")


class Told(NamedTuple):
    """One turn's sentence, and how it stands up. A test that does not apply is None."""

    words: str
    complete: bool | None  # it has every hit, ambush and death
    sound: bool | None  # its promise is kept, and its "because" has the weight that it claims


def run(battles: int, seed: int) -> Report:
    jobs = [(seed + number,) for number in range(battles)]
    reports = {" v ".join(bout): _bout(bout, range(seed, seed + battles)) for bout in BOUTS}
    first = sum(spread(wasted_turn_comes_first, jobs))
    line = f"A wasted turn comes first: {share_of(first, battles)}"
    return joined(
        reports | {"review": Report({"A wasted turn comes first": first / battles}, [line])}
    )


def _bout(bout: tuple[str, str], seeds: range) -> Report:
    told = [each for battle in spread(sentences, [(s, bout) for s in seeds]) for each in battle]
    reasons = Counter(
        NAMES.sub("…", found[1]) for each in told if (found := REASON.search(each.words))
    )
    commonest, count = reasons.most_common(1)[0]
    complete = [each.complete for each in told if each.complete is not None]
    sound = [each.sound for each in told if each.sound is not None]
    counts = {
        "Turns with a hit, an ambush or a death that leave one out": (
            complete.count(False),
            len(complete),
        ),
        "Reasons and promises that fail their own test": (sound.count(False), len(sound)),
        f"Sentences that say “{commonest}”, the commonest reason": (count, len(told)),
    }
    lines = [f"  {name}: {some:,} of {of:,}" for name, (some, of) in counts.items()]
    shares = {name: some / of for name, (some, of) in counts.items()}
    return Report(shares, [" against ".join(bout), *lines])


def sentences(seed: int, bout: tuple[str, str] = BOUTS[1]) -> list[Told]:
    """Test the sentence of every turn of one battle. Odd seeds play Escort."""
    start = Conditions(seed, list(Mode)[seed % 2]).start(0)
    runner = BattleRunner(start, *(find_squad(name).make(seed) for name in bout))
    turns = []
    while not runner.view.over:
        turns.append(take_turn(runner))
    told = []
    for number, turn in enumerate(turns):
        found = _kept(turn.sentence, turn, turns[number + 1 :]), _weighs_enough(turn)
        tests = [test for test in found if test is not None]
        told.append(Told(turn.sentence, _complete(turn), all(tests) if tests else None))
    return told


def _complete(turn: Turn) -> bool | None:
    wanted = []
    for blow in turn.blows():
        if blow.attacker is None:
            wanted.append("dies in the fire" if blow.fatal else "the fire")
        elif blow.reaction:
            opening = "dies in an ambush" if blow.fatal else "an ambush"
            wanted.append(f"{opening} by [^.:]*{re.escape(blow.attacker.name)}")
        else:
            wanted.append(f"{'fells' if blow.fatal else 'hits'} {re.escape(blow.target.name)}")
    return all(re.search(each, turn.sentence) for each in wanted) if wanted else None


def _weighs_enough(turn: Turn) -> bool | None:
    """Find the named part by its words, and weigh it against the lead of the best rating."""
    claim = re.search(r"(mostly|partly) because (.*)\.", turn.sentence)
    if not (claim and turn.why and isinstance(turn.why.detail, Reasons)):
        return None
    best, second, *_ = sorted(turn.why.options.values(), reverse=True)
    weight = max(part.lead for part in turn.why.detail.parts if part.words == claim[2])
    return weight >= (best - second) / 2 if claim[1] == "mostly" else weight > 0


def _kept(words: str, turn: Turn, later: list[Turn]) -> bool | None:
    """A promise holds from the start of the turn itself until the unit's next."""
    me = turn.start.me
    others = later[: next((i for i, t in enumerate(later) if t.start.active == me.id), len(later))]
    blows = [blow for each in (turn, *others) for blow in each.blows() if blow.target.id == me.id]
    if "can outlast" in words:
        return not any(blow.fatal for blow in blows)
    if "avoids the watch" in words:
        return not any(blow.reaction for blow in blows)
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
