"""What the game has to say, as values. `language` turns them into one listener's sentences."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Literal, TypeAlias

from .engine import Card, Suit
from .engine.record import Record


class Message:
    """A sentence's key in the catalogue, and the facts that fill it."""

    __slots__ = ("facts", "key")

    def __init__(self, key: str, /, **facts: "Fact") -> None:
        self.key, self.facts = key, facts

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.key, self.facts) == (other.key, other.facts)

    def __repr__(self) -> str:
        return f"Message({self.key!r}, **{self.facts})"


Line: TypeAlias = Message | tuple[Message, ...]
"""One sentence, or several that are told on one line."""


class Person(Record):
    """A player. If the fact `who` is the listener, the sentence takes its form for "you"."""

    name: str | int
    """A person who gave no name has a number, which each language says in its own way."""
    is_you: bool = False
    among: Sequence[str | int] = ()
    """With these, the name is cut to the fewest letters that tell it from the others."""


class Rank(Record):
    number: int


class Cards(Record):
    """Cards in this order. Neighbours of one suit share its name, and a rank stands alone."""

    cards: Sequence[Card | Rank]
    joiner: Literal["and", "or"] = "and"


class Listed(Record):
    items: Sequence["Fact"]
    joiner: Literal["and", "or", ",", ";", " "] = "and"


class Term(Record):
    """A word that players type, such as a command, setting, value or topic, by its fixed name."""

    name: str


class Typed(Record):
    """Something that a user typed, to be quoted back, and cut short if it is long."""

    text: str


class Chat(Record):
    """Another person's words, which must never pass for the game's own."""

    text: str


Fact: TypeAlias = (
    str | int | float | Card | Suit | Message | Person | Rank | Cards | Listed | Term | Typed | Chat
)
"""A `str` is a name, a path or a number: never a word of the game's own."""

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
    """The one way to say no: a code for scripts, and lines that say what to do instead."""

    def __init__(self, code: Code, *lines: Line) -> None:
        super().__init__(code, *lines)
        self.code, self.lines = code, list(lines)


def not_now(*sentences: Message) -> RefusalError:
    return RefusalError("wrong_moment", sentences)


class Cue(Enum):
    """A sound that goes with some news. It never tells anything that the words do not."""

    DRAW = auto()
    WILD = auto()
    PENALTY = auto()
    ONE_LEFT = auto()
    REFUSAL = auto()
    WIN = auto()
    LOSE = auto()
