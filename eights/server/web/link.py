"""A connection from a page. A phone that sleeps loses its socket, so the connection waits a while
for a new one. Meanwhile the replies are kept, and the table is not told that the player has gone.
"""

import asyncio
from collections import deque
from contextlib import suppress
from functools import partial
from typing import Any

from websockets.exceptions import ConnectionClosed

from ...conversation import Conversation, Reply
from ...frontends.page.screen import Screen, fields_of
from ...frontends.page.venue import PageVenue
from .. import limits
from ..connection import Connection, Entry
from ..tables.server_venue import ServerVenue
from .page_socket import PageSocket

_REPLIES_KEPT = 30


class LinkVenue(PageVenue, ServerVenue):
    pass


class Link(Connection):
    venue_type = LinkVenue

    def __init__(self, socket: PageSocket, screen: Screen, page: str, language: str) -> None:
        """`page` identifies this page among the player's others. `language` is the browser's."""
        super().__init__(socket.address)
        self.socket, self._screen, self.page, self.language = socket, screen, page, language
        self._shown = deque[dict[str, Any]](maxlen=_REPLIES_KEPT)
        self._entries_read, self._has_new_socket = 0, asyncio.Event()

    def begin(self, conversation: Conversation, throttle: limits.Throttle) -> None:
        super().begin(conversation, throttle)
        self.socket.stop_waiting()

    @property
    def can_resume(self) -> bool:
        return bool(self._shown) and not self.hung_up.done()

    def resume(self, socket: PageSocket, last_heard: int) -> None:
        """Go on over a new socket, and tell all that the page has missed as one reply."""
        self.socket.drop()
        self.socket = socket
        socket.stop_waiting()
        self._has_new_socket.set()
        missed = [each for each in self._shown if each["number"] > last_heard]
        lines = [line for each in missed for line in each["lines"]]
        news = {"lines": lines} if missed else {"lines": [], "prompt": "", "notes": []}
        socket.write(self._shown[-1] | news | {"entriesRead": self._entries_read})

    async def next_entry(self) -> Entry | None:
        while True:
            await self.throttle.wait()
            socket = self.socket
            self._has_new_socket.clear()
            try:
                message = await socket.recv()
            except ConnectionClosed:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._has_new_socket.wait(), limits.GAP_SECONDS)
                if socket is self.socket:
                    return None
            if socket is self.socket:  # Otherwise the page has been told that it did not arrive.
                self._entries_read += 1
                self.throttle.charge(len(message) / limits.CHARACTERS_A_LINE)
                return partial(self._screen.request, fields_of(message), self.conversation.read)

    def send(self, reply: Reply, unasked: bool) -> None:
        self._shown.append(self._screen.show(reply))
        self.socket.write(self._shown[-1])

    @property
    def unread_bytes(self) -> int:
        return self.socket.unread_bytes

    async def wait_closed(self) -> None:
        await self.socket.wait_closed()
