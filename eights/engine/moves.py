"""Every move there is, and the fixed notation that saves and scripts use."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from .cards import DECK, EIGHT, EIGHTS, OF_RANK, PLAIN, SUITS, Card, CardSet, Suit, cards_in


class Move(NamedTuple):
    """A draw, a pass, or the play of a card. `suit` is the suit named with an 8."""

    action: Literal["play", "draw", "pass"]
    card: Card | None = None
    suit: Suit | None = None

    @staticmethod
    def parse(notation: str) -> "Move":
        """The move written as `draw`, `pass`, `play 4D` or `play 8C hearts`."""
        if notation not in _BY_NOTATION:
            raise ValueError(f"not a move: {notation!r}")
        return _BY_NOTATION[notation]

    def __str__(self) -> str:
        parts = (self.action, self.card, self.suit)
        return " ".join(str(part) for part in parts if part is not None)

    def __repr__(self) -> str:
        return f"Move.parse('{self}')"


@dataclass(frozen=True, slots=True, eq=False)
class Lay:
    """A card as it lies on the pile, with what the inner loop needs worked out beforehand."""

    move: Move
    card: Card
    suit: Suit
    """The suit to follow."""
    bit: CardSet = field(repr=False)
    plain_bit: CardSet = field(repr=False)
    """Its bit, unless it is an 8."""
    fits: CardSet = field(repr=False)
    """The cards that may be played on it."""
    followers: CardSet = field(repr=False)
    """The cards of the suit to follow, less its 8."""


def _lay(card: Card, named: Suit | None = None) -> Lay:
    suit = card.suit if named is None else named
    fits = PLAIN[suit] | OF_RANK[card.rank] | EIGHTS
    return Lay(
        Move("play", card, named), card, suit, card.bit, card.bit & ~EIGHTS, fits, PLAIN[suit]
    )


DRAW = Move("draw")
PASS = Move("pass")
LAYS = tuple(_lay(card) for card in DECK)
NAMING = {card: tuple(_lay(card, suit) for suit in SUITS) for card in cards_in(EIGHTS)}
LAY_OF = {lay.move: lay for lay in (*LAYS, *(lay for four in NAMING.values() for lay in four))}
NOTATION = {move: str(move) for move in (DRAW, PASS, *LAY_OF)}
_BY_NOTATION = {notation: move for move, notation in NOTATION.items()}


def ways_to_play(playable: CardSet, held: CardSet) -> list[Lay]:
    """One lay for each playable card, but four for an 8 that is not the last card held."""
    ways: list[Lay] = []
    while playable:
        bit = playable & -playable
        playable ^= bit
        lay = LAYS[bit.bit_length() - 1]
        if lay.card.rank == EIGHT and held != bit:
            ways += NAMING[lay.card]
        else:
            ways.append(lay)
    return ways
