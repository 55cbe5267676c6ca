"""Seeds for the games in which the player gave none. Players know a seed as a game's number."""

import os

_SIX_DIGITS = range(100_000, 1_000_000)


class GameNumbers:
    def __init__(self, repeatable: bool = False) -> None:
        """A seeded script needs them `repeatable`: each then follows from the game before."""
        self._repeatable, self._next = repeatable, 0

    def upcoming(self) -> int:
        arbitrary = self._next if self._repeatable else int.from_bytes(os.urandom(8))
        return _SIX_DIGITS[arbitrary % len(_SIX_DIGITS)]

    def note_dealt(self, seed: int) -> None:
        self._next = seed * 48_271 + 1
