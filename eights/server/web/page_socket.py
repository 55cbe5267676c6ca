"""One TCP connection from a browser, from its first byte to its last."""

import asyncio
import json
from contextlib import suppress
from typing import Any

from websockets.asyncio.server import ServerConnection, broadcast

from .. import limits
from ..accounts.admission import source_of
from ..waiting import Waiting

ENDED, COME_BACK = 1000, 1012
"""The codes with which a socket is closed. After any but `ENDED`, the page connects again."""


class PageSocket(ServerConnection):
    def __init__(self, waiting: Waiting, *given: Any, **options: Any) -> None:
        super().__init__(*given, **options)
        self._waiting, self.has_spoken = waiting, False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.set_address((self.remote_address or ["0.0.0.0"])[0])
        self._deadline = self.loop.call_later(limits.LOGIN_SECONDS, self.drop)
        self._waiting.add(self)

    def set_address(self, address: str) -> None:
        self.address, self.source = address, source_of(address)

    def stop_waiting(self) -> None:
        self._deadline.cancel()
        self._waiting.discard(self)

    def data_received(self, data: bytes) -> None:
        """Even a ping gets an answer, so a client that sends and never reads is dropped here."""
        if self.unread_bytes > limits.UNREAD_BYTES:
            self.drop()
        else:
            super().data_received(data)

    def connection_lost(self, exc: Exception | None) -> None:
        self.stop_waiting()
        super().connection_lost(exc)

    @property
    def unread_bytes(self) -> int:
        return 0 if self.transport.is_closing() else self.transport.get_write_buffer_size()

    def write(self, message: dict[str, Any]) -> None:
        """Of the library's ways to send, only `broadcast` does not wait."""
        broadcast([self], json.dumps(message, ensure_ascii=False))

    def drop(self) -> None:
        self.transport.abort()

    async def finish(self, code: int) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(limits.CLOSING_SECONDS):
                await self.close(code)
        self.drop()
