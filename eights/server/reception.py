"""Serves connections of any kind: who is let in, who may stay, and each one's conversation."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from ..conversation import Reply
from ..frontends.terminal.editor import Signal
from ..messages import Message
from ..play.requests import END_OF_INPUT
from . import limits
from .accounts.account import Account
from .accounts.admission import Admission, Credential, PageSecret
from .accounts.invitations import Invitation
from .connection import Connection, Entry
from .tables import dispatch
from .tables.guest import Client, Guest, Guests
from .tables.guest_commands import GUEST_COMMANDS
from .tables.lobby import Lobby
from .tables.stalls import Stalls
from .waiting import Waiting


class TurnedAwayError(Exception):
    def __init__(self, advice: Message, reason: Message) -> None:
        """The client is told `advice`, and the log has `reason`."""
        self.advice, self.reason = advice, reason


class Visit(NamedTuple):
    """A connection that has been let in."""

    connection: Connection
    credential: Credential
    player: Account
    has_ended: asyncio.Event


class Reception:
    def __init__(self, lobby: Lobby, admission: Admission) -> None:
        self.lobby, self.admission = lobby, admission
        self.visits: dict[str, Visit] = {}
        """The latest visit of each player who is connected, by id."""
        self.guests: Guests = {}
        self.waiting = Waiting()
        self._stalls = Stalls(self.guests)
        self._admitting = asyncio.Lock()
        self._is_closing = False

    async def open(self) -> None:
        # A thread for everyone if need be, so that no table waits for another's expert or disk.
        asyncio.get_running_loop().set_default_executor(
            ThreadPoolExecutor(limits.CONNECTED_PLAYERS)
        )
        await asyncio.to_thread(self.admission.refresh)
        self._rechecking = asyncio.create_task(self._keep_rechecking())

    async def close(self) -> None:
        """Tell everyone, and try once more to save whatever could not be."""
        self._is_closing = True
        self._rechecking.cancel()
        connections = [visit.connection for visit in self.visits.values()]
        for connection in connections:
            connection.hang_up(Message("server_stopping"), keeps_place=True)
        while self.visits:
            await next(iter(self.visits.values())).has_ended.wait()
        await asyncio.to_thread(self.lobby.save_all)
        with suppress(TimeoutError):  # A client that is cut short drops what it has yet to show.
            async with asyncio.timeout(limits.CLOSING_SECONDS):
                for connection in connections:
                    await connection.wait_closed()

    async def _keep_rechecking(self) -> None:
        while True:
            await asyncio.sleep(limits.RECHECK_SECONDS)
            await asyncio.to_thread(self.admission.refresh)
            self.admission.forget_old_guesses()
            for connection, credential, player, _ in list(self.visits.values()):
                if not self.admission.accepts(credential, connection.address):
                    self.lobby.report(Message("log_cut_off", who=player.person))
                    connection.hang_up(Message("cut_off"))
                await asyncio.sleep(0)
            for room in self.lobby.wanted_rooms():
                self._stalls.check(room)
                await asyncio.sleep(0)

    async def serve(self, connection: Connection, credential: Credential, name: str) -> None:
        """Talk with someone who has proved a credential, until they go or are hung up on.

        A new player with no invitation gets `name` if it is free. Raises `TurnedAwayError`.
        """
        async with self._admitting:  # One at a time, so that a crowd cannot pass a limit together.
            player = await self._admit(credential, connection.address, name)
            earlier = self.visits.get(player.id)
            visit = self.visits[player.id] = Visit(connection, credential, player, asyncio.Event())
        try:
            if earlier:
                earlier.connection.hang_up(Message("replaced"), keeps_place=True)
                await earlier.has_ended.wait()
            if self._is_closing:
                connection.hang_up(Message("server_stopping"), keeps_place=True)
            self.lobby.report(_arrival(visit))
            # If the earlier one had already gone by itself, the table has heard so.
            takes_over = earlier is not None and earlier.connection.hung_up.result().keeps_place
            await self._converse(connection, player, takes_over)
        finally:
            self.lobby.report(Message("log_went", who=player.person))
            if self.visits[player.id] is visit:
                del self.visits[player.id]
            visit.has_ended.set()

    async def _admit(self, credential: Credential, address: str, name: str) -> Account:
        id, roster = credential.id, self.lobby.roster
        if not self.admission.accepts(credential, address):
            raise TurnedAwayError(Message("cut_off"), Message("reason_withdrawn"))
        if id not in self.visits and len(self.visits) >= limits.CONNECTED_PLAYERS:
            raise TurnedAwayError(Message("server_busy"), Message("reason_busy"))
        if isinstance(credential, Invitation):
            return await asyncio.to_thread(roster.admit, id, credential.name)
        if self.admission.is_open and roster.is_full_for(id):
            in_use = self.lobby.ids_at_tables() | self.visits.keys()
            if not await asyncio.to_thread(roster.forget_one, in_use):
                raise TurnedAwayError(Message("server_full"), Message("reason_full"))
        return await asyncio.to_thread(roster.admit, id, name)

    async def _converse(self, connection: Connection, player: Account, takes_over: bool) -> None:
        await player.throttle.wait()
        send = partial(_send, connection)
        client = Client(send, connection.is_scripted, connection.venue_type, connection.language)
        guest = await asyncio.to_thread(
            Guest, self.lobby, self.guests, player, GUEST_COMMANDS, client
        )
        connection.begin(guest.conversation, player.throttle)
        await dispatch.arrive(guest, takes_over, self.admission.is_open)
        try:
            while not guest.mailbox.is_closed and (entry := await _next(connection)) is not None:
                await _answer(guest, connection, entry)
        finally:
            connection.hang_up()
            last_words, keeps_place = connection.hung_up.result()
            if last_words:
                connection.send(guest.conversation.parting(last_words), unasked=True)
            await dispatch.depart(guest, keeps_place)


async def _next(connection: Connection) -> Entry | None:
    """The next entry, or None as soon as the connection is hung up."""
    entry = asyncio.create_task(connection.next_entry())
    either: list[asyncio.Future[Any]] = [entry, connection.hung_up]
    await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
    entry.cancel()
    return None if connection.hung_up.done() else entry.result()


async def _answer(guest: Guest, connection: Connection, entry: Entry) -> None:
    if isinstance(entry, str):
        await dispatch.answer(guest, partial(guest.conversation.read, entry))
    elif callable(entry):
        await dispatch.answer(guest, entry)
    elif entry is Signal.INTERRUPT:
        await dispatch.answer(guest, lambda: guest.conversation.interruption)
    elif entry is Signal.END:
        await dispatch.answer(guest, lambda: END_OF_INPUT)
        connection.hang_up()


def _send(connection: Connection, reply: Reply, unasked: bool) -> None:
    """A client that never reads is hung up on, so that its news cannot pile up."""
    if unasked and connection.unread_bytes > limits.UNREAD_BYTES:
        connection.hang_up()
    else:
        connection.send(reply, unasked)


def _arrival(visit: Visit) -> Message:
    who, address, credential = visit.player.person, visit.connection.address, visit.credential
    if isinstance(credential, Invitation):
        return Message("log_came_by_code", who=who, address=address, name=credential.name)
    if isinstance(credential, PageSecret):
        return Message("log_came_by_page", who=who, address=address)
    return Message("log_came_by_key", who=who, address=address, key=credential.fingerprint)
