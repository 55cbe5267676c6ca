"""A table in the lobby: its people, its game once started, and its file."""

import asyncio
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from .. import options
from ..engine import Game, Rules
from ..engine.rules import PLAYERS
from ..narration.games import bad_field
from ..storage import files, saves
from ..storage.files import ContentError, entry
from ..table import Table, seats_for

KIND = "table"
OPTIONS = options.NEXT_GAME | {"hints": options.SWITCH}


@dataclass(eq=False)
class Room:
    number: int
    path: Path
    values: dict[str, str]
    members: list[str]
    """Their keys, the host's first."""
    seated: list[str] = field(default_factory=list)
    """The key that was dealt each seat of `table`."""
    table: Table | None = None
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held while a worker thread may be changing the table."""
    unsaved: bool = True
    failing: bool = False

    @property
    def rules(self) -> Rules:
        """Unless the host gave a number of players, the table grows to fit those who join."""
        rules = options.rules_from(self.values)
        return rules.vary(players=max(rules.players, len(self.members)))

    @property
    def free_seats(self) -> int:
        return int(self.values.get("players", PLAYERS[-1])) - len(self.members)

    @property
    def playing(self) -> bool:
        return self.table is not None and not self.table.game.over

    def add(self, key: str) -> None:
        self.members.append(key)
        self.set_stand_in(key, False)
        self.unsaved = True

    def remove(self, key: str) -> None:
        """A computer takes the seat, which its owner may still come back to."""
        self.members.remove(key)
        self.set_stand_in(key, True)
        self.unsaved = True
        if self.table and not self.table.people:
            # Computers alone would finish the game while everyone is away.
            for member in self.members:
                self.set_stand_in(member, False)
            if not self.table.people:
                self.table, self.seated = None, []

    def start(self, names: Sequence[str], think: Callable[..., Any]) -> None:
        rules = self.rules
        seats = seats_for(names, rules.players, self.values["level"])
        self._use(Table(Game(rules, secrets.randbits(128)), seats), think)
        self.seated, self.unsaved = list(self.members), True

    def has_stand_in(self, key: str) -> bool:
        return self.table is not None and self.seated.index(key) not in self.table.people

    def set_stand_in(self, key: str, stands_in: bool) -> None:
        if self.table and key in self.seated and self.has_stand_in(key) != stands_in:
            seat = self.table.seats[self.seated.index(key)]
            seat.level, self.unsaved = self.values["level"] if stands_in else None, True

    def _use(self, table: Table, think: Callable[..., Any]) -> None:
        table.shared, table.hints, table.think = True, self.values.get("hints") == "on", think
        self.table = table

    def store(self) -> None:
        self.unsaved = False
        if not self.members:
            with files.writing(self.path):
                self.path.unlink(missing_ok=True)
            return
        game = {"game": saves.to_document(self.table)} if self.table else {}
        document = {"options": self.values, "members": self.members, "seated": self.seated, **game}
        files.write(self.path, files.encode(document, KIND))

    @staticmethod
    def load(path: Path, number: int, think: Callable[..., Any]) -> "Room":
        def are_keys(keys: list[Any]) -> bool:
            return len(keys) < PLAYERS.stop and all(type(k) is str and k.isalnum() for k in keys)

        with files.reading(path):
            document = files.decode(files.read(path) or b"", KIND)
            values = {"level": "standard"} | saves.options_in(document, "options", OPTIONS)
            members = entry(document, "members", list, lambda keys: keys and are_keys(keys))
            seated = entry(document, "seated", list, are_keys)
            room = Room(number, path, values, members, seated, unsaved=False)
            if seated:
                table = saves.from_document(entry(document, "game", dict))
                if len(seated) > len(table.seats):
                    raise ContentError(bad_field("seated"))
                room._use(table, think)
        return room
