"""The JSON that every stored file holds: its kind, its format and checked entries."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from ..messages import Line, Message, RefusalError
from ..options.definitions import Option, tidy
from . import files
from .errors import ContentError, FileError, bad_entry, reading

Document: TypeAlias = dict[str, Any]

FORMAT = 4
"""Each format only adds entries to the one before, except in the file of a server's table."""

_Content = TypeVar("_Content")


def read_document(
    path: Path, kind: str, check: Callable[[Document], _Content], notices: list[Line]
) -> _Content | None:
    """Return what `check` makes of the file, or None if the file is missing or damaged.

    A damaged file is set aside, and a line that says so is added to `notices`.
    A file that may be sound but cannot be read now raises FileError.
    """
    try:
        if (data := files.read(path)) is not None:
            with reading(path):
                return check(decode(data, kind))
    except FileError as error:
        notices.append(files.set_aside(path, error))
    return None


def decode(data: bytes, *kinds: str) -> Document:
    try:
        document = json.loads(data)
    except RecursionError:
        raise ContentError(Message("cause_too_deep")) from None
    except ValueError:
        raise ContentError(Message("cause_not_json")) from None
    if not isinstance(document, dict) or document.get("eights") not in kinds:
        raise ContentError(Message("cause_foreign"))
    if entry(document, "format", int, lambda version: version >= 1) > FORMAT:
        raise ContentError(Message("cause_too_new"), damaged=False)
    return document


def encode(document: Document, kind: str) -> bytes:
    entries = {"eights": kind, "format": FORMAT} | document
    lines = ",\n".join(f' "{key}": {json.dumps(value)}' for key, value in entries.items())
    return f"{{\n{lines}\n}}\n".encode()


def entry(
    document: Any, key: str, kind: type, is_valid: Callable[[Any], object] = lambda _: True
) -> Any:
    """Return one entry of a JSON object, or raise ContentError if it is missing or invalid."""
    value = document.get(key) if isinstance(document, dict) else None
    if type(value) is not kind or not is_valid(value):
        raise bad_entry(key)
    return value


def option_in(document: Any, key: str, option: Option) -> Any:
    try:
        return tidy({key: entry(document, key, str)}, {key: option})[key]
    except RefusalError:
        raise bad_entry(key) from None


def options_in(document: Document, key: str, known: Mapping[str, Option]) -> dict[str, Any]:
    def are_known(values: Document) -> bool:
        return all(name in known and type(value) is str for name, value in values.items())

    try:
        return tidy(entry(document, key, dict, are_known), known)
    except RefusalError:
        raise bad_entry(key) from None
