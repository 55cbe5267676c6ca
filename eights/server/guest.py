"""A session on a server: it may be in the lobby, alone with computers, or in a room."""

from collections.abc import Sequence

from .. import options, starting
from ..narration import lobby as say
from ..refusal import RefusalError
from ..session import Session
from ..table import Table
from .lobby import Lobby
from .room import Room


class Guest(Session):
    online = True

    def __init__(self, lobby: Lobby, key: str) -> None:
        super().__init__(lobby.roster.keeper(key), {"name": lobby.roster.name(key)})
        self.lobby, self.key = lobby, key

    @property
    def room(self) -> Room | None:
        return self.lobby.room_of(self.key)

    @property
    def name(self) -> str:
        return self.settings["name"]

    @property
    def seats(self) -> Sequence[int]:
        room = self.room
        return [room.seated.index(self.key)] if room and self.table.shared else super().seats

    @property
    def is_saved(self) -> bool:
        return self.room.playing and not self.room.failing if self.room else super().is_saved

    def sit(self, table: Table | None) -> None:
        super().sit(table)
        if table:
            table.think = self.lobby.think
        if not table or table.shared:
            self.keeper.file = None

    def greeting(self) -> list[str]:
        welcome, room = say.welcome(self.name), self.room
        if room and room.table and self.key in room.seated:
            return [welcome, *starting.resume(self, room.table)]
        if not room and (last := self.keeper.shelf.last_unfinished(self.keeper.notices)):
            self.keeper.file = last[0]
            return [welcome, say.FROM_SOLO_GAME, *starting.resume(self, last[1])]
        return [welcome, *self.without_game()]

    def unheard(self) -> list[str]:
        """What other people's moves have brought, the start of a game included."""
        room = self.room
        if not (room and room.table and self.key in room.seated):
            return []
        if self.own_table is room.table:
            return self.news()
        self.sit(room.table)
        self.play_forced_moves()
        return [*self.opening(), *([say.HINTS_ALLOWED] if room.table.hints else []), *self.news()]

    def without_game(self) -> list[str]:
        room = self.room
        if room is None:
            return [say.CHOICES]
        if room.members[0] == self.key:
            return [say.hosting(room.number)]
        return [say.waiting_for(room.number, self.lobby.roster.name(room.members[0]))]

    def no_game(self) -> RefusalError:
        return say.not_started() if self.room else super().no_game()

    def play_forced_moves(self) -> None:
        if room := self.room:
            room.unsaved = True  # The lobby makes them when it saves, off the event loop.
        else:
            super().play_forced_moves()

    def save(self) -> None:
        if room := self.room:
            room.unsaved = True
        else:
            super().save()

    def change_settings(self, changes: options.Values) -> None:
        if "name" in changes:
            self.free_seat()
            self.lobby.roster.rename(self.key, changes["name"])
        super().change_settings(changes)

    def free_seat(self) -> None:
        if self.room:
            raise say.at_a_table()

    def leave(self) -> list[str]:
        if not (self.room or self.has_game):
            return super().leave()
        farewell = [say.LEFT_TABLE] if self.room else []
        if self.room:
            self.lobby.leave(self.key)
        self.sit(None)
        return [*farewell, say.CHOICES]
