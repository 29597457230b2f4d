"""Turns a WHO, such as `bot:zoner` or `ghost:Ada`, into someone who can fight."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from game.ai.controller import Controller
from game.fighter.inputs import InputFrame, check_frame
from game.fighter.view import FightView
from game.ghost.library import lookup
from game.ghost.library.file import Ghost, read_ghost
from game.ghost.live import LiveGhost
from game.ghost.player import GhostPlayer, ModelName
from game.ghost.recording.take import Source
from game.plugin import Plugin, is_plugin
from game.sparring.bot import Bot, style_named
from game.sparring.styles import STYLES
from game.store.errors import FileError, UserError
from game.store.names import same_name

FighterController = Controller[FightView, InputFrame]

OWN_GHOST = "Your ghost"
PEOPLE = ("human", "human2")
WHO = "human, human2, live, ghost:GHOST, classic:GHOST, bot:NAME or FILE.py:Class"


@dataclass
class Contestant:
    name: str
    source: Source
    controller: FighterController
    saves_to: Path | None = None  # where a live ghost keeps what it learns
    trouble: FileError | None = None  # why it does not, though it should

    @property
    def ghost(self) -> GhostPlayer | None:
        return self.controller if isinstance(self.controller, GhostPlayer) else None


def contestant(
    who: str, seed: int, people: Sequence[FighterController] = (), against: str = ""
) -> Contestant:
    """`people` are the controllers behind `human` and `human2`; `against` is the other WHO."""
    kind, _, name = who.partition(":")
    match kind.lower(), name:
        case "human" | "human2", "":
            number = PEOPLE.index(kind.lower())
            if number >= len(people):
                raise UserError(f"{who} needs a window: with --headless, give --p1 and --p2")
            versus = against.lower() in PEOPLE
            return Contestant(f"Player {number + 1}" if versus else "You", "person", people[number])
        case "live", "":
            return (
                _own_ghost(seed)
                if against.lower() in PEOPLE
                else blank_live_ghost("Live ghost", seed)
            )
        case "bot", _ if name:
            return bot(name, seed)
        case "ghost" | "classic", _ if name:
            path = lookup.find(name)
            model: ModelName = "classic" if kind.lower() == "classic" else "recall"
            return ghost_fighter(lookup.name_of(path), read_ghost(path), seed, model)
    if not is_plugin(who):
        ghosts = map(lookup.name_of, lookup.ghost_files())
        known = [*(f"bot:{style}" for style in STYLES), *(f"ghost:{name}" for name in ghosts)]
        meant = " or ".join(full for full in known if same_name(full.partition(":")[2], who))
        raise UserError(f"cannot tell who {who} is; use {meant or WHO}")
    plugin = Plugin(who)
    return Contestant(plugin.name, "script", plugin.build(seed, check_frame))


def bot(style: str, seed: int) -> Contestant:
    return Contestant(bot_name(style), "script", Bot(style_named(style), seed))


def bot_name(style: str) -> str:
    return f"{style.capitalize()} bot"


def ghost_fighter(name: str, ghost: Ghost, seed: int, model: ModelName = "recall") -> Contestant:
    return Contestant(name, "ghost", GhostPlayer(ghost, seed, model))


def blank_live_ghost(name: str, seed: int) -> Contestant:
    """It learns as it fights, and saves nothing."""
    return Contestant(name, "ghost", LiveGhost(Ghost(), seed, bot("sparring", seed).controller))


def _own_ghost(seed: int) -> Contestant:
    path = lookup.path_for(lookup.LIVE_NAME)
    try:
        ghost = read_ghost(path) if os.path.lexists(path) else Ghost()
    except FileError as error:  # the fight goes on with a blank ghost, and the file is left alone
        return replace(blank_live_ghost(OWN_GHOST, seed), trouble=error)
    live = LiveGhost(ghost, seed, bot("sparring", seed).controller)
    return Contestant(OWN_GHOST, "ghost", live, saves_to=None if ghost.frozen else path)
