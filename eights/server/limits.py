"""How much a server allows. The manual states the same numbers."""

import asyncio
from math import inf
from time import monotonic

CONNECTED_PLAYERS = 500
WAITING_CONNECTIONS = 1_000
"""Connections that are not playing. It is twice the players, so that all can reconnect at once."""
KNOWN_PLAYERS = 5_000
"""The most accounts that an open server keeps before it refuses or forgets uninvited players."""
TABLES = 200
"""Only those with a player connected count."""
KEPT_SEATS = 20
STORED_GAMES = 50
CHAT_LENGTH = 200
CHAT_KEPT = 50
HISTORY_TURNS = 100
PEOPLE_NAMED = 12
"""The most people that a greeting names. With more connected, a server counts as busy."""
UNREAD_BYTES = 1_000_000
MESSAGE_BYTES = 32_768
"""From a page. A longer message ends its socket."""

LOGIN_SECONDS = 120
"""Enough to hear the host key's fingerprint and type a code."""
KEEPALIVE_SECONDS = 30
CLOSING_SECONDS = 2
GAP_SECONDS = 60
"""A page that reconnects within this time goes on, and its table is not told of the gap."""
RECHECK_SECONDS = 5
IDLE_SECONDS = 60
ANNOUNCE_SECONDS = 300
"""How long until friends hear again that someone has connected."""
RULES_REMEMBERED_SECONDS = 3_600
"""Someone who connects again within this time does not hear the rules of their own game again."""

LINES_A_SECOND = 20
BURST_LINES = 100
CHARACTERS_A_LINE = 50
"""This many typed characters count as one line."""
TOLD_A_LINE = 5
"""This many lines of an answer count as one typed line. The game's news is free."""
COSTLY_LINES = 20
"""An action that is slow, or that others hear, counts as this many lines."""
WRONG_CODES_A_SECOND = 0.5
BURST_WRONG_CODES = 5
WRONG_CODE_SECONDS = 10
"""The longest wait to hear that a code is wrong, so that a friend who mistypes can try again."""


class Throttle:
    """Makes whoever does too much wait. It refuses nothing, so a fast script loses no line."""

    def __init__(self, per_second: float, burst: float) -> None:
        self._per_second, self._burst = per_second, burst
        self._paid_until = 0.0

    @property
    def is_paid_off(self) -> bool:
        return self._paid_until <= monotonic()

    @property
    def delay(self) -> float:
        return max(0, self._paid_until - monotonic() - self._burst / self._per_second)

    def charge(self, amount: float) -> None:
        self._paid_until = max(self._paid_until, monotonic()) + amount / self._per_second

    async def wait(self, at_most: float = inf) -> None:
        await asyncio.sleep(min(self.delay, at_most))

    async def pay(self, amount: float, at_most: float = inf) -> None:
        self.charge(amount)
        await self.wait(at_most)
