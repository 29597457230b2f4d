"""Folders, safe reading and writing, format versions and the errors that users see."""

from game.store.errors import FileError, SaveError, UserError
from game.store.folders import (
    ASSETS,
    bin_folder,
    data_files,
    find,
    ghosts_folder,
    real_path,
    saves_folder,
)
from game.store.names import clean_name, file_stem, name_key, name_of_stem, printable, same_name
from game.store.writing import check_writable, locked, numbered, replace, saving, write_atomic
