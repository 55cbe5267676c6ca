"""A player's folder of saved games."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, count
from pathlib import Path

from ..narration import refusals
from ..narration.games import SAVE_NAME_WANTED
from ..options import NAME_LENGTH
from ..table import Table
from . import files
from .files import Document, FileError
from .saves import ChangedError, SaveFile, to_document

FINISHED_KEPT = 20
# How a save came to be, as its `kept` entry records.
AUTO, PIPED, NAMED = "auto", "piped", "named"


def save_name(typed: str) -> str:
    name = unicodedata.normalize("NFKC", " ".join(typed.split())).casefold().strip("\"'")
    name = name.removesuffix(".")
    if not re.fullmatch(rf"\w[\w -]{{0,{NAME_LENGTH - 1}}}", name) or name in ("all", "replace"):
        raise refusals.bad_value("a save's name", typed, SAVE_NAME_WANTED)
    return name


def numbered_name(seed: int) -> str:
    return str(seed)[:12]


class Shelf:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def file(self, name: str) -> SaveFile:
        # The prefix keeps names such as "con" from meaning a device on Windows.
        return SaveFile(self.folder / f"game-{name}.json", self.folder / ".lock", name)

    def newest_first(self) -> list[SaveFile]:
        dated = []
        for path in self.folder.glob("game-*.json"):
            with suppress(OSError):
                dated.append((path.stat().st_mtime_ns, path.stem.removeprefix("game-")))
        return [self.file(name) for _, name in sorted(dated, reverse=True)]

    def unused_file(self, seed: int) -> SaveFile:
        number = numbered_name(seed)
        names = chain([number], (f"{number}-{copy}" for copy in count(2)))
        taken = {file.name for file in self.newest_first()}
        return self.file(next(name for name in names if name not in taken))

    def holding(self, table: Table, kept: str) -> SaveFile | None:
        """An autosave of this very position, if there is one."""
        wanted = (to_document(table) | {"kept": kept}).items()
        return next((file for file, found in self._readable() if wanted <= found.items()), None)

    def last_unfinished(self, notices: list[str]) -> tuple[SaveFile, Table] | None:
        for file in self.newest_first():
            try:
                found = file.peek()
                if found.get("kept") == AUTO and not found.get("over") and (table := file.load()):
                    return file, table
            except FileError as error:
                if re.fullmatch(r"[\d-]+", file.name or ""):
                    notices.append(_put_away(file, error))
        return None

    def save_as(self, name: str, table: Table, replace: bool) -> None:
        """Without `replace`, raises `ChangedError` unless the name is free or names this game."""
        file = self.file(name)
        other = None if replace else file.load()
        if other and (other.id != table.id or _is_auto(file.peek())):
            raise ChangedError
        file.store(table, NAMED, replace)

    def count(self, named: bool) -> int:
        """How many named saves there are, or else how many unfinished autosaves."""
        found = [found for _, found in self._readable()]
        if named:
            return sum(not _is_auto(save) for save in found)
        return sum(_is_auto(save) and not save.get("over") for save in found)

    def prune(self, kept: str) -> None:
        finished = [
            file
            for file, found in self._readable()
            if found.get("kept") == kept and found.get("over")
        ]
        for file in finished[FINISHED_KEPT:]:
            with suppress(FileError, OSError):
                if (table := file.load()) and table.game.over:
                    file.path.unlink()

    def _readable(self) -> Iterator[tuple[SaveFile, Document]]:
        for file in self.newest_first():
            with suppress(FileError):
                yield file, file.peek()


def _is_auto(save: Document) -> bool:
    return save.get("kept") in (AUTO, PIPED)


def _put_away(file: SaveFile, error: FileError) -> str:
    try:
        return files.set_aside(file.path, error)
    except FileError:
        return str(error)
