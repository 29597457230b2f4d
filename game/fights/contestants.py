"""Turns a WHO, such as `bot:zoner` or `ghost:Ada`, into someone who can fight."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from game.bots import BOTS, make_bot
from game.fighter import TICKS_PER_SECOND, FighterController
from game.fighter.inputs import check_frame
from game.ghost.library import Ghost, lookup, read_ghost
from game.ghost.live import LiveGhost
from game.ghost.player import GhostPlayer, ModelName, RivalGhost
from game.ghost.rating.dial import TOP_LEVEL, Dial
from game.ghost.recording import History, Source, attended_ticks
from game.ghost.truce import Truce
from game.plugin import Plugin, is_plugin
from game.spread import Steps, finish
from game.store import FileError, UserError, name_key, same_name

OWN_GHOST = "Your ghost"
PEOPLE = ("human", "human2")
OWN_RIVAL = "Your rival"
LEAST_RIVAL_SECONDS = 10
LIVE = {"live": True, "live:mirror": False}  # whether each helps its player
WHO = (
    "human, human2, live, live:mirror, ghost:GHOST, classic:GHOST, rival:GHOST, bot:NAME "
    "or FILE.py:Class"
)


@dataclass(eq=False)
class Contestant:
    """Someone who can fight: a controller, with its name and where it came from."""

    name: str
    source: Source
    controller: FighterController
    who: str = ""  # its WHO, with the kind in lower case; the name is only for showing
    you: bool = False  # the screen speaks to this person as "you"
    own: bool = False  # the ghost or the rival of whoever is playing
    saves_to: Path | None = None  # where a live ghost keeps what it learns
    trouble: FileError | None = None  # why it does not, though it should

    @property
    def ghost(self) -> GhostPlayer | None:
        return self.controller if isinstance(self.controller, GhostPlayer) else None

    @property
    def saved_ghost(self) -> Ghost | None:
        """One that plays under its own name, unlike a live ghost or a rival."""
        named = self.who.startswith(("ghost:", "classic:"))
        return self.ghost.ghost if self.ghost and named else None

    @property
    def title(self) -> str:
        """The name to announce, where "Ada wins" would be taken to mean Ada and not her ghost."""
        return f"{self.name}’s ghost" if self.saved_ghost else self.name

    @property
    def live(self) -> LiveGhost | None:
        return self.controller if isinstance(self.controller, LiveGhost) else None

    @property
    def rival(self) -> RivalGhost | None:
        return self.controller if isinstance(self.controller, RivalGhost) else None

    def getting_ready(self) -> Steps[None]:
        """Let a ghost study its takes. A match begins by taking whichever steps are left."""
        if self.ghost and self.ghost.model_name == "recall":
            yield from self.ghost.recall.studying()

    @property
    def truce(self) -> Truce | None:
        return self.live.truce if self.live else None


def contestant(
    who: str,
    seed: int,
    people: Sequence[FighterController] = (),
    against: str = "",
    level: int = TOP_LEVEL,
) -> Contestant:
    """Return the contestant that a WHO names.

    `people` are the controllers behind `human` and `human2`; `against` is the other WHO.
    """
    kind, _, name = who.partition(":")
    kind = name_key(kind)
    versus = name_key(against) in PEOPLE
    match kind, name:
        case "human" | "human2", "":
            number = PEOPLE.index(kind)
            if number >= len(people):
                raise UserError(f"{who} needs a window: with --headless, give --p1 and --p2")
            name = f"Player {number + 1}" if versus else "You"
            return Contestant(name, "person", people[number], kind, you=not versus)
        case "live", _ if name_key(who) in LIVE:
            foe = "you" if versus else "its opponent"
            return live_ghost("Live ghost", seed, helps=LIVE[name_key(who)], foe=foe)
        case "rival", _ if name:
            path = lookup.find(name)
            return rival_fighter(lookup.name_of(path), read_ghost(path), seed, level)
        case "bot", _ if name:
            return bot(name, seed)
        case "ghost" | "classic", _ if name:
            path = lookup.find(name)
            model: ModelName = "classic" if kind == "classic" else "recall"
            return _unready_fighter(lookup.name_of(path), read_ghost(path), seed, model)
    if not is_plugin(who):
        ghosts = map(lookup.name_of, lookup.ghost_files())
        known = [*(f"bot:{style}" for style in BOTS), *(f"ghost:{name}" for name in ghosts)]
        meant = " or ".join(full for full in known if same_name(full.partition(":")[2], who))
        raise UserError(f"cannot tell who {who} is; use {meant or WHO}")
    plugin = Plugin(who)
    return Contestant(plugin.name, "script", plugin.build(seed, check_frame), who)


def bot(style: str, seed: int) -> Contestant:
    return Contestant(bot_name(style), "script", make_bot(style, seed), f"bot:{style}")


def bot_name(style: str) -> str:
    return f"{style.capitalize()} bot"


def ghost_fighter(
    name: str, ghost: Ghost, seed: int, model: ModelName = "recall", dial: Dial | None = None
) -> Contestant:
    return finish(studying_fighter(name, ghost, seed, model, dial))


def studying_fighter(
    name: str, ghost: Ghost, seed: int, model: ModelName = "recall", dial: Dial | None = None
) -> Steps[Contestant]:
    """Do what `ghost_fighter` does, in steps."""
    fighter = _unready_fighter(name, ghost, seed, model, dial)
    yield from fighter.getting_ready()
    return fighter


def _unready_fighter(
    name: str, ghost: Ghost, seed: int, model: ModelName = "recall", dial: Dial | None = None
) -> Contestant:
    """Return a ghost that has yet to study its recordings, which `getting_ready` does."""
    kind = "classic" if model == "classic" else "ghost"
    return Contestant(name, "ghost", GhostPlayer(ghost, seed, model, dial), f"{kind}:{name}")


def rival_fighter(name: str, ghost: Ghost, seed: int, level: int = TOP_LEVEL) -> Contestant:
    """Return this ghost's player at their best. It saves nothing."""
    least = LEAST_RIVAL_SECONDS * TICKS_PER_SECOND
    if sum(map(attended_ticks, History(ghost.takes).latest(least)[1])) < least:
        raise UserError(
            f"A rival needs {LEAST_RIVAL_SECONDS} s of recorded play, "
            f"and “{name}” has less. Fight or record first."
        )
    rival = RivalGhost(ghost, seed, level)
    return Contestant(f"{name}’s rival", "ghost", rival, f"rival:{name}")


def live_ghost(
    name: str,
    seed: int,
    ghost: Ghost | None = None,
    waits: bool = False,
    helps: bool = True,
    reacts: bool = True,
    foe: str = "you",
) -> Contestant:
    """Return a ghost that starts blank or from `ghost`, learns as it fights, and saves nothing.

    Have it wait only for a person: a script that stands still would keep it waiting for ever.
    """
    stand_in = make_bot("novice" if waits else "sparring", seed)
    live = LiveGhost(ghost or Ghost(), seed, stand_in, waits, helps, reacts, foe)
    return Contestant(name, "ghost", live, "live")
