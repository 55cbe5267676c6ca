"""What happens in a game, and how much of it each seat may know."""

from typing import NamedTuple, TypeAlias

from .cards import Card, Suit


class Deal(NamedTuple):
    hand_number: int
    leader: int
    top: Card
    hands: tuple[tuple[Card, ...], ...]


class Play(NamedTuple):
    seat: int
    card: Card
    suit: Suit | None
    cards_left: int
    penalty: int
    """The cards that the next player now owes."""


class Draw(NamedTuple):
    seat: int
    card: Card | None


class Penalty(NamedTuple):
    """A player gave in to a 2. It follows the draws, of which there may be fewer than owed."""

    seat: int
    owed: int
    taken: int


class Pass(NamedTuple):
    seat: int


class Refill(NamedTuple):
    stock: int


class Skip(NamedTuple):
    seat: int


class Reverse(NamedTuple):
    direction: int


class HandEnd(NamedTuple):
    hands: tuple[tuple[Card, ...], ...]
    points: tuple[int, ...]
    blocked: bool
    scores: tuple[int, ...]
    winner: int | None
    """The seat with the lowest hand, or None for a tie."""


class GameEnd(NamedTuple):
    winners: tuple[int, ...]
    scores: tuple[int, ...]


Event: TypeAlias = Deal | Play | Draw | Penalty | Pass | Refill | Skip | Reverse | HandEnd | GameEnd


def as_seen_by(seat: int, event: Event) -> Event:
    """The event without the cards that this seat may not know."""
    if type(event) is Draw and event.seat != seat:
        return Draw(event.seat, None)
    if type(event) is Deal:
        own = tuple(hand if holder == seat else () for holder, hand in enumerate(event.hands))
        return event._replace(hands=own)
    return event
