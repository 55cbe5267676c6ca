"""What the server needs of a player's connection, whether by SSH or from a page."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from ..conversation import Conversation, Reply
from ..frontends.terminal.editor import Signal
from ..messages import Message
from ..play.requests import Request
from .limits import Throttle
from .tables.server_venue import ServerVenue

Entry: TypeAlias = str | Signal | Callable[[], Request]
"""A page's message comes as a function, since it may be read only once the table is locked."""


class HangUp(NamedTuple):
    last_words: Message | None = None
    keeps_place: bool = False
    """True if the player is not going by choice, so that their table is left as it is."""


class Connection(ABC):
    """One player's line to the server. It carries entries in and replies out."""

    is_scripted = False
    venue_type = ServerVenue
    language = ""
    """The language of a player who has neither chosen one nor been invited in one."""
    conversation: Conversation
    throttle: Throttle

    def __init__(self, address: str) -> None:
        self.address = address
        self.hung_up: asyncio.Future[HangUp] = asyncio.get_running_loop().create_future()

    def begin(self, conversation: Conversation, throttle: Throttle) -> None:
        """The player has been let in. What they send must be charged to `throttle`."""
        self.conversation, self.throttle = conversation, throttle

    def hang_up(self, last_words: Message | None = None, keeps_place: bool = False) -> None:
        """End the conversation, once any line that is being carried out is done."""
        if not self.hung_up.done():
            self.hung_up.set_result(HangUp(last_words, keeps_place))

    @abstractmethod
    async def next_entry(self) -> Entry | None:
        """Wait for what the player enters next. None means that they have gone."""

    @abstractmethod
    def send(self, reply: Reply, unasked: bool) -> None:
        """Write a reply without waiting. One that is `unasked` may come while they type."""

    @property
    @abstractmethod
    def unread_bytes(self) -> int:
        """How much of what was sent the client has yet to take."""

    @abstractmethod
    async def wait_closed(self) -> None:
        """Wait until the client has had everything, after the conversation has ended."""
