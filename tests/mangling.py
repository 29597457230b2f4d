"""Files as people save them, and as accidents leave them."""

import random
import re

AS_PEOPLE_SAVE = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-be"),
    "blank lines and trailing spaces": lambda text: ("\n" + text.replace("\n", " \t\n\n")).encode(),
}
_VALUE = re.compile(r'"[^"\n]*"|-?\d+(\.\d+)?|true|false')
_WRONG = (
    "nan",
    "NaN",
    "inf",
    "1e999",
    "-1",
    "0",
    "9" * 30,
    '"x"',
    '""',
    "[]",
    "{}",
    "true",
    "null",
)


def mangled(text, seed, count):
    """Cut off, with a byte changed, with a line gone, or with a value of the wrong kind."""
    rng, data = random.Random(seed), text.encode()
    values = list(_VALUE.finditer(text))
    for _ in range(count):
        at, value, lines = rng.randrange(len(data)), rng.choice(values), data.split(b"\n")
        del lines[rng.randrange(len(lines))]
        wrong = (text[: value.start()] + rng.choice(_WRONG) + text[value.end() :]).encode()
        changed = data[:at] + rng.randbytes(1) + data[at + 1 :]
        yield rng.choice((data[:at], changed, b"\n".join(lines), wrong, wrong))
