"""Small versioned JSON files that are replaced whole or not at all."""

import json
import os
import stat
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, TypeAlias

from ..narration import games as say
from ..refusal import RefusalError

Document: TypeAlias = dict[str, Any]

FORMAT = 1
SIZE_LIMIT = 5_000_000
LOCK_SECONDS = 2


class ContentError(ValueError):
    """Something is wrong inside a file. The message is the cause."""


class FileError(RefusalError):
    """A file cannot be used. `damaged` is false if its content may yet be sound."""

    def __init__(self, sentence: str, damaged: bool = False) -> None:
        super().__init__("file", sentence)
        self.damaged = damaged


def _cause(error: OSError) -> str:
    return (error.strerror or say.BUSY).lower()


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turns whatever goes wrong into one sentence that names the file."""
    try:
        yield
    except OSError as error:
        raise FileError(say.cannot_open(path, _cause(error))) from error
    except ContentError as error:
        damaged = str(error) not in (say.TOO_NEW, say.NOT_A_FILE)
        raise FileError(say.cannot_open(path, str(error)), damaged) from error


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise FileError(say.cannot_save(path, _cause(error))) from error


def read(path: Path) -> bytes | None:
    """The file's bytes, or None if there is no such file."""
    with reading(path):
        try:
            status = path.stat()
        except (FileNotFoundError, NotADirectoryError):
            return None
        if not stat.S_ISREG(status.st_mode):
            raise ContentError(say.NOT_A_FILE)
        if status.st_size > SIZE_LIMIT:
            raise ContentError(say.TOO_BIG)
        return path.read_bytes()


def decode(data: bytes, kind: str) -> Document:
    try:
        document = json.loads(data)
    except RecursionError:
        raise ContentError(say.TOO_DEEP) from None
    except ValueError:
        raise ContentError(say.NOT_JSON) from None
    if not isinstance(document, dict) or document.get("eights") != kind:
        raise ContentError(say.FOREIGN)
    if entry(document, "format", int, lambda version: version >= 1) > FORMAT:
        raise ContentError(say.TOO_NEW)
    return document


def encode(document: Document, kind: str) -> bytes:
    entries = {"eights": kind, "format": FORMAT} | document
    lines = ",\n".join(f' "{key}": {json.dumps(value)}' for key, value in entries.items())
    return f"{{\n{lines}\n}}\n".encode()


def entry(document: Any, key: str, kind: type, is_valid: Callable[[Any], object] = id) -> Any:
    """One entry of a JSON object, checked."""
    value = document.get(key) if isinstance(document, dict) else None
    if type(value) is not kind or not is_valid(value):
        raise ContentError(say.bad_field(key))
    return value


def write(path: Path, data: bytes, mode: int = 0o666) -> None:
    """For one writer at a time: the draft has a fixed name, so that crashes leave only one."""
    with writing(path):
        target = path.resolve()
        draft = target.with_name(f".{target.name}.tmp")
        with suppress(FileNotFoundError):
            mode = stat.S_IMODE(target.stat().st_mode) | stat.S_IWUSR
        with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        touch(draft)
        draft.replace(target)


def touch(path: Path) -> None:
    """Mark a file as the latest, by a finer clock than the file system's own."""
    now = time.time_ns()
    os.utime(path, ns=(now, now))


@contextmanager
def locked(path: Path, lock: Path) -> Iterator[None]:
    """Keeps other programs from changing `path` between our read and our write."""
    from filelock import FileLock

    with writing(path), FileLock(lock, LOCK_SECONDS).acquire(poll_interval=0.002):
        yield


def set_aside(path: Path, error: FileError) -> str:
    """Move a damaged file out of the way and return what to tell. Other errors are raised again."""
    if not error.damaged:
        raise error
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    free = next(name for name in names if not name.exists())
    with writing(free):
        path.rename(free)
    return say.set_aside(str(error), free.name)
