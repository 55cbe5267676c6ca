"""Cards, hands and moves as facts for messages."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import attrgetter
from typing import Literal

from ..engine import Card, Move, Rules, Suit, View
from ..engine.cards import ACE, JOKER, SUITS, cards_in
from ..messages import Cards, Listed, Message, Rank
from .listener import Listener


def in_order(rules: Rules, cards: Iterable[Card]) -> list[Card]:
    """By suit with high cards first, and wild cards last."""
    wild = rules.lookups.wild
    return sorted(
        cards, key=lambda card: (card == JOKER, bool(card.bit & wild), card.suit, -card.rank)
    )


def are_alike_wilds(rules: Rules, cards: Sequence[Card]) -> bool:
    """Whether they are wild cards of which one is as good as another."""
    lookups = rules.lookups
    kinds = {(card.rank, lookups.effects.get(card), lookups.value(card)) for card in cards}
    return len(kinds) == 1 and bool(cards[0].bit & lookups.wild)


def by_suit(rules: Rules, cards: Iterable[Card], joiner: Literal["and", "or"] = "and") -> Cards:
    return Cards(in_order(rules, cards), joiner)


def by_rank_alone(card: Card) -> Rank | Message:
    """A card whose suit was just said. After a verb, a bare number would sound like a count."""
    rank = Rank(card.rank)
    return Message("the_number", rank=rank) if is_number(card) else rank


def is_number(card: Card) -> bool:
    return ACE < card.rank <= 10


def longest_suits(view: View) -> tuple[list[Suit], int]:
    """The suits of which most cards are held, and how many that is. Wild cards do not count."""
    lengths = [(view.held & suit).bit_count() for suit in view.rules.lookups.plain]
    return [suit for suit in SUITS if lengths[suit] == max(lengths)], max(lengths)


def playable(view: View) -> Cards:
    return by_suit(view.rules, cards_in(view.playable), "or")


def in_groups(listener: Listener, cards: Sequence[Card]) -> tuple[Message, ...]:
    """A whole hand, as a sentence for each suit or for each rank."""
    by_rank = listener.settings.sort == "rank"
    ordered = sorted(sorted(cards), key=attrgetter("rank")) if by_rank else sorted(cards)
    if listener.settings.cards == "codes":
        return (Message("cards_in_codes", cards=Listed(ordered, " ")),)
    suited = [card for card in ordered if card != JOKER]
    if by_rank:
        groups = [
            Message("rank_group", rank=Rank(rank), suits=Listed(suits_of(same)))
            for rank, same in groupby(suited, key=attrgetter("rank"))
        ]
    else:
        groups = [
            Message("suit_group", suit=suit, ranks=Listed([Rank(card.rank) for card in same], ","))
            for suit, same in groupby(suited, key=attrgetter("suit"))
        ]
    if jokers := [Rank(card.rank) for card in cards if card == JOKER]:
        groups.append(Message("cards_in_codes", cards=Listed(jokers, ",")))
    return tuple(groups)


def suits_of(cards: Iterable[Card]) -> list[Suit]:
    return [card.suit for card in cards if card.suit is not None]


def holding(listener: Listener, seat: int, hand: Sequence[Card]) -> list[tuple[Message, ...]]:
    count = Message("holds", who=listener.who(seat), count=len(hand))
    return [(count,), in_groups(listener, hand)]


def move_phrase(move: Move) -> Message:
    """A move as an instruction, to stand inside a sentence."""
    if move.card is None:
        return Message("move_draw" if move.action == "draw" else "move_pass")
    if move.suit is None:
        play = Message("move_play", cards=Cards(move.cards))
    else:
        play = Message("move_play_naming", card=move.card, suit=move.suit)
    return Message("move_with_call", move=play) if move.call else play


def top_phrase(view: View) -> Message:
    if view.named is None:
        return Message("top_plain", card=view.top)
    return Message("top_with_suit", card=view.top, suit=view.named)
