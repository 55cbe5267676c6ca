"""Who is who. A player is their key or invitation, and a name belongs to the first to take it."""

import shutil
import threading
from collections.abc import Callable, Collection
from pathlib import Path

from ...messages import Line, Message
from ...storage.errors import FileError
from ...storage.profile import Profile
from ...table import Table
from .. import limits
from ..log import Report
from . import account_files, names
from .account import Account
from .invitations import Invitation


class Roster:
    """Call the methods that change a name or a file from a thread, never from the event loop."""

    def __init__(self, folder: Path, report: Report, language: str) -> None:
        self._folder, self._report, self._language = folder, report, language
        self._lock, self._saving_chat = threading.Lock(), threading.Lock()
        self.players: dict[str, Account] = {}
        self._by_appearance: dict[str, set[Account]] = {}
        self._invited: dict[str, str] = {}
        self._invited_languages: dict[str, str] = {}
        self.before_naming: Callable[[], None] = lambda: None
        """Called before a name is given out, so that new invitations can `reserve` theirs."""
        notices: list[Line] = []
        self._saved_names = account_files.read_names(folder, notices)
        self._report_all(notices)
        for id, name in self._saved_names.items():
            self._enrol(id, name)
        for home in sorted(folder.glob("players/*")):
            if account_files.is_id(home.name) and home.name not in self.players:
                self._enrol_from_settings(home.name)

    def _enrol_from_settings(self, id: str) -> None:
        """An older server's folder has no file of names, so each is in its player's settings."""
        profile = self.profile(Account(id))
        if name := profile.settings.get("name"):
            self._enrol(id, name)
        self._report_all(profile.notices)

    def _enrol(self, id: str, name: str) -> None:
        notices: list[Line] = []
        account_files.read_chat(self._home(id), self._add(id, name), notices)
        self._report_all(notices)

    def _report_all(self, notices: list[Line]) -> None:
        for notice in notices:
            self._report(notice)

    def _home(self, id: str) -> Path:
        return self._folder / "players" / id

    def profile(self, player: Account) -> Profile:
        """The player's files. Until they choose a language, their invitation's is used."""
        profile = Profile(True, True, self._home(player.id), limits.STORED_GAMES)
        if language := self._invited_languages.get(player.id):
            profile.settings = {"language": language, **profile.settings}
        return profile

    def count_game(self, player: Account, table: Table, seat: int) -> None:
        profile = self.profile(player)
        profile.count(table, seat)
        self._report_all(profile.notices)

    def named(self, typed: str) -> Account | None:
        wanted = names.as_typed(typed)
        alike = tuple(self._by_appearance.get(wanted, ()))
        return next((each for each in alike if names.as_typed(each.name) == wanted), None)

    def at_table(self, id: str, seat_name: str | None) -> Account:
        """Someone in a table's file, which holds their name even if their own files are lost."""
        if id not in self.players:
            name = seat_name if seat_name and not self.named(seat_name) else self._free_name(id, "")
            self._enrol(id, name)
        return self.players[id]

    def reserve(self, invited: Collection[Invitation]) -> None:
        """Keep their names and languages for people who may not have come yet."""
        self._invited = {form: each.id for each in invited for form in names.appearances(each.name)}
        self._invited_languages = {each.id: each.language for each in invited}

    def is_free(self, name: str, id: str) -> bool:
        forms = names.appearances(name)
        owners = {
            player.id for form in forms for player in tuple(self._by_appearance.get(form, ()))
        }
        owners |= {self._invited.get(form, id) for form in forms}
        return owners <= {id} and not forms & names.reserved()

    def _free_name(self, id: str, wanted: str) -> str:
        candidates = names.made_up(wanted, self._language)
        return next(name for name in candidates if self.is_free(name, id))

    def admit(self, id: str, wanted_name: str) -> Account:
        """The player, who is given a name if they are new."""
        with self._lock:
            if id in self.players:
                return self.players[id]
            self.before_naming()
            self._enrol(id, self._free_name(id, wanted_name))
        self.save_names()
        return self.players[id]

    def is_full_for(self, id: str) -> bool:
        return id not in self.players and len(self.players) >= limits.KNOWN_PLAYERS

    def forget_one(self, in_use: Collection[str]) -> bool:
        """Make room by forgetting the earliest player who has no games, if there is one."""
        with self._lock:
            kept = {*in_use, *self._invited.values()}
            id = next(
                (id for id in self.players if id not in kept and not self._has_games(id)), None
            )
            if id:
                self._report(Message("log_forgotten", name=self.players[id].name))
                self._drop_name(self.players.pop(id))
                shutil.rmtree(self._home(id), ignore_errors=True)
            return id is not None

    def _has_games(self, id: str) -> bool:
        return any(self._home(id).glob("games/*.json")) or (self._home(id) / "stats.json").exists()

    def check_name(self, player: Account, typed: str) -> str:
        name = names.checked(typed)
        if name != player.name and not self.is_free(name, player.id):
            raise names.taken(name)
        return name

    def rename(self, player: Account, typed: str) -> None:
        with self._lock:
            self.before_naming()
            old_name = player.name
            self._add(player.id, self.check_name(player, typed))
        self._report(Message("log_renamed", name=old_name, who=player.person))
        self.save_names()

    def _add(self, id: str, name: str) -> Account:
        player = self.players.setdefault(id, Account(id))
        self._drop_name(player)
        player.name = name
        for form in names.appearances(name):
            self._by_appearance.setdefault(form, set()).add(player)
        return player

    def _drop_name(self, player: Account) -> None:
        for form in names.appearances(player.name) & self._by_appearance.keys():
            self._by_appearance[form].remove(player)
            if not self._by_appearance[form]:
                del self._by_appearance[form]

    def save_names(self) -> None:
        with self._lock:
            now = {id: each.name for id, each in self.players.items()}
            try:
                if now != self._saved_names:
                    account_files.write_names(self._folder, now)
                    self._saved_names = now
            except FileError as error:
                self._report(error.message)

    def save_chat(self, player: Account) -> bool:
        """Save the player's chat, mutes and tablemates. Returns False if that fails."""
        try:
            with self._saving_chat:  # Two people may write to one player at once.
                if player.changed:
                    player.changed = False
                    account_files.write_chat(self._home(player.id), player)
        except FileError as error:
            player.changed = True
            self._report(error.message)
            return False
        return True

    def save_all(self) -> None:
        self.save_names()
        for player in list(self.players.values()):
            self.save_chat(player)
