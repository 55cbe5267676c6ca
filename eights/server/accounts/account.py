"""Someone whom the server knows, whether or not they are connected."""

from collections import deque
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

from ...messages import Person
from ...options.settings import Auto
from .. import limits

EVERYONE = "everyone"


class Remark(NamedTuple):
    """A line of chat, with its speaker's id and their name at the time."""

    speaker: str
    name: str
    words: str
    to: str = ""
    """The name of its one listener, if it was private."""
    time: int = 0
    """In seconds since 1970. It is 0 if an older file does not say."""


@dataclass(eq=False)
class Account:
    id: str
    """A hexadecimal digest, so that nothing a client chooses reaches a path."""
    name: str = ""
    muted: set[str] = field(default_factory=set)
    """Players' ids, or `EVERYONE`."""
    chat: deque[Remark] = field(default_factory=lambda: deque(maxlen=limits.CHAT_KEPT))
    unheard: int = 0
    """How far back in `chat` the first line is that they missed and have yet to read."""
    tablemates: frozenset[str] = frozenset()
    """The ids of those with whom they have sat at a table."""
    changed: bool = False
    """Whether `muted`, `chat`, `unheard` or `tablemates` has changed since it was saved."""
    announced_at: float = -inf
    left_at: float = -inf
    auto: Auto = False
    """Their setting, which a shared table needs even while it is another player's turn."""
    table_number: int | None = None
    is_connected: bool = False
    throttle: limits.Throttle = field(
        default_factory=lambda: limits.Throttle(limits.LINES_A_SECOND, limits.BURST_LINES)
    )
    """It outlasts a connection, so that connecting again earns no new burst."""

    @property
    def person(self) -> Person:
        """The player as others hear of them."""
        return Person(self.name)

    def listens_to(self, speaker: "Account") -> bool:
        return not self.muted & {speaker.id, EVERYONE}

    def remember(self, remark: Remark) -> None:
        self.chat.append(remark)
        if self.unheard or not self.is_connected:  # Later lines push the missed ones further back.
            self.unheard = min(self.unheard + 1, limits.CHAT_KEPT)
        self.changed = True
