"""The words for cards, players, numbers and lists."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from textwrap import wrap
from typing import NamedTuple

from ..engine import Card, Move, Suit
from ..engine.cards import ACE, EIGHT, JACK, KING, QUEEN, RANKS

RANK_NAMES = {rank: str(rank) for rank in RANKS} | {
    ACE: "ace",
    JACK: "jack",
    QUEEN: "queen",
    KING: "king",
}


class Quotation(str):
    """A line with another person's words in it. It stays marked as such when it is wrapped."""


def wrapped(lines: Iterable[str], width: int) -> list[str]:
    """The lines broken at spaces to fit the width. A width of 0 is no limit."""
    if not width:
        return list(lines)
    return [
        row.replace("\0", " ")
        for line in lines
        for row in wrap(
            # A number stays with its label, or "Anne 96, Marco 0" could read as "96, Marco".
            re.sub(r"\b([^\W\d]{1,12})\s(?=\d{1,4}[,.])", "\\1\0", line),
            width,
            break_on_hyphens=False,
            break_long_words=isinstance(line, Quotation),
            subsequent_indent='"' if isinstance(line, Quotation) else "",
        )
    ]


def printable(text: str) -> str:
    """Text from a user or a file, made safe to write."""
    return "".join(char if char.isprintable() else " " if char.isspace() else "?" for char in text)


def quoted(text: str) -> str:
    return f'"{printable(text[:30])}{"..." if len(text) > 30 else ""}"'


def listed(items: Iterable[object], joiner: str = "and") -> str:
    *most, last = map(str, items)
    return f"{', '.join(most)} {joiner} {last}" if most else last


def counted(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'' if number == 1 else 's'}"


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def one_of_suit(suit: Suit) -> str:
    return str(suit).removesuffix("s")


def a_rank(rank: int) -> str:
    return f"{'an' if rank in (ACE, EIGHT) else 'a'} {RANK_NAMES[rank]}"


class Voice(NamedTuple):
    """How things are put to one listener."""

    names: Sequence[str] = ()
    you: int | None = None
    """The seat called "you". None when several people share the keyboard."""
    verbosity: str = "normal"
    codes: bool = False
    by_rank: bool = False
    in_company: bool = False
    """At a table with people at other keyboards."""

    @property
    def brief(self) -> bool:
        return self.verbosity == "brief"

    @property
    def full(self) -> bool:
        return self.verbosity == "full"

    def who(self, seat: int) -> str:
        return "you" if seat == self.you else self.names[seat]

    def verb(self, seat: int, verb: str) -> str:
        if seat == self.you:
            return verb
        irregular = {"have": "has", "are": "is", "go": "goes", "pass": "passes"}
        return irregular.get(verb, f"{verb}s")

    def does(self, seat: int, verb: str) -> str:
        return f"{self.who(seat)} {self.verb(seat, verb)}"

    def card(self, card: Card) -> str:
        return self.in_order([card])

    def in_order(self, cards: Sequence[Card]) -> str:
        """Such as "the 4 of clubs, 9 of hearts and 2 of clubs"."""
        if self.codes:
            return listed(cards)
        return self._the(listed(f"{RANK_NAMES[card.rank]} of {card.suit}" for card in cards))

    def by_suit(self, cards: Iterable[Card], joiner: str = "and") -> str:
        """Such as "the jack or 3 of spades, or the 8 of clubs": high cards first, 8s last."""
        ordered = sorted(cards, key=lambda card: (card.rank == EIGHT, card.suit, -card.rank))
        if self.codes:
            return listed(ordered, joiner)
        groups = [
            self._the(f"{listed((RANK_NAMES[card.rank] for card in same), joiner)} of {suit}")
            for suit, same in groupby(ordered, key=lambda card: card.suit)
        ]
        if 1 < len(groups) < len(ordered):  # A comma sets the last suit off from the lists within.
            return f"{', '.join(groups[:-1])}, {joiner} {groups[-1]}"
        return listed(groups, joiner)

    def sorted_out(self, cards: Sequence[Card]) -> str:
        """A whole hand, as sentences: "Clubs: 8, king. Hearts: 9." or "9 of hearts. King of..."."""
        ordered = sorted(cards, key=lambda card: card.rank) if self.by_rank else sorted(cards)
        if self.codes:
            return sentence(" ".join(map(str, ordered)))
        if self.by_rank:
            groups = [
                f"{RANK_NAMES[rank]} of {listed(card.suit for card in same)}"
                for rank, same in groupby(ordered, key=lambda card: card.rank)
            ]
        else:
            groups = [
                f"{suit}: {', '.join(RANK_NAMES[card.rank] for card in same)}"
                for suit, same in groupby(ordered, key=lambda card: card.suit)
            ]
        return " ".join(map(sentence, groups))

    def move(self, move: Move) -> str:
        """Such as "play the 8 of clubs and name hearts"."""
        if move.card is None:
            return move.action
        naming = "" if move.suit is None else f" and name {move.suit}"
        return f"play {self.card(move.card)}{naming}"

    def tally(self, numbers: Sequence[int], seats: Iterable[int] | None = None) -> str:
        """Such as "you 12, Anne 40"."""
        seats = range(len(numbers)) if seats is None else seats
        return ", ".join(f"{self.who(seat)} {numbers[seat]}" for seat in seats)

    def _the(self, phrase: str) -> str:
        return phrase if self.brief else f"the {phrase}"
