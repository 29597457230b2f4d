"""Names that people type: text in any script, which can never become a path or a command."""

import re
import unicodedata
from urllib.parse import unquote

from game.store.errors import UserError

MAX_NAME_LENGTH = 60  # at four bytes each, with a suffix, still under a file name's 255
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)", re.I)
_UNSAFE_IN_A_FILE_NAME = re.compile(r'[<>:"/\\|?*%]|^\.|[. ]$')
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def printable(text: str) -> str:
    """`text` without the characters that steer a terminal or break a line."""
    return text if text.isprintable() else "".join(c if _is_text(c) else "?" for c in text)


def clean_name(name: str) -> str:
    name = unicodedata.normalize("NFC", name).strip()  # macOS hands accents over in pieces
    if not name:
        raise UserError("a name cannot be empty")
    if len(name) > MAX_NAME_LENGTH:
        raise UserError(f"a name can have at most {MAX_NAME_LENGTH} characters")
    if printable(name) != name:
        raise UserError(f"the name {printable(name)} holds control characters")
    return name


def same_name(a: str, b: str) -> bool:
    """Letter case never tells two names apart, because on Windows and macOS it could not."""
    return name_key(a) == name_key(b)


def name_key(name: str) -> str:
    """Fold letter case. Names, fields, choices and suffixes are all compared through this."""
    return unicodedata.normalize("NFC", name.strip()).casefold()


def file_stem(name: str) -> str:
    """Return the name as one file name that every system accepts: `a/b` becomes `a%2Fb`."""
    stem = _UNSAFE_IN_A_FILE_NAME.sub(lambda found: _escaped(found[0]), clean_name(name))
    if _WINDOWS_DEVICE.match(stem):
        stem = _escaped(stem[0]) + stem[1:]
    return stem


def name_of_stem(stem: str) -> str:
    return printable(unicodedata.normalize("NFC", unquote(stem)))


def _escaped(character: str) -> str:
    return f"%{ord(character):02X}"


def _is_text(character: str) -> bool:
    control = unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp")
    return not control and character not in _DIRECTION_OVERRIDES
