"""The limit on connections that are not playing, so that a crowd of them cannot keep others out."""

from collections import Counter
from typing import Protocol

from . import limits


class Caller(Protocol):
    source: str
    """Its address, as `source_of` gives it."""

    @property
    def has_spoken(self) -> bool: ...

    def drop(self) -> None: ...


class Waiting:
    def __init__(self) -> None:
        self._oldest_first: dict[Caller, None] = {}

    def __len__(self) -> int:
        return len(self._oldest_first)

    def add(self, caller: Caller) -> None:
        """Past the limit, drop the busiest address's oldest connection, a silent one first."""
        self._oldest_first[caller] = None
        if len(self) > limits.WAITING_CONNECTIONS:
            [(busiest, _)] = Counter(each.source for each in self._oldest_first).most_common(1)
            theirs = (each for each in self._oldest_first if each.source == busiest)
            dropped = min(theirs, key=lambda each: each is caller or each.has_spoken)
            self.discard(dropped)
            dropped.drop()

    def discard(self, caller: Caller) -> None:
        self._oldest_first.pop(caller, None)
