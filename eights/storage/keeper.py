"""Decides what is read and written for one player, and keeps trouble from stopping play."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path

from ..narration import games as say
from ..options import Values
from ..table import Table
from . import files
from .files import FileError
from .records import SettingsFile, StatsFile
from .saves import ChangedError, SaveFile
from .shelf import AUTO, PIPED, Shelf


def home_folder(settings: bool = False) -> Path:
    if chosen := os.environ.get("EIGHTS_HOME"):
        return Path(chosen)
    from platformdirs import user_config_path, user_data_path

    return (user_config_path if settings else user_data_path)("eights", appauthor=False)


class Keeper:
    """`personal` is false for a script, which must not touch the player's settings or stats."""

    def __init__(
        self, personal: bool, autosave: bool, folder: Path | None = None, limit: int | None = None
    ) -> None:
        self.personal, self.autosave = personal, autosave
        self._folder, self._limit = folder, limit
        self.file: SaveFile | None = None
        self.failing = False
        self.notices: list[str] = []
        """Things to tell the player with the next reply."""

    @cached_property
    def shelf(self) -> Shelf:
        return Shelf((self._folder or home_folder()) / "games")

    @property
    def _settings(self) -> SettingsFile:
        return SettingsFile(self._folder or home_folder(settings=True))

    @property
    def _stats(self) -> StatsFile:
        return StatsFile(self._folder or home_folder())

    @contextmanager
    def _telling_trouble(self) -> Iterator[None]:
        try:
            yield
        except FileError as error:
            self.notices.append(str(error))

    def settings(self) -> dict[str, str]:
        if self.personal:
            with self._telling_trouble():
                return self._settings.read(self.notices)
        return {}

    def keep_settings(self, values: Values) -> bool:
        if self.personal:
            with self._telling_trouble():
                self._settings.change(values, self.notices)
                return True
        return False

    def stats(self) -> dict[str, dict[str, int]]:
        return self._stats.read(self.notices)

    def count(self, table: Table, seat: int) -> None:
        if self.personal and self.autosave:
            with self._telling_trouble():
                self._stats.count(table, seat, self.notices)

    def check_room(self, named: bool) -> None:
        if self._limit and self.shelf.count(named) >= self._limit:
            raise say.no_room(self._limit)

    def adopt(self, table: Table) -> None:
        """Give a game that has no file one of its own."""
        self.file = None
        while self.autosave:
            self.file = self.shelf.unused_file(table.game.seed)
            with suppress(ChangedError):  # Another program took the name first.
                self._store(self.file, table)
                return

    def continue_in(self, file: SaveFile, table: Table) -> None:
        """Carry on with a game just loaded. A named save stays as it was when it was made."""
        usable = (AUTO, PIPED) if self.personal else (PIPED,)
        own = file if file.peek().get("kept") in usable else self.shelf.holding(table, self._kept)
        if own and self.autosave:
            if own is not file:
                own.load()
            self.file = own
            with suppress(ChangedError):
                self._store(own, table)  # Now it is the last game played.
        else:
            self.check_room(named=False)
            self.adopt(table)

    def newer_game(self) -> Table | None:
        """The game in the file, if another program has moved in it."""
        with suppress(FileError):  # The next save deals with it.
            if self.file and self.file.has_changed():
                return self.file.load()
        return None

    def save(self, table: Table) -> Table | None:
        """Returns another program's game, if that is now in the file; then nothing is written."""
        # Counting comes first: after a crash in between, the last move is made again.
        if table.game.over and len(table.people) == 1:
            self.count(table, table.people[0])
        if self.file is None:
            return None
        try:
            self._store(self.file, table)
        except ChangedError:
            with self._trying_to_save():
                return self._reload(self.file, table)
        if table.game.over and self.file.name:
            self.shelf.prune(self._kept)
        return None

    def _reload(self, file: SaveFile, table: Table) -> Table | None:
        try:
            return file.load()
        except FileError as error:
            if not file.name:
                raise
            self.notices.append(files.set_aside(file.path, error))
            self.adopt(table)
            return None

    @property
    def _kept(self) -> str:
        return AUTO if self.personal else PIPED

    def _store(self, file: SaveFile, table: Table) -> None:
        with self._trying_to_save():
            file.store(table, self._kept)
            if self.failing:
                self.notices.append(say.SAVING_AGAIN)
            self.failing = False

    @contextmanager
    def _trying_to_save(self) -> Iterator[None]:
        try:
            yield
        except FileError as error:
            if not self.failing:
                self.notices.append(say.play_goes_on(str(error)))
            self.failing = True
