"""The one way that anything says no to a player."""

from typing import Literal, TypeAlias

Code: TypeAlias = Literal[
    "unknown",
    "not_held",
    "no_fit",
    "ambiguous",
    "wrong_moment",
    "bad_value",
    "too_long",
    "file",
    "changed",
]


class RefusalError(Exception):
    """A code for scripts, and lines for people that say what to do instead."""

    def __init__(self, code: Code, *lines: str) -> None:
        super().__init__(" ".join(lines))
        self.code, self.lines = code, list(lines)
