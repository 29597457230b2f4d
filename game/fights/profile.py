"""Who is playing: the one ghost that a person's fights may teach. Kept in `saves/profile.json`."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from game.fights.contestants import OWN_GHOST, OWN_RIVAL, Contestant, live_ghost, rival_fighter
from game.ghost.library import Ghost, check_recordable, identity, lookup, manage, read_ghost
from game.ghost.recording import Id
from game.store import FileError, ghosts_folder, same_name, saves_folder
from game.store.formats import Format


class Profile(Struct, frozen=True, forbid_unknown_fields=True):
    """The default is `me`. Each property looks in the library, so ask once and not every frame."""

    guest: bool = False
    file: Annotated[str, Meta(pattern=r"^[^/\\:\x00]{0,255}$")] = ""  # in the library, when chosen
    ghost_id: Id = ""

    @classmethod
    def of(cls, path: Path) -> "Profile":
        """Return the profile of this player.

        A new name gets a blank ghost at once, so that no import can take it.
        """
        check_recordable(path)
        if same_name(lookup.name_of(path), lookup.LIVE_NAME):
            return cls()
        manage.create(path)
        return cls(file=path.name, ghost_id=identity.id_of(path))

    @property
    def path(self) -> Path | None:
        """The file of this player's ghost, or None for a guest.

        It follows a rename, and is `me` while the chosen ghost is deleted.
        """
        if self.guest:
            return None
        chosen = self.file and identity.Census().follow(ghosts_folder() / self.file, self.ghost_id)
        return chosen or lookup.path_for(lookup.LIVE_NAME)

    @property
    def name(self) -> str:
        return lookup.name_of(path) if (path := self.path) else "a guest"

    def own_ghost(self, seed: int, helps: bool = True) -> Contestant:
        """Return the live ghost of this player. A guest's starts blank and stays in memory."""
        path = self.path
        try:
            ghost = _read_if_there(path)
        except FileError as error:  # the fight goes on with a blank ghost; the file is left alone
            return replace(
                live_ghost(OWN_GHOST, seed, waits=helps, helps=helps), trouble=error, own=True
            )
        own = live_ghost(OWN_GHOST, seed, ghost, waits=helps, helps=helps)
        return replace(own, saves_to=None if ghost.frozen else path, own=True)

    def own_rival(self, seed: int, level: int, ghost: Ghost | None = None) -> Contestant:
        """Return the rival of this player's ghost, unless it is given another."""
        rival = rival_fighter(self.name, ghost or _read_if_there(self.path), seed, level)
        return replace(rival, name=OWN_RIVAL, own=True)


def _read_if_there(path: Path | None) -> Ghost:
    return read_ghost(path) if path and os.path.lexists(path) else Ghost()


ME = Profile()
GUEST = Profile(guest=True)
FORMAT = Format("profile", 1, Profile)


def profile_path() -> Path:
    return saves_folder() / "profile.json"


def read_profile() -> tuple[Profile, FileError | None]:
    """Return who is playing, and any error in reading that.

    An unreadable file gives a guest, since it is safer to teach no ghost than someone else's.
    """
    try:
        return FORMAT.read_or(profile_path(), ME), None
    except FileError as error:
        return GUEST, error


def choices() -> list[Path]:
    """Return `me`, even before it exists, and every other ghost that can take a recording."""
    me = lookup.path_for(lookup.LIVE_NAME)
    return [me, *(e.path for e in lookup.entries() if not (e.frozen or e.damage or e.path == me))]
