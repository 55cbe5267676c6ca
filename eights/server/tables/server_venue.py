"""What differs for a session that runs at a server."""

from collections.abc import Callable
from typing import Any

from ...messages import Message
from ...options.definitions import Values
from ...play.venue import Venue
from ..accounts.account import Account
from .lobby import Lobby


class ServerVenue(Venue):
    def __init__(self, lobby: Lobby, player: Account) -> None:
        self._lobby, self._player = lobby, player

    def why_silent(self) -> Message:
        return Message("no_sound_over_login")

    def think(self, function: Callable[..., Any], /, *arguments: Any) -> Any:
        return self._lobby.think(function, *arguments)

    def table_options(self) -> Values | None:
        return room.seating.options if (room := self._lobby.room_of(self._player)) else None

    def idle_prompt(self) -> Message:
        room = self._lobby.room_of(self._player)
        return Message("prompt_table", number=room.number) if room else Message("prompt_lobby")

    def idle_advice(self) -> Message:
        if not (room := self._lobby.room_of(self._player)):
            return Message("lobby_choices")
        host = room.seating.host
        if self._player in room.seating.onlookers or host is None:
            return Message("you_watch", number=room.number)
        if room.seating.table and host is not self._player:
            return Message("you_may_start", number=room.number)
        if host is self._player:
            return Message("you_host", number=room.number)
        return Message("host_will_start", number=room.number, who=host.person)
