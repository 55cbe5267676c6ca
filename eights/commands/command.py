"""What a command is."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ..session import Session


class Typed(NamedTuple):
    """What followed the command's name: as plain words, and just as it was typed."""

    words: list[str]
    text: str

    @property
    def is_empty(self) -> bool:
        return not self.words and self.text.partition("#")[0].strip().lower() in ("", "please")


class NotUnderstoodError(Exception):
    """The words after the command mean nothing to it. The interpreter looks for a near miss."""


class Command(NamedTuple):
    name: str
    run: Callable[[Session, Typed], list[str]]
    also: Sequence[str] = ()
    """Other names, the one-letter one first."""
    offers: Callable[[Session, list[str]], Iterable[str]] = lambda session, words: ()
    """The words that may come next, given those so far."""
    moves: bool = False


def plain(answer: Callable[[Session], list[str]]) -> Callable[[Session, Typed], list[str]]:
    """A command that takes no words, beyond such as "top card" and "quit game"."""

    def run(session: Session, typed: Typed) -> list[str]:
        if set(typed.words) - {"card", "game", "turn", "move"}:
            raise NotUnderstoodError
        return answer(session)

    return run


def one_of(*offered: str) -> Callable[[Session, list[str]], Iterable[str]]:
    return lambda session, words: () if words else offered
