"""Fills the home of a stand-alone folder, which is made to be handed to other people."""

import shutil
from pathlib import Path

from msgspec.structs import replace

from game.fights.profile import profile_path, read_profile
from game.fights.progress.record import record_path
from game.ghost.library import FORMAT, identity, lookup, read_ghost, starters
from game.ghost.library.file import archive_path, archives_at_hand
from game.meetup.share.consent import Consent, to_send
from game.store.folders import home, saves_folder

NAMELESS_SAVES = ("settings.json", "squads", "maps", "classes")  # the rest may name other players


def pack_home(folder: Path, *, own: bool) -> None:
    """Put the starters in `folder`. With `own`, add the ghosts and saves that nobody refused."""
    ghosts = folder / "ghosts"
    ghosts.mkdir(parents=True, exist_ok=True)
    for starter in starters.FILES:
        shutil.copy(starter, ghosts)
    if not own:
        return
    consent = Consent()
    paths = [e.path for e in lookup.entries() if not e.starter and consent.allows(e.path)]
    for path in paths:
        _pack_ghost(path, ghosts / path.name)
    ids = {ghost_id for path, ghost_id in identity.ids().items() if path in paths}
    rows = {each: row for each, row in identity.read_register().ghosts.items() if each in ids}
    identity.REGISTER.write(ghosts / identity.REGISTER_NAME, identity.Register(rows))
    saves = [saves_folder() / name for name in NAMELESS_SAVES]
    saves += map(record_path, ids)
    if read_profile()[0].path in paths:
        saves.append(profile_path())
    for path in saves:
        _copy_if_there(path, folder / path.relative_to(home()))


def _pack_ghost(path: Path, target: Path) -> None:
    ghost = read_ghost(path)
    archives = archives_at_hand(path, ghost)
    FORMAT.write(target, replace(to_send(ghost), earlier=tuple(archives)))
    for archive in archives:
        old_takes = read_ghost(archive_path(path, archive))
        FORMAT.write(archive_path(target, archive), to_send(old_takes))


def _copy_if_there(source: Path, target: Path) -> None:
    if source.is_dir():
        shutil.copytree(source, target)
    elif source.is_file():
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(source, target)
