"""Text, TOML and JSON from files, however an editor saved them. An error names the place."""

import functools
import itertools
import json
import math
import stat
import tomllib
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import inspect as kinds

from game.store.errors import FileError
from game.store.names import name_key, same_name

MB = 1_000_000
MAX_TEXT_BYTES = 1 * MB  # moves, stages, classes, maps and settings are a few KB


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        info = path.stat()
        if not stat.S_ISREG(info.st_mode):
            raise FileError(path, "is a folder or a device, not a file")
        if info.st_size > limit:
            raise FileError(path, f"is larger than the limit of {limit / MB:g} MB")
        data = path.read_bytes()
    except FileNotFoundError:
        raise FileError(path, "no such file") from None
    except (OSError, ValueError) as error:
        raise FileError(path, f"cannot be read: {getattr(error, 'strerror', error)}") from None
    if not data:
        raise FileError(path, "is empty")
    return data


def read_text(path: Path, limit: int = MAX_TEXT_BYTES) -> str:
    """UTF-8 or UTF-16, with or without a byte-order mark. Every line ends in a bare newline."""
    data = read_bytes(path, limit)
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise FileError(path, f"line {line} is not UTF-8 text; save the file as UTF-8") from None
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


T = TypeVar("T")


def read_toml(path: Path, schema: type[T]) -> T:
    text = read_text(path)
    # tomllib takes quadratic time and memory over a key of many dotted parts.
    if any(line.partition("=")[0].partition("#")[0].count(".") > 200 for line in text.split("\n")):
        raise FileError(path, "is nested too deeply")
    return convert(path, _parse(path, text, "TOML", tomllib.loads), schema)


def read_json(path: Path, limit: int = MAX_TEXT_BYTES) -> object:
    """Return the file's content, still unchecked: hand it to `convert`."""
    text = read_text(path, limit)
    return _parse(path, text, "JSON", functools.partial(json.loads, object_pairs_hook=_no_twins))


def convert(path: Path, content: object, schema: type[T]) -> T:
    """Check the content against the schema.

    Field names and fixed choices may be in any letter case; NaN and infinity are refused.
    """
    try:
        return msgspec.convert(_tidy(content, _kind_of(schema), "$"), schema, str_keys=True)
    except (msgspec.ValidationError, ValueError, OverflowError) as error:
        raise FileError(path, str(error).replace("`$.", "`")) from None


def _parse(path: Path, text: str, language: str, loads: Callable[[str], object]) -> object:
    try:
        return loads(text)
    except RecursionError:
        raise FileError(path, "is nested too deeply") from None
    except ValueError as error:
        raise FileError(path, f"is cut off or is not valid {language}: {error}") from None


def _no_twins(pairs: list[tuple[str, object]]) -> dict[str, object]:
    table: dict[str, object] = {}
    for key, value in pairs:
        if key in table:
            raise ValueError(f"`{key}` is given twice")
        table[key] = value
    return table


_kind_of: Callable[[type], kinds.Type] = functools.cache(kinds.type_info)
_ANY = kinds.AnyType()


def _tidy(value: object, kind: kinds.Type, where: str) -> object:
    """Prepare a value for msgspec.

    It follows the schema, so it never walks through what msgspec will refuse or ignore.
    """
    if kind is _ANY:
        return value
    if isinstance(value, float) and not math.isfinite(value):
        raise ValueError(f"Expected a finite number, got {value} - at `{where}`")
    if isinstance(value, int) and value.bit_length() > 1000:  # it would crash msgspec 0.19
        raise ValueError(f"Number out of range - at `{where}`")
    options = kind.types if isinstance(kind, kinds.UnionType) else (kind,)
    if isinstance(value, str):
        return _tidy_word(value, options)
    if isinstance(value, dict):
        return _tidy_table(value, options, where)
    if isinstance(value, list):
        items = zip(value, _item_kinds(len(value), options), strict=False)
        tidy = [_tidy(each, item, f"{where}[{i}]") for i, (each, item) in enumerate(items)]
        return tidy + value[len(tidy) :]
    return value


def _item_kinds(length: int, options: tuple[kinds.Type, ...]) -> Iterable[kinds.Type]:
    for option in options:
        if isinstance(option, kinds.CollectionType) and length <= (option.max_length or length):
            return itertools.repeat(option.item_type)
        if isinstance(option, kinds.TupleType):
            return option.item_types
        if isinstance(option, kinds.NamedTupleType | kinds.StructType):
            return [field.type for field in option.fields]
    return ()


def _tidy_word(word: str, options: tuple[kinds.Type, ...]) -> object:
    word.encode()  # JSON can spell half a character, which nothing could print or save
    choices: list[object] = []
    for option in options:
        if isinstance(option, kinds.LiteralType):
            choices += option.values
        elif isinstance(option, kinds.EnumType):
            choices += [member.value for member in option.cls]
    return next((choice for choice in choices if same_name(str(choice), word)), word)


def _tidy_table(
    table: dict[str, object], options: tuple[kinds.Type, ...], where: str
) -> dict[object, object]:
    structs = [o for o in options if isinstance(o, kinds.StructType | kinds.DataclassType)]
    fields = {name_key(field.encode_name): field for o in structs for field in o.fields}
    mapping = next((o for o in options if isinstance(o, kinds.DictType)), None)
    tidy: dict[object, object] = {}
    for key, value in table.items():
        name: object = key
        kind: kinds.Type = _ANY
        if field := fields.get(name_key(key)):
            name = field.encode_name
            kind = field.type
        elif mapping:
            name = _tidy_word(key, (mapping.key_type,))
            kind = mapping.value_type
        if name in tidy:
            raise ValueError(f"`{name}` is given twice, in different letter case - at `{where}`")
        tidy[name] = _tidy(value, kind, f"{where}.{key}")
    return tidy
