"""Every move there is, and the fixed notation that saves and scripts use."""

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


class Lay:
    """A card as it lies on the pile, with what the inner loop needs worked out beforehand."""

    __slots__ = ("bit", "card", "fits", "followers", "move", "plain_bit", "suit")

    def __init__(self, card: Card, named: Suit | None = None) -> None:
        self.card, self.bit, self.move = card, card.bit, Move("play", card, named)
        self.plain_bit = card.bit & ~EIGHTS
        """Its bit, unless it is an 8."""
        self.suit = card.suit if named is None else named
        """The suit to follow."""
        self.followers = PLAIN[self.suit]
        """The cards of that suit, less its 8."""
        self.fits = self.followers | OF_RANK[card.rank] | EIGHTS
        """The cards that may be played on it."""

    def __repr__(self) -> str:
        return f"<Lay {self.move}>"


DRAW = Move("draw")
PASS = Move("pass")
LAYS = tuple(Lay(card) for card in DECK)
NAMING = {card: tuple(Lay(card, suit) for suit in SUITS) for card in cards_in(EIGHTS)}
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
