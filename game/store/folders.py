"""Where the game's own data and the player's files live."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent.parent
_INSTALLED = (_PACKAGE / "shipped").is_dir()
_SHIPPED = _PACKAGE / "shipped" if _INSTALLED else _PACKAGE.parent

ASSETS = _SHIPPED / "assets"
STARTER_GHOSTS = _SHIPPED / "ghosts"


def home() -> Path:
    """The player's folder. A checkout is its own home, so a copied folder carries its ghosts."""
    if chosen := os.environ.get("MIRROR_MATCH_HOME"):
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 (pathlib raises on ~x)
    if _INSTALLED:
        return platformdirs.user_data_path("mirror-match", appauthor=False)
    return _PACKAGE.parent


def ghosts_folder() -> Path:
    return home() / "ghosts"


def saves_folder() -> Path:
    return home() / "saves"
