"""Ghost files, and the folder that holds them."""

from game.ghost.library.file import FORMAT, SUFFIX, Ghost, check_recordable, exists, read_ghost
from game.ghost.library.identity import Handle
from game.ghost.library.lookup import Entry, entry, name_of
from game.ghost.library.take_writer import TakeWriter
