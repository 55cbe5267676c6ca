"""Keeps the game in progress in its file, and keeps trouble with the disk from stopping play."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from ..messages import Message
from ..table import Table
from . import files
from .errors import FileError
from .profile import Profile
from .save_file import AUTO, PIPED, ChangedError, SaveFile


class Autosave:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._kept = AUTO if profile.personal else PIPED
        self.file: SaveFile | None = None
        self.trouble: Message | None = None
        """Why the last try to save failed, if it did."""
        self.is_behind = False
        """Whether there are moves that were put off, and wait for the next save."""
        self._may_put_off = False
        self._copied: list[str] = []

    def use(self, file: SaveFile | None) -> None:
        """Switch to another game, which is saved in this file from now on."""
        self.file, self.trouble, self._copied = file, None, []

    def allow_putting_off(self) -> None:
        """For a front end that holds its replies back, and saves before it shows them."""
        self._may_put_off = self._profile.autosaves

    def put_off(self) -> bool:
        """Leave the latest moves for a later save, if that is allowed."""
        self.is_behind = self._may_put_off
        return self.is_behind

    def note_copy(self, table: Table) -> None:
        """The player has saved the game under a name, so its moves so far are safe."""
        self._copied = list(table.game.record)

    def cannot_keep(self, table: Table) -> bool:
        """Whether some moves are on no disk, even after a last try to save them."""
        if self.trouble:
            self.save(table)
        return bool(self.trouble) and table.game.record not in ([], self._copied)

    def adopt(self, table: Table) -> None:
        """Give a game that has no file one of its own."""
        self.file = None
        while self._profile.autosaves:
            self.file = self._profile.games.unused_file(table.daily or table.game.seed)
            with suppress(ChangedError):  # Another program took the name first.
                self._store(self.file, table)
                break
        if self.file and self._kept == PIPED:
            self._profile.games.prune(PIPED)

    def home_for(self, file: SaveFile, table: Table) -> SaveFile | None:
        """The file to autosave a loaded game in, if any. It is never a named save."""
        if not self._profile.autosaves:
            return None
        if file.peek().get("kept") in (self._kept, PIPED):
            return file
        if twin := self._profile.games.holding(table, self._kept):
            twin.load()
        return twin

    def newer_game(self, table: Table) -> Table | None:
        """The game in the file, if another program has moved in it."""
        with suppress(FileError):  # The next save deals with it.
            if self.file and not self._profile.is_sole_user and self.file.has_changed():
                return self._same_game_in(self.file, table)
        return None

    def save(self, table: Table) -> Table | None:
        """Returns another program's game, if that is now in the file; then nothing is written."""
        self.is_behind = False
        # Count the game before saving it, or a crash in between would lose its result.
        self._profile.keep_stats(table)
        if self.file is None:
            return None
        try:
            self._store(self.file, table)
        except ChangedError:
            with self._noting_trouble():
                return self._reload(self.file, table)
        if table.over and self.file.name:
            self._profile.games.prune(self._kept)
        return None

    def _reload(self, file: SaveFile, table: Table) -> Table | None:
        try:
            return self._same_game_in(file, table)
        except FileError as error:
            if not file.name:
                raise
            self._profile.notices.append(files.set_aside(file.path, error))
            self.adopt(table)
            return None

    def _same_game_in(self, file: SaveFile, table: Table) -> Table | None:
        """If another program has used the file's name for another game, ours gets a new file."""
        newer = file.load()
        if file.name and newer and newer.id != table.id:
            self.adopt(table)
            return None
        return newer

    def _store(self, file: SaveFile, table: Table) -> None:
        with self._noting_trouble():
            file.store(table, self._kept)
            if self.trouble:
                self._profile.notices.append(Message("saving_again"))
            self.trouble = None

    @contextmanager
    def _noting_trouble(self) -> Iterator[None]:
        try:
            yield
        except FileError as error:
            if not self.trouble:
                self._profile.notices.append((error.message, Message("play_goes_on")))
            self.trouble = error.message
