"""What one seat may know."""

from typing import NamedTuple

from .cards import Card, CardSet, PrintedCards, Suit, cards_in, joined, without
from .events import Event
from .lookups import suit_to_follow
from .moves import Move
from .rules import Rules


class View(NamedTuple):
    """A snapshot of the game from one seat. No hidden card can be reached from it.

    >>> view = Game(setup=Setup.parse("4D 8C KS / 5S 6S / top 5D")).view(0)
    >>> view
    <View of seat 0: hand {8C 4D KS}, top 5D, suit diamonds, counts (3, 2), stock 46, turn 0>
    >>> view.playable
    {8C 4D}
    >>> view.hand[0]
    Card.parse('8C')

    `held`, `playable`, `pile` and `lacks` print as cards but are sets of bits, for speed.
    To loop over cards, use `hand`, `unseen` and `legal`.
    """

    rules: Rules
    seat: int
    """Whose view it is. An onlooker has the seat to move here, but no cards and no moves."""
    held: CardSet
    playable: CardSet
    """The cards held that fit, on this seat's turn."""
    legal: tuple[Move, ...]
    """Empty unless it is this seat's turn. Plays of several cards are not listed."""
    turn: int
    direction: int
    top: Card
    named: Suit | None
    """The suit named with the top card."""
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
    """The events of this hand so far, without the cards that this seat may not know."""
    scores: tuple[int, ...]
    hand_number: int
    winners: tuple[int, ...]
    must_cover: bool = False
    """Whether the player to move has played a `cover` card, and must now play on it."""

    def __repr__(self) -> str:
        penalty = f", penalty {self.penalty}" if self.penalty else ""
        return (
            f"<View of seat {self.seat}: hand {PrintedCards(self.held)}, top {self.top}, "
            f"suit {self.suit}, counts {self.counts}, stock {self.stock}, "
            f"turn {self.turn}{penalty}>"
        )

    @property
    def hand(self) -> tuple[Card, ...]:
        """This seat's cards, by suit and from ace to king."""
        return cards_in(self.held)

    @property
    def suit(self) -> Suit:
        """The suit to follow."""
        return suit_to_follow(self.top, self.named)

    @property
    def unseen_set(self) -> CardSet:
        """`unseen` as a set of bits."""
        return PrintedCards(without(self.rules.lookups.pack, joined(self.held, self.pile)))

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards in other hands and in the stock."""
        return cards_in(self.unseen_set)

    @property
    def next_seat(self) -> int:
        """The seat after the one to move."""
        return (self.turn + self.direction) % self.rules.players

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return bool(self.winners)
