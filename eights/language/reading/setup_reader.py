"""A given position as people type it: hands, then the top card and the stock."""

import re

from ...engine import Card, Setup
from ...messages import Rank, Term
from ...options.definitions import SETUP, bad_value
from ..languages import Language
from ..words import words_in
from .card_reader import card_reader


def read_setup(language: Language, text: str) -> str:
    """The same in the fixed notation. Groups are parted by slashes, semicolons or new lines."""
    hands: list[tuple[Card, ...]] = []
    labelled: dict[str, tuple[Card, ...]] = {}
    stock_only = False
    for group in re.split(r"[/;|\n]", text.strip().strip("\"'/;")):
        words = words_in(group, language.elisions)
        label, at = language.terms_among(["top", "stock"]).match(words) or (None, 0)
        if label == "stock" and (only := language.terms_among(["only"]).match(words, at)):
            stock_only, at = True, only[1]
        read = _cards(language, group[words[at - 1].end :] if at else group)
        cards = tuple(card for card in read or () if isinstance(card, Card))
        is_bad_top = label == "top" and len(cards) != 1
        if read is None or len(cards) < len(read) or label in labelled or is_bad_top:
            raise bad_value(Term("setup"), group.strip(), SETUP.wanted)
        if label:
            labelled[label] = cards
        else:
            hands.append(cards)
    if "top" not in labelled:
        raise bad_value(Term("setup"), text, SETUP.wanted)
    return str(Setup(tuple(hands), labelled["top"][0], labelled.get("stock", ()), stock_only))


def _cards(language: Language, text: str) -> list[Card | Rank] | None:
    """Commas part the cards if they can. Read as one run, "a o" would be two Portuguese fillers."""

    def read(part: str) -> list[Card | Rank] | None:
        return card_reader(language).read_cards(words_in(part, language.elisions))

    cards: list[Card | Rank] = []
    for part in map(read, text.split(",")):
        if not part or Rank in map(type, part):  # As in "queen of hearts, spades".
            return read(text)
        cards += part
    return cards
