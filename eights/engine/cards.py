"""Cards, and sets of cards as 52-bit integers."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple, TypeAlias

CardSet: TypeAlias = int
"""Bit `13 * suit + rank - 1` is set for each card in the set."""

ACE, TWO, EIGHT, JACK, QUEEN, KING = 1, 2, 8, 11, 12, 13
RANKS = range(ACE, KING + 1)
RANK_CODES = dict(zip(RANKS, ["A", *map(str, range(2, 11)), "J", "Q", "K"], strict=True))


class Suit(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    def __str__(self) -> str:
        return self.name.lower()


SUITS = tuple(Suit)


class Card(NamedTuple):
    suit: Suit
    rank: int

    @staticmethod
    def parse(code: str) -> "Card":
        """The card with a code such as `10H` or `QS`."""
        if code not in _BY_CODE:
            raise ValueError(f"not a card: {code!r}")
        return _BY_CODE[code]

    @property
    def bit(self) -> CardSet:
        return 1 << 13 * self.suit + self.rank - 1

    @property
    def value(self) -> int:
        """The points it counts when left in a hand."""
        return 50 if self.rank == EIGHT else min(self.rank, 10)

    def __str__(self) -> str:
        return RANK_CODES[self.rank] + self.suit.name[0]

    def __repr__(self) -> str:
        return f"Card.parse('{self}')"


DECK = tuple(Card(suit, rank) for suit in SUITS for rank in RANKS)
_BY_CODE = {str(card): card for card in DECK}


def card_set(cards: Iterable[Card]) -> CardSet:
    return sum(card.bit for card in cards)


def cards_in(cards: CardSet) -> tuple[Card, ...]:
    """The members of a set, by suit and then from ace to king."""
    found = []
    while cards:
        lowest = cards & -cards
        found.append(DECK[lowest.bit_length() - 1])
        cards ^= lowest
    return tuple(found)


ALL_CARDS = card_set(DECK)
OF_SUIT = tuple(card_set(Card(suit, rank) for rank in RANKS) for suit in SUITS)
OF_RANK = {rank: card_set(Card(suit, rank) for suit in SUITS) for rank in RANKS}
EIGHTS = OF_RANK[EIGHT]
PLAIN = tuple(suit & ~EIGHTS for suit in OF_SUIT)
"""Each suit without its 8."""
_VALUES = tuple(card.value for card in DECK)
BY_VALUE = tuple(
    (value, card_set(card for card in DECK if card.value == value))
    for value in sorted({card.value for card in DECK}, reverse=True)
)


def points_in(cards: CardSet) -> int:
    total = 0
    while cards:
        place = cards.bit_length() - 1
        total += _VALUES[place]
        cards ^= 1 << place
    return total
