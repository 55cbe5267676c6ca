"""The session of a connected player. It is what the server's commands are given."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeAlias, TypeVar

from ...conversation import Conversation
from ...messages import Line, Message
from ...options.definitions import Values
from ...play.command import Command, Commands
from ...play.outcome import Asked, Outcome
from ...play.session import Session
from ...play.viewpoint import Viewpoint
from ...table import Table
from .. import limits
from ..accounts.account import Account
from .lobby import Lobby
from .mailbox import Mailbox, Send
from .room import Notices, Room
from .server_venue import ServerVenue
from .shared_viewpoint import SharedViewpoint

Guests: TypeAlias = dict[str, "Guest"]
"""Everyone who is connected, by id."""
_Result = TypeVar("_Result")


class GuestCommands(NamedTuple):
    away_from_tables: Mapping[str, "Command[Guest]"]
    at_a_table: Mapping[str, "Command[Guest]"]


class Client(NamedTuple):
    """What a guest's session must know of the program at the other end."""

    send: Send
    is_scripted: bool = False
    venue_type: type[ServerVenue] = ServerVenue
    language: str = ""


class Guest(Session):
    def __init__(
        self,
        lobby: Lobby,
        connected: Guests,
        player: Account,
        commands: GuestCommands,
        client: Client,
    ) -> None:
        """It reads the player's settings, so it is made off the event loop."""
        self.lobby, self.connected, self.player = lobby, connected, player
        self._at_a_table = commands.at_a_table
        super().__init__(
            lobby.roster.profile(player),
            commands.away_from_tables,
            overrides={"name": player.name} | ({"wait": False} if client.is_scripted else {}),
            defaults={"language": client.language or lobby.language},
            venue=client.venue_type(lobby, player),
        )
        self.conversation = Conversation(self, client.is_scripted)
        self.mailbox = Mailbox(self.conversation, client.send, lobby.report)
        self.still_to_tell: list[Guest] = []
        """Those away from this guest's table who were given a notice, and must still be told."""
        self.absent_listeners: list[Account] = []
        """Those who are not connected, and whose chat must be saved before this guest's reply."""
        player.auto = self.settings.auto

    @property
    def room(self) -> Room | None:
        return self.lobby.room_of(self.player)

    @property
    def commands(self) -> Commands:
        return self._at_a_table if self.room else super().commands

    def change_settings(self, changes: Values) -> None:
        super().change_settings(changes)
        self.player.auto = self.settings.auto

    def _viewpoint_of(self, table: Table, seats: Sequence[int]) -> Viewpoint:
        if table.shared and self.room:
            return SharedViewpoint(table, seats, self.settings, self.room.seating, self.player)
        return super()._viewpoint_of(table, seats)

    async def in_thread(self, work: Callable[[], _Result]) -> _Result:
        """Do slow work with the session. Until it ends, the guest is told nothing."""
        self.mailbox.is_held = True
        try:
            return await asyncio.to_thread(work)
        finally:
            self.mailbox.is_held = False

    def pay_extra(self) -> None:
        """Charge for a line that is slow or that others hear, so that nobody can flood them."""
        self.player.throttle.charge(limits.COSTLY_LINES - 1)

    def pass_on(self, notices: Notices) -> None:
        """Give each notice to its player, if they are connected."""
        for player, line in notices:
            if guest := self.connected.get(player.id):
                guest.mailbox.add(line)
                if guest.room is not self.room or not guest.room:
                    self.still_to_tell.append(guest)

    def tell(self) -> None:
        """Send all that they have yet to hear. At a table, call it only after saving."""
        self.mailbox.deliver(self.catch_up if self.room else Outcome)

    def sit_at(self, room: Room) -> None:
        """Sit in the table's game as a player or an onlooker, if they are either."""
        seats = room.seating.seats_of(self.player)
        room.seating.assign_seats()
        self.sit(None if seats is None else room.seating.table, seats)
        self.ask(Asked())  # A yes that was meant for the last game must not end this one.

    def leave_table(self) -> None:
        """Lose sight of the table's game, and forget any question that was asked there."""
        self.sit(None)
        self.ask(Asked())

    def sit_and_recap(self, room: Room, rules_are_known: bool = False) -> list[Line]:
        """Seat someone who has just come to a table, and say where things stand."""
        self.sit_at(room)
        if not self.has_game:
            return [self.venue.idle_advice()]
        lines: list[Line] = [] if self.viewpoint.seats else [self.venue.idle_advice()]
        if room.seating.record_of(self.player).missed_moves:
            room.seating.note_caught_up(self.player)
            lines.append(Message("computer_played_for_you"))
        return lines + self.viewpoint.recap(rules_are_known)
