"""What one seat may know."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol, TypeAlias

from .cards import Card, CardSet, Suit, cards_in
from .events import Event
from .moves import Lay, Move
from .rules import Rules


class Board(Protocol):
    """The open facts of a hand: all that a strategy may read, besides its own cards."""

    @property
    def rules(self) -> Rules: ...
    @property
    def scores(self) -> Sequence[int]: ...
    @property
    def turn(self) -> int: ...
    @property
    def direction(self) -> int: ...
    @property
    def showing(self) -> Lay: ...
    @property
    def pile(self) -> CardSet: ...
    @property
    def counts(self) -> Sequence[int]: ...
    @property
    def stock(self) -> int: ...
    @property
    def penalty(self) -> int: ...
    @property
    def drawn(self) -> int: ...
    @property
    def passes(self) -> int: ...
    @property
    def refills(self) -> int: ...
    @property
    def lacks(self) -> Sequence[CardSet]: ...
    @property
    def events(self) -> Sequence[Event]: ...


Strategy: TypeAlias = Callable[[Board, CardSet, CardSet], Lay]
"""Chooses a play, given the board, the cards held and those of them that fit."""


def next_seat(board: Board) -> int:
    return (board.turn + board.direction) % board.rules.players


class View(NamedTuple):
    """A snapshot of the game from one seat. It is a `Board`."""

    rules: Rules
    seat: int
    held: CardSet
    playable: CardSet
    legal: tuple[Move, ...]
    """Empty unless it is this seat's turn."""
    turn: int
    direction: int
    showing: Lay
    pile: CardSet
    """The cards played since the last shuffle, with the top card."""
    counts: tuple[int, ...]
    stock: int
    penalty: int
    """The cards owed by the player to move."""
    drawn: int
    """The cards drawn so far in this turn."""
    passes: int
    """The passes in a row that count towards a blocked hand."""
    refills: int
    lacks: tuple[CardSet, ...]
    """For each seat, the suits it drew or passed on and has not played since."""
    events: tuple[Event, ...]
    """This hand so far."""
    scores: tuple[int, ...]
    hand_number: int
    winners: tuple[int, ...]

    @property
    def hand(self) -> tuple[Card, ...]:
        return cards_in(self.held)

    @property
    def top(self) -> Card:
        return self.showing.card

    @property
    def suit(self) -> Suit:
        return self.showing.suit

    @property
    def over(self) -> bool:
        return bool(self.winners)
