"""The session of a connected player. It is what the server's commands are given."""

import asyncio
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple, TypeAlias, TypeVar

from ...conversation import Conversation
from ...messages import Line, Message
from ...play.command import Command, Commands
from ...play.outcome import Asked, Outcome
from ...play.session import Session
from .. import limits
from ..accounts.account import Account
from .lobby import Lobby
from .mailbox import Mailbox, Send
from .room import Notices, Room
from .server_venue import ServerVenue

Guests: TypeAlias = dict[str, "Guest"]
"""Everyone who is connected, by id."""
_Result = TypeVar("_Result")


class GuestCommands(NamedTuple):
    away_from_tables: Mapping[str, "Command[Guest]"]
    at_a_table: Mapping[str, "Command[Guest]"]


class Guest(Session):
    def __init__(
        self,
        lobby: Lobby,
        connected: Guests,
        player: Account,
        commands: GuestCommands,
        send: Send,
        scripted: bool,
    ) -> None:
        """It reads the player's settings, so it is made off the event loop."""
        self.lobby, self.connected, self.player = lobby, connected, player
        self._at_a_table = commands.at_a_table
        super().__init__(
            lobby.roster.profile(player),
            commands.away_from_tables,
            overrides={"name": player.name} | ({"wait": False} if scripted else {}),
            defaults={"language": lobby.language},
            venue=ServerVenue(lobby, player),
        )
        self.conversation = Conversation(self, scripted)
        self.mailbox = Mailbox(self.conversation, send, lobby.report)
        self.reached: list[Guest] = []
        """Those away from this guest's table who were given a notice, and must still be told."""

    @property
    def room(self) -> Room | None:
        return self.lobby.room_of(self.player)

    @property
    def commands(self) -> Commands:
        return self._at_a_table if self.room else super().commands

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
                    self.reached.append(guest)

    def tell(self) -> None:
        """Send all that they have yet to hear. At a table, call it only after saving."""
        self.mailbox.deliver(self.catch_up if self.room else Outcome)

    def sit_at(self, room: Room) -> bool:
        """Take their part in the table's game. Returns whether they have one."""
        seats = room.seating.seats_of(self.player)
        room.seating.assign_seats()
        self.sit(None if seats is None else room.seating.table, seats)
        if viewpoint := self.own_game:
            viewpoint.absent = partial(_absent_seats, room)
            viewpoint.computer_moves = room.seating.computer_moves
        return self.has_game

    def leave_table(self) -> None:
        """Lose sight of the table's game, and forget any question that was asked there."""
        self.sit(None)
        self.ask(Asked())

    def bearings(self, room: Room) -> list[Line]:
        """Seat someone who has just come to a table, and say where things stand."""
        if not self.sit_at(room):
            return [self.venue.idle_advice()]
        lines: list[Line] = [] if self.viewpoint.seats else [self.venue.idle_advice()]
        if room.seating.record_of(self.player).missed_moves:
            room.seating.note_caught_up(self.player)
            lines.append(Message("computer_played_for_you"))
        return lines + self.viewpoint.recap()


def _absent_seats(room: Room) -> list[int]:
    seating = room.seating
    return [
        seat
        for seat, player in seating.owners.items()
        if not player.is_connected and seating.is_awaited(player)
    ]
