"""A player's folder of saved games."""

import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from itertools import chain, count
from pathlib import Path

from ..messages import Line, Message, RefusalError
from ..options.definitions import NAME_LENGTH, bad_value
from ..table import Table
from . import files
from .documents import Document
from .errors import FileError
from .save_file import AUTO, NAMED, PIPED, ChangedError, SaveFile
from .save_format import from_document, to_document

AUTOSAVES_KEPT = 20


def folded_name(typed: str) -> str:
    name = unicodedata.normalize("NFKC", " ".join(typed.split())).casefold()
    return name.removesuffix(".").strip("\"'\u201c\u201d\u2018\u2019\u00ab\u00bb")


def save_name(typed: str) -> str:
    name = folded_name(typed)
    if not re.fullmatch(rf"\w[\w -]{{0,{NAME_LENGTH - 1}}}", name):
        raise bad_save_name(typed)
    return name


def bad_save_name(typed: str) -> RefusalError:
    return bad_value(Message("save_name"), typed, Message("wanted_save_name", length=NAME_LENGTH))


def numbered_name(label: int | date | str) -> str:
    """A save is named after its seed, or the day of a daily game."""
    return str(label)[:12]


class SavedGames:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def file(self, name: str) -> SaveFile:
        # The prefix keeps names such as "con" from meaning a device on Windows.
        return SaveFile(self.folder / f"game-{name}.json", name)

    def file_at(self, path: Path) -> SaveFile:
        """Return the save at a path that the player gave. Such a save is never pruned."""
        target = os.path.realpath(path)
        file = self.file(Path(target).stem.removeprefix("game-"))
        if os.path.realpath(file.path) == target:
            file.lasting = True
        else:
            file = SaveFile(path)
        file.is_given = True
        return file

    def newest_first(self) -> list[SaveFile]:
        dated = []
        for path in self.folder.glob("game-*.json"):
            with suppress(OSError):
                dated.append((path.stat().st_mtime_ns, path.stem.removeprefix("game-")))
        return [self.file(name) for _, name in sorted(dated, reverse=True)]

    def unused_file(self, label: int | date | str) -> SaveFile:
        number = numbered_name(label)
        names = chain([number], (f"{number}-{copy}" for copy in count(2)))
        return next(file for file in map(self.file, names) if not os.path.lexists(file.path))

    def holding(self, table: Table, kept: str) -> SaveFile | None:
        """Find an autosave of exactly this position."""
        document = to_document(table) | {"kept": kept}
        del document["standing"]  # It follows from the moves, and older saves lack it.
        wanted = document.items()
        return next((file for file, found in self._readable() if wanted <= found.items()), None)

    def copies_of(self, table: Table) -> dict[Path, list[object]]:
        """The moves in each save of this game."""
        return {
            file.path: moves
            for file, found in self._readable()
            if found.get("id") == table.id and isinstance(moves := found.get("moves"), list)
        }

    def last_unfinished(
        self, notices: list[Line], daily: date | None = None
    ) -> tuple[SaveFile, Table] | None:
        """With `daily`, only that day's game is looked for."""
        for file in self.newest_first():
            try:
                found = file.peek()
                if daily and found.get("daily") != str(daily):
                    continue
                if found.get("kept") == AUTO and not found.get("over") and (table := file.load()):
                    return file, table
            except FileError as error:
                if re.fullmatch(r"[\d-]+", file.name or ""):
                    notices.append(files.try_to_set_aside(file.path, error))
        return None

    def is_free_for(self, name: str, table: Table) -> bool:
        """Whether a name is unused, or holds only an earlier copy of this game."""
        found = self.file(name).peek()
        return not found or (found.get("id") == table.id and not _is_autosave(found))

    def is_kept_for_good(self, name: str) -> bool:
        with suppress(FileError):
            return bool(found := self.file(name).peek()) and _is_kept_for_good(found)
        return False

    def save_as(self, name: str, table: Table, replace: bool) -> None:
        """Raise ChangedError if the name holds another game, unless `replace` is true."""
        file = self.file(name)
        if not replace and file.load() and not self.is_free_for(name, table):
            raise ChangedError
        file.store(table, NAMED, replace)

    def add(self, name: str, save: Document) -> bool:
        """Take in a save from elsewhere, unless it is here already. Returns whether it was new.

        It takes the place of nothing but an earlier autosave of the same game.
        """
        table, is_autosave = from_document(save), _is_autosave(save)
        try:
            target = self.file(save_name(name))
        except RefusalError:
            target = self.unused_file(table.daily or table.game.seed)
        if target.path.exists():
            target = self.unused_file(str(target.name))
        made = table.game.record
        for file, found in self._readable():
            is_twin = found.get("id") == table.id and _is_autosave(found) == is_autosave
            if is_twin and isinstance(here := found.get("moves"), list):
                if made == (here[: len(made)] if is_autosave else here):
                    return False
                if is_autosave and here == made[: len(here)]:
                    target, file.lasting = file, found.get("lasting") is True
        target.lasting |= save.get("lasting") is True
        target.store(table, AUTO if is_autosave else NAMED, replace=True)
        return True

    def count(self, named: bool) -> int:
        """How many saves the player has asked to keep, or else how many unfinished autosaves."""
        found = [found for _, found in self._readable()]
        if named:
            return sum(map(_is_kept_for_good, found))
        return sum(_is_autosave(save) and not save.get("over") for save in found)

    def prune(self, kept: str) -> None:
        """Delete the oldest autosaves of finished games, or of scripts, when there are too many."""
        spare = [file for file, found in self._readable() if _is_spare(found, kept)]
        for file in spare[AUTOSAVES_KEPT:]:
            with suppress(FileError):
                # The `over` entry could be wrong, so replay the moves before deleting.
                if (table := file.load()) and (table.over or kept == PIPED):
                    files.delete(file.path)

    def drop_untouched(self, keeping: SaveFile | None) -> None:
        """Delete the deals that were left without a move, unless the player saved them."""
        for file, found in self._readable():
            is_spare = found.get("untouched") and found.get("kept") == AUTO
            if is_spare and not found.get("lasting") and file.path != (keeping and keeping.path):
                with suppress(FileError):
                    files.delete(file.path)

    def _readable(self) -> Iterator[tuple[SaveFile, Document]]:
        for file in self.newest_first():
            with suppress(FileError):
                yield file, file.peek()


def _is_autosave(save: Document) -> bool:
    return save.get("kept") in (AUTO, PIPED)


def _is_kept_for_good(save: Document) -> bool:
    return not _is_autosave(save) or bool(save.get("lasting"))


def _is_spare(save: Document, kept: str) -> bool:
    if save.get("kept") != kept or save.get("lasting"):
        return False
    # A script's unfinished game is spare too, but not in format 1, whose users expect it to stay.
    return bool(save.get("over")) or (kept == PIPED and save["format"] > 1)
