"""How much a server allows. The man page states the same numbers."""

import asyncio
import time

CONNECTIONS = 500
PLAYERS = 5_000
TABLES = 200
STORED_GAMES = 50
LOGIN_SECONDS = 30
KEEPALIVE_SECONDS = 30
LINES_A_SECOND = 20
BURST_LINES = 100
CHARACTERS_A_LINE = 50
"""So many characters use up as much of the allowance as a line does."""
CHAT_LENGTH = 200
UNHEARD_MESSAGES = 50


class Throttle:
    """Makes a client that sends too much wait, so that a fast script loses no line."""

    def __init__(self) -> None:
        self._paid_until = 0.0

    async def spend(self, lines: float) -> None:
        now = time.monotonic()
        self._paid_until = max(self._paid_until, now) + lines / LINES_A_SECOND
        await asyncio.sleep(max(0, self._paid_until - now - BURST_LINES / LINES_A_SECOND))
