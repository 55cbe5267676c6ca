"""Brazilian Portuguese card names, and numbers that agree with a feminine noun."""

from collections.abc import Sequence

from ....engine import Suit
from ...speaking.grammar import Grammar

_RANKS = "ás|2|3|4|5|6|7|8|9|10|valete|dama|rei"
# 2, 3, 6 and 10 have no plural of their own, and "os dois" would be heard as "both".
_PLURALS = (
    "ases{os}|cartas{as} de valor 2|cartas{as} de valor 3|quatros{os}|cincos{os}|"
    "cartas{as} de valor 6|setes{os}|oitos{os}|noves{os}|cartas{as} de valor 10|valetes{os}|"
    "damas{as}|reis{os}"
)
_TENS = "vinte|trinta|quarenta|cinquenta|sessenta|setenta|oitenta|noventa|cento"
_FEMININE_NUMBERS = {1: "uma", 2: "duas"} | {
    10 * tens + unit: f"{tens_name} e {unit_name}"
    for tens, tens_name in enumerate(_TENS.split("|"), 2)
    for unit, unit_name in ((1, "uma"), (2, "duas"))
}


def _after(masculine: str, feminine: str, names: str = _RANKS) -> str:
    return "|".join(
        f"{feminine if name.startswith(('dama', 'cartas')) else masculine} {name}"
        for name in names.split("|")
    )


def _plurals(masculine: str = "", feminine: str = "") -> str:
    """Each with the adjective that agrees with it."""
    return _PLURALS.format_map({"os": masculine, "as": feminine})


class Portuguese(Grammar):
    ranks = {
        "": _RANKS,
        "the": _after("o", "a"),
        "a": _after("um", "uma"),
        "another": _after("outro", "outra"),
        "no": _after("nenhum", "nenhuma"),
        "plural": _plurals(),
        "all": _after("os", "as", _plurals()),
        "black": _after("os", "as", _plurals(" pretos", " pretas")),
        "red": _after("os", "as", _plurals(" vermelhos", " vermelhas")),
    }
    jokers = {
        "": "curinga",
        "the": "o curinga",
        "a": "um curinga",
        "another": "outro curinga",
        "no": "nenhum curinga",
        "plural": "curingas",
        "all": "os curingas",
    }
    suits = {"": "paus|ouros|copas|espadas"}
    conjunctions = {"and": "e", "or": "ou"}
    decimal_mark = ","
    minus = "menos"
    namesakes = {"mau-mau": "mau-mau-brasil"}
    names = {"Leo": "Léo"}

    def counted(self, count: int, form: str) -> str:
        """`#f` is a number before a feminine noun: a synthesiser would say "dois cartas"."""
        return super().counted(count, form.replace("#f", _FEMININE_NUMBERS.get(count, "#")))

    def cards(self, ranks: Sequence[int], suit: Suit, joiner: str, form: str, article: bool) -> str:
        """The form "the" keeps the article in brief too, where a sentence needs it."""
        names = [self.rank(rank, "the" if article else form) for rank in ranks]
        return f"{self.join(names, joiner)} de {self.suit(suit)}"


GRAMMAR = Portuguese()
