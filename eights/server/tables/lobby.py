"""All of a server's players and tables."""

from functools import partial
from itertools import count
from pathlib import Path

from ...messages import Line
from ...options.definitions import Values
from ...storage.documents import read_document
from ...storage.errors import FileError, writing
from ...table import Think
from ..accounts.account import Account
from ..accounts.roster import Roster
from ..log import Report
from . import table_file
from .room import Room
from .seating import Role, Seating


class Lobby:
    def __init__(self, folder: Path, report: Report, language: str, think: Think) -> None:
        """`language` is the host's, and each player's until they choose."""
        self.report, self.language, self.think = report, language, think
        self.roster = Roster(folder, report, language)
        self.rooms: dict[int, Room] = {}
        self._tables = folder / "tables"
        self._unopened: set[int] = set()
        """The numbers of tables whose files could not be opened, and must not be replaced."""
        with writing(self._tables):
            self._tables.mkdir(exist_ok=True)
        stems = (path.stem for path in self._tables.glob("[1-9]*.json"))
        for number in sorted(int(stem) for stem in stems if stem.isascii() and stem.isdecimal()):
            self._reopen(number)
        self.roster.save_names()

    def _path(self, number: int) -> Path:
        return self._tables / f"{number}.json"

    def _reopen(self, number: int) -> None:
        path, notices = self._path(number), list[Line]()
        check, seating = partial(table_file.seating_in, roster=self.roster), None
        try:
            seating = read_document(path, table_file.KIND, check, notices)
        except FileError as error:
            notices.append(error.message)
        for notice in notices:
            self.report(notice)
        if not seating:
            self._unopened.add(number)
            return
        for player in seating.people:
            if player.table_number:  # After a failure to save, two files may both claim someone.
                seating.set_role(player, Role.ELSEWHERE)
        self.rooms[number] = Room(number, path, seating, self.report)

    def open_room(self, options: Values) -> Room:
        number = next(n for n in count(1) if n not in self.rooms and n not in self._unopened)
        self.rooms[number] = Room(number, self._path(number), Seating(options), self.report)
        return self.rooms[number]

    def room_of(self, player: Account) -> Room | None:
        return self.rooms.get(player.table_number or 0)

    def wanted_rooms(self) -> list[Room]:
        return [room for room in self.rooms.values() if room.seating.is_wanted]

    def ids_at_tables(self) -> set[str]:
        return {each.player.id for room in self.wanted_rooms() for each in room.seating.records}

    def save_all(self) -> None:
        """Try once more to save whatever could not be. Call it when everyone has gone."""
        for room in self.rooms.values():
            if room.trouble:
                room.save()
            if room.trouble:
                self.report(room.trouble)
        self.roster.save_all()
