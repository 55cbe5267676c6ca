"""One save on disk, which another program may be using too."""

import os
import time
from contextlib import suppress
from pathlib import Path

from ..table import Table
from . import documents, files
from .documents import Document
from .errors import reading
from .save_format import Summary, from_document, summary_of, to_document

KIND = "save"
# How a save came to be, as its `kept` entry records.
AUTO, PIPED, NAMED = "auto", "piped", "named"


class ChangedError(Exception):
    """Another program has written the file since we last did."""


class SaveFile:
    """Remembers what it last read or wrote, so that it can notice another program's changes."""

    def __init__(self, path: Path, name: str | None = None) -> None:
        self.path, self.name = path, name
        """`name` is what a player types after `load`. A file outside the games folder has none."""
        self.is_given = False
        """Whether the player gave its path with --save."""
        self.lasting = False
        """Whether the player asked to keep it, so that it is never cleared away."""
        self._known: bytes | None = None
        self._kept: object = None

    def peek(self) -> Document:
        """Return the entries without replaying the game, or none if there is no file."""
        return self._decode(files.read(self.path))

    def _decode(self, data: bytes | None) -> Document:
        with reading(self.path):
            return {} if data is None else documents.decode(data, KIND)

    def load(self) -> Table | None:
        data = files.read(self.path)
        if not (document := self._decode(data)):
            return None
        with reading(self.path):
            table = from_document(document)
        self._known, self.lasting = data, self.lasting or document.get("lasting") is True
        self._kept = document.get("kept")
        return table

    def summary(self) -> Summary | None:
        document = self.peek()
        with reading(self.path):
            return summary_of(document) if document else None

    def has_changed(self) -> bool:
        return files.read(self.path) not in (None, self._known)

    def store(self, table: Table, kept: str, replace: bool = False) -> None:
        if self._kept == NAMED or (self._kept, kept) == (AUTO, PIPED):
            kept = str(self._kept)  # Playing on must not let the file be pruned sooner.
        lasting = {"lasting": True} if self.lasting else {}
        data = documents.encode({"kept": kept, **lasting, **to_document(table)}, KIND)
        lock = self.path.with_name(".lock" if self.name else f".{self.path.name}.lock")
        with files.locked(self.path, lock):
            if not replace and self.has_changed():
                raise ChangedError
            files.write(self.path, data, modified=self._later_than_others() if self.name else None)
        self._known = data

    def _later_than_others(self) -> int:
        """Return a time that sorts this save as the newest, even if the clock was set back."""
        latest = time.time_ns()
        for other in os.scandir(self.path.parent):
            with suppress(OSError):
                latest = max(latest, other.stat().st_mtime_ns)
        return latest + 1_000_000  # A browser keeps only milliseconds.
