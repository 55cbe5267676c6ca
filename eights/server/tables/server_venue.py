"""What differs for a session that runs at a server."""

from collections.abc import Callable
from itertools import islice
from typing import Any

from ...messages import Message
from ...options.definitions import Values
from ...play.requests import Request
from ...play.venue import Venue
from ..accounts.account import Account
from .lobby import Lobby
from .room import Room
from .seating import Role

_TABLES_OFFERED = 4


class ServerVenue(Venue):
    def __init__(self, lobby: Lobby, player: Account) -> None:
        self._lobby, self._player = lobby, player

    def why_silent(self) -> Message | None:
        return Message("no_sound_over_login")

    def think(self, function: Callable[..., Any], /, *arguments: Any) -> Any:
        return self._lobby.think(function, *arguments)

    def table_options(self) -> Values | None:
        return room.seating.options if (room := self._lobby.room_of(self._player)) else None

    def choices_between_games(self) -> list[tuple[Message, Request]]:
        player, room = self._player, self._lobby.room_of(self._player)
        if room is None:
            joinable = filter(self._is_worth_joining, self._lobby.wanted_rooms())
            rooms = islice(joinable, _TABLES_OFFERED)
            host = Message("choice_host"), Request("host", {})
            return [*map(self._joining, rooms), host, *super().choices_between_games()]
        if room.seating.record_of(player).role is Role.WATCHES:
            return [self._joining(room)]
        if room.seating.is_playing or not room.seating.may_deal(player):
            return []
        return [(Message("choice_new" if room.seating.table else "choice_start"), Request("start"))]

    def choices_while_waiting(self) -> list[tuple[Message, Request]]:
        room = self._lobby.room_of(self._player)
        has_stand_in = room and room.seating.record_of(self._player).stand_in
        return [(Message("choice_back"), Request("back"))] if has_stand_in else []

    def _is_worth_joining(self, room: Room) -> bool:
        seating, player = room.seating, self._player
        has_room = seating.is_playing or seating.places_for(player)
        is_open = bool(seating.present and has_room) and seating.may_come(player)
        return is_open or seating.keeps_seat_for(player)

    def _joining(self, room: Room) -> tuple[Message, Request]:
        by_number, host = Message("choice_join_table", number=room.number), room.seating.host
        label = Message("choice_join", who=host.person) if host else by_number
        return label, Request("join", room.number)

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
