"""French card names, and numbers that agree."""

import re
from collections.abc import Sequence

from ....engine import Suit
from ...speaking.grammar import Grammar

_RANKS = "as|2|3|4|5|6|7|8|9|10|valet|dame|roi"
_PLURALS = "as|2|3|4|5|6|7|8|9|10|valets|dames|rois"
_ACE, _QUEEN = 1, 12
# A synthesiser reads "1 carte" as "un carte", so before a feminine noun these are words.
_BEFORE_FEMININE = re.compile(
    "# (autre )?(carte|couleur|fois|manche|partie|personne|table|victoire)"
)
_FEMININE_NUMBERS = {
    1: "une",
    21: "vingt et une",
    31: "trente et une",
    41: "quarante et une",
    51: "cinquante et une",
    61: "soixante et une",
    81: "quatre-vingt-une",
    101: "cent une",
}


def _agreeing(names: str, masculine: str, feminine: str = "", elided: str = "") -> str:
    patterns = {_ACE: elided, _QUEEN: feminine}
    return "|".join(
        (patterns.get(rank) or masculine).format(name)
        for rank, name in enumerate(names.split("|"), 1)
    )


class French(Grammar):
    ranks = {
        "": _RANKS,
        "the": _agreeing(_RANKS, "le {}", "la {}", "l'{}"),
        "a": _agreeing(_RANKS, "un {}", "une {}"),
        "another": _agreeing(_RANKS, "un autre {}", "une autre {}"),
        "no": _agreeing(_RANKS, "aucun {}", "aucune {}"),
        "plural": _PLURALS,
        "of": _agreeing(_PLURALS, "de {}", elided="d'{}"),
        "black": _agreeing(_PLURALS, "{} noirs", "{} noires"),
    }
    jokers = {
        "": "joker",
        "the": "le joker",
        "a": "un joker",
        "another": "un autre joker",
        "no": "aucun joker",
        "plural": "jokers",
        "of": "de jokers",
    }
    suits = {"": "trèfle|carreau|cœur|pique"}
    conjunctions = {"and": "et", "or": "ou"}
    decimal_mark = ","
    minus = "moins"
    names = {"Leo": "Léo"}

    def plural(self, count: int) -> int:
        return int(count > 1)

    def counted(self, count: int, form: str) -> str:
        if count in _FEMININE_NUMBERS and _BEFORE_FEMININE.search(form):
            form = form.replace("#", _FEMININE_NUMBERS[count])
        return super().counted(count, form)

    def code(self, rank: str, suit: str) -> str:
        """Rank first, as it is said. The other way, the queen of spades would spell a slur."""
        return rank + suit

    def cards(self, ranks: Sequence[int], suit: Suit, joiner: str, form: str, article: bool) -> str:
        """The form "the" keeps the article in brief too, where a sentence cannot do without it."""
        names = [self.rank(rank, "the" if article else form) for rank in ranks]
        return f"{self.join(names, joiner)} de {self.suit(suit)}"


GRAMMAR = French()
