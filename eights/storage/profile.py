"""One player's files: where they are, and which of them this run may use."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from functools import cached_property
from pathlib import Path

from ..messages import Line, Message, RefusalError
from ..options.definitions import Values
from ..table import Table
from .errors import FileError
from .games_folder import SavedGames
from .records import SettingsFile
from .stats_file import Stats, StatsFile, with_deal, with_help, with_result


def home_folder(settings: bool = False) -> Path:
    if chosen := os.environ.get("EIGHTS_HOME"):
        return Path(chosen)
    from platformdirs import user_config_path, user_data_path

    return (user_config_path if settings else user_data_path)("eights", appauthor=False)


class Profile:
    def __init__(
        self, personal: bool, autosaves: bool, folder: Path | None = None, limit: int | None = None
    ) -> None:
        """`personal` is false for a script, which must not touch the player's settings or stats.

        `limit` caps the unfinished games and, separately, the named saves.
        """
        self.personal, self.autosaves = personal, autosaves
        self._folder, self._limit = folder, limit
        self.is_sole_user = limit is not None
        """A server, which sets a limit, is the only program that uses its players' files."""
        self.notices: list[Line] = []
        """Things to tell the player with the next reply."""
        self._last_helped = ""
        """The id of the last game whose help was recorded, so that it is written only once."""

    @property
    def data_folder(self) -> Path:
        return self._folder or home_folder()

    @property
    def settings_folder(self) -> Path:
        return self._folder or home_folder(settings=True)

    @cached_property
    def games(self) -> SavedGames:
        return SavedGames(self.data_folder / "games")

    @contextmanager
    def _telling_trouble(self) -> Iterator[None]:
        try:
            yield
        except FileError as error:
            self.notices.append(error.message)

    @cached_property
    def settings(self) -> Values:
        """The stored settings. They are read once, when first needed."""
        if self.personal:
            with self._telling_trouble():
                return SettingsFile(self.settings_folder).read(self.notices)
        return {}

    def keep_settings(self, changes: Values, next_game: Values | None = None) -> bool:
        if self.personal:
            with self._telling_trouble():
                SettingsFile(self.settings_folder).change(changes, next_game or {}, self.notices)
                return True
        return False

    def stats(self) -> Stats:
        return StatsFile(self.data_folder).read(self.notices)

    def _update_stats(self, change: Callable[[Stats], Stats]) -> None:
        with self._telling_trouble():
            StatsFile(self.data_folder).update(change, self.notices)

    def counts(self, table: Table) -> bool:
        """Whether this game can go into the player's stats."""
        return self.personal and self.autosaves and not table.game.setup

    def note_daily_deal(self, table: Table) -> None:
        """Only the first deal of a daily game, on its own date, counts. Any other is practice."""
        table.practice = table.daily != date.today() or not self.counts(table)
        if self.personal:
            with self._telling_trouble():
                table.practice |= str(table.daily) in self.stats().dealt
                StatsFile(self.data_folder).update(lambda old: with_deal(old, table), self.notices)

    def keep_stats(self, table: Table) -> None:
        """Count one person's game once it has ended. Until then, record any help in it.

        Help is recorded under the game's id, since a copy saved before it does not show it.
        """
        if len(table.people) != 1 or not self.counts(table):
            return
        if table.over:
            self.count(table, table.people[0])
        elif table.helped and table.id != self._last_helped:
            self._last_helped = table.id
            self._update_stats(lambda stats: with_help(stats, table))

    def recall(self, table: Table) -> None:
        """Mark a game just opened as helped or as practice, if the stats of another copy say so."""
        if table.over or not self.counts(table):
            return
        with self._telling_trouble():
            stats = self.stats()
            table.practice |= str(table.daily) in stats.daily
            if table.id in stats.helped:
                table.note_help()

    def count(self, table: Table, seat: int) -> None:
        if self.counts(table):
            self._update_stats(lambda stats: with_result(stats, table, seat))

    def check_room(self, named: bool) -> None:
        if self._limit and self.games.count(named) >= self._limit:
            raise RefusalError("file", Message("no_room", limit=self._limit))
