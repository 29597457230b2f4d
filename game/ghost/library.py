"""The folder of ghosts: finds a ghost's file by its name."""

from pathlib import Path

from game.ghost.file import SUFFIX
from game.store.errors import UserError
from game.store.folders import STARTER_GHOSTS, ghosts_folder
from game.store.names import file_stem, name_of_stem, same_name

LIVE_NAME = "me"


def name_of(path: Path) -> str:
    return name_of_stem(path.stem)


def ghost_files() -> list[Path]:
    """The player's ghosts, then the starters."""
    found: list[Path] = []
    for folder in dict.fromkeys((ghosts_folder(), STARTER_GHOSTS)):
        found += sorted(p for p in folder.glob("[!.]*") if p.suffix.lower() == SUFFIX)
    return found


def path_for(name: str) -> Path:
    """Where the ghost of this name is, or would be. Always inside the library."""
    existing = (path for path in ghost_files() if same_name(name_of(path), name))
    return next(existing, None) or ghosts_folder() / (file_stem(name) + SUFFIX)


def locate(name_or_path: str) -> Path:
    """A GHOST argument that may not exist yet: a path if it looks like one, else a name."""
    path = Path(name_or_path).expanduser()
    if path.suffix.lower() == SUFFIX or path.name != name_or_path:
        return path
    in_library = path_for(name_or_path)
    return path if path.suffix[1:].isalpha() and not in_library.exists() else in_library


def find(name_or_path: str) -> Path:
    """A GHOST argument that has to exist."""
    path = locate(name_or_path)
    if path.exists() or path == Path(name_or_path).expanduser():
        return path
    if Path(name_or_path).exists():
        return Path(name_or_path)
    raise UserError(f"no ghost is named {name_or_path} in {ghosts_folder()}")
