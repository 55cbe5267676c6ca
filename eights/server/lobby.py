"""All of a server's rooms and guests, and who hears what."""

import asyncio
from collections import defaultdict, deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any

from ..narration import games
from ..narration import lobby as say
from ..storage import files
from ..storage.files import FileError
from . import limits
from .room import Room
from .roster import Roster

EVERYONE = "*"


@dataclass(eq=False)
class Presence:
    """A connected player, as the others can reach them."""

    hang_up: Callable[[], None]
    is_idle: Callable[[], bool]
    messages: deque[str] = field(default_factory=lambda: deque(maxlen=limits.UNHEARD_MESSAGES))
    has_news: asyncio.Event = field(default_factory=asyncio.Event)


class Lobby:
    """Its methods run on the event loop, so they never overlap."""

    def __init__(self, folder: Path, think: Callable[..., Any]) -> None:
        self.roster, self.think = Roster(folder / "players"), think
        self.rooms: dict[int, Room] = {}
        self.present: dict[str, Presence] = {}
        self.muted: defaultdict[str, set[str]] = defaultdict(set)
        self.notices: list[str] = []
        self._folder = folder / "tables"
        self._room_of: dict[str, Room] = {}
        self._folder.mkdir(exist_ok=True)
        for path in self._folder.glob("*.json"):
            if path.stem.isdecimal():
                self._reopen(path)

    def _reopen(self, path: Path) -> None:
        try:
            room = Room.load(path, int(path.stem), self.think)
        except FileError as error:
            self.notices.append(files.set_aside(path, error))
        else:
            self.rooms[room.number] = room
            self._room_of |= dict.fromkeys(room.members, room)

    def room_of(self, key: str) -> Room | None:
        return self._room_of.get(key)

    def tell(
        self, keys: Iterable[str], line: str, speaker: str = "", is_chat: bool = False
    ) -> None:
        """Pass a line to those of the players who are connected, but not back to its speaker."""
        for key in keys:
            is_muted = is_chat and self.muted.get(key, set()) & {speaker, EVERYONE}
            if key != speaker and key in self.present and not is_muted:
                self.present[key].messages.append(line)
                self.present[key].has_news.set()

    def arrive(self, key: str, presence: Presence) -> None:
        earlier, self.present[key] = self.present.get(key), presence
        if earlier:
            earlier.hang_up()
        if room := self.room_of(key):
            room.set_stand_in(key, False)
            if not earlier:
                self.tell(room.members, say.returned(self.roster.name(key)), key)

    def depart(self, key: str, presence: Presence) -> None:
        if self.present.get(key) is presence:
            del self.present[key]
            if room := self.room_of(key):
                self.tell(room.members, say.dropped(self.roster.name(key), room.playing))

    def open_room(self, key: str, values: dict[str, str]) -> Room:
        if len(self.rooms) >= limits.TABLES:
            raise say.too_many_tables()
        number = next(number for number in count(1) if number not in self.rooms)
        room = Room(number, self._folder / f"{number}.json", values, [key])
        self.rooms[number] = self._room_of[key] = room
        idle = [other for other, presence in self.present.items() if presence.is_idle()]
        self.tell(idle, say.opened(self.roster.name(key), number), key, is_chat=True)
        return room

    def join(self, key: str, room: Room) -> None:
        if room.playing and key not in room.seated:
            raise say.already_playing()
        if not room.free_seats:
            raise say.table_full()
        self.tell(room.members, say.joined(self.roster.name(key)))
        room.add(key)
        self._room_of[key] = room

    def leave(self, key: str) -> None:
        room = self._room_of.pop(key)
        was_host = room.members[0] == key
        room.remove(key)
        self.tell(room.members, say.left(self.roster.name(key), room.playing))
        if was_host and room.members:
            self.tell(room.members, say.now_hosts(self.roster.name(room.members[0])))

    async def settle(self, room: Room) -> None:
        """With the room's lock held: let computers move, save, and only then wake its members."""
        if room.unsaved:
            try:
                await asyncio.to_thread(self._advance_and_store, room)
                room.failing = False
            except FileError:
                if not room.failing:
                    self.tell(room.members, games.play_goes_on(say.CANNOT_SAVE))
                room.failing = True
            for key in self.present.keys() & room.members:
                self.present[key].has_news.set()
        if not room.members:
            self.rooms.pop(room.number, None)

    def _advance_and_store(self, room: Room) -> None:
        if table := room.table:
            table.advance()
            for seat, key in enumerate(room.seated):
                if key in room.members and table.game.over:
                    self.roster.keeper(key).count(table, seat)
        room.store()
