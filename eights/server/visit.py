"""One guest's stay: what runs where, so that nobody waits for anyone else's table."""

import asyncio
from collections.abc import Callable

from ..commands.interpreter import Interpreter, Reply
from ..commands.reading import is_move
from ..commands.table import LEAVE, REVIEW
from ..narration import lobby as say
from . import limits
from .commands import GUEST_COMMANDS, HOST, JOIN, LOBBY_COMMANDS, SAY
from .guest import Guest
from .lobby import Presence


def _joined(first: Reply, then: Reply) -> Reply:
    return then._replace(lines=first.lines + then.lines, events=first.events + then.events)


class Visit:
    """Lobby commands run on the event loop. Game commands think and write, so get a thread."""

    def __init__(self, guest: Guest, scripted: bool, hang_up: Callable[[], None]) -> None:
        self.guest, self._lobby = guest, guest.lobby
        self.interpreter = Interpreter(guest, GUEST_COMMANDS, scripted)
        self.presence = Presence(hang_up, lambda: not (guest.room or guest.has_game))
        self.throttle = limits.Throttle()
        self._alone = asyncio.Lock()

    @property
    def _lock(self) -> asyncio.Lock:
        return self.guest.room.lock if self.guest.room else self._alone

    async def begin(self) -> Reply:
        async with self._lock:
            self._lobby.arrive(self.guest.key, self.presence)
            greeting = await asyncio.to_thread(self.interpreter.reply, self.guest.greeting)
        return await self._with_news(greeting)

    def end(self) -> None:
        self._lobby.depart(self.guest.key, self.presence)

    async def news(self) -> Reply:
        """What others have said and done since we last spoke."""
        async with self._lock:
            self.presence.has_news.clear()
            news = self._unheard()
            if self.guest.room:
                await self._lobby.settle(self.guest.room)
            return _joined(news, self._unheard())

    def _unheard(self) -> Reply:
        messages = list(self.presence.messages)
        self.presence.messages.clear()
        return self.interpreter.reply(lambda: messages + self.guest.unheard())

    async def respond(self, line: str) -> Reply:
        command, typed = self.interpreter.read(line)
        is_costly = command in (SAY, HOST, JOIN, REVIEW)
        await self.throttle.spend(limits.LINES_A_SECOND if is_costly else 1)
        if command is REVIEW:  # It is slow and reads only a finished hand, so the table goes on.
            return await self._with_news(await asyncio.to_thread(self.interpreter.respond, line))
        room = self.guest.room
        async with self._lock:
            if self._lobby.present.get(self.guest.key) is not self.presence:
                return Reply([], "", [], ends=True)
            earlier = self._unheard()
            if earlier.events and is_move(command, typed):
                reply = self.interpreter.reply(_too_soon)
            elif command is LEAVE or command in LOBBY_COMMANDS:
                reply = self.interpreter.respond(line)
            else:
                reply = await asyncio.to_thread(self.interpreter.respond, line)
            if room:
                await self._lobby.settle(room)
        return await self._with_news(_joined(earlier, reply))

    async def _with_news(self, reply: Reply) -> Reply:
        if reply.ends:
            return reply
        return _joined(reply, await self.news())._replace(refusal=reply.refusal)


def _too_soon() -> list[str]:
    raise say.typed_too_soon()
