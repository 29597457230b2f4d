"""Keeps other players out of a ghost's file, which people send to each other as it is.

A take's partner may say no to sharing, now or later. So a take keeps its partner's name and inputs
only if the partner is nobody else: a bot, a starter, or the ghost of the take's own player.
"""

from msgspec.structs import replace

from game.ghost.library import starters
from game.ghost.recording import Take
from game.store import same_name

GHOST_KINDS = ("ghost", "classic", "rival")
ANOTHER_PLAYER = "another player", "human"  # in place of a partner's name and WHO
ANOTHER_GHOST = "another player’s ghost", "ghost"


def is_somebody_else(partner_who: str, own_name: str = "") -> bool:
    """Say whether this WHO is another person, or another person's ghost."""
    kind, _, name = partner_who.partition(":")
    if kind in GHOST_KINDS:
        is_own = bool(name) and same_name(name, own_name)
        return not is_own and name not in starters.NAMES
    return kind.startswith("human")


def unnamed(partner_who: str) -> tuple[str, str]:
    """Return the name and the WHO that a take stores in place of somebody else's."""
    kind = partner_who.partition(":")[0]
    return ANOTHER_GHOST if kind in GHOST_KINDS else ANOTHER_PLAYER


def without_partner(take: Take) -> Take:
    """Return the same take with neither its partner's name nor their inputs."""
    name, who = unnamed(take.partner_who)
    recording = take.unpack().without_opponent_inputs()
    return replace(Take.pack(recording, take.source, name, take.date, partner_who=who), id=take.id)


def partner_name(take: Take) -> str:
    """Return the name of the ghost or the person that this take was played against."""
    kind, _, name = take.partner_who.partition(":")
    return name if kind in GHOST_KINDS and name else take.partner
