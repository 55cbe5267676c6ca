"""What a typed line means, whatever its language."""

from typing import NamedTuple

from ..engine import Card, Move, Suit
from ..engine.cards import JOKER
from ..messages import Message, Rank, Term


class Mention(NamedTuple):
    """What was said of one card: its rank, its suit or both."""

    rank: int | None = None
    suit: Suit | None = None

    def matches(self, card: Card) -> bool:
        return self.rank in (None, card.rank) and self.suit in (None, card.suit)

    @property
    def card(self) -> Card | None:
        if self.rank == JOKER.rank:
            return JOKER
        return Card(self.suit, self.rank) if self.rank and self.suit is not None else None


class CardChoice(NamedTuple):
    """What was said of a play. Only the rules and the hand can settle which move that is."""

    cards: tuple[Mention, ...] = ()
    named: Suit | None = None
    """A suit after a word such as "name"."""
    loose: bool = False
    """Said as "8 hearts", which may be the 8 of hearts or any wild 8 that names hearts."""
    every: Term | None = None
    """`all` or `both`, of the one rank mentioned."""
    call: bool = False
    wild: bool = False
    """Said as "play wild", in place of the card's name."""
    by_colour: bool = False
    """Said as "black sevens", which gives the cards in no order."""

    @property
    def says_card(self) -> bool:
        return bool(self.cards or self.wild or self.named is not None)

    @property
    def only_names_suit(self) -> bool:
        return self.named is not None and not (self.cards or self.wild)

    @staticmethod
    def of(move: Move) -> "CardChoice":
        cards = tuple(Mention(card.rank, card.suit) for card in move.cards)
        return CardChoice(cards, move.suit, call=move.call)


class AboutMove(NamedTuple):
    """The question whether a play, a draw or a pass can be made."""

    move: CardChoice | Move
    is_yes_or_no: bool = True
    """Whether the answer starts with Yes or No. It does not after "why can't I play it?"."""
    must: bool = False
    """Whether it asks if the move has to be made."""
    is_offered: bool = True
    """Whether the play is then offered. It is not after "not the seven?"."""


class AboutPlayer(NamedTuple):
    seat: int | None
    """None stands for an opponent who was not named."""


class SaveName(NamedTuple):
    text: str = ""
    replace: bool = False


Argument = (
    CardChoice | AboutMove | AboutPlayer | SaveName | Term | Card | Rank | Suit
    | int | str | dict[str, str] | None
)  # fmt: skip


class Request(NamedTuple):
    """A command's fixed name, and its argument as the command's `takes` describes."""

    command: str
    argument: Argument = None
    confirmed: bool = False
    """Whether the player has answered yes to the command's own question."""
    is_guess: bool = False
    """Whether the line may have meant something else. Then it is only offered, for a yes."""
    topic: Message | None = None
    """What a guessed question is about, in the words with which its answer is offered."""


ENTER = Request("status", Term("enter"))
"""An empty line. It gives the status, and is the only way to take a shared keyboard."""
NO = Request("status", Term("no"))
"""It declines a command's question. After a mere suggestion it gives the status."""
STUCK = Request("draw", Term("pass"))
"""As in "I can't go": a draw, or a pass if there is nothing to draw."""
CALL = Request("play", Term("call"))
"""The call of last card by itself. It counts for the play that follows."""
END_OF_INPUT = Request("quit", confirmed=True)
"""It quits with no question, because none could be answered."""


def request_for(move: Move) -> Request:
    return Request(move.action, CardChoice.of(move) if move.card else None)
