"""Russian card names by case, and the numbers that a synthesiser would not make agree."""

from collections.abc import Sequence

from ....engine import Suit
from ...speaking.grammar import Grammar

_STEMS = "двойк тройк четвёрк пятёрк шестёрк семёрк восьмёрк девятк десятк".split()
_TENS = "||двадцать|тридцать|сорок|пятьдесят|шестьдесят|семьдесят|восемьдесят|девяносто"
_HUNDREDS = "|сто|двести|триста|четыреста|пятьсот|шестьсот|семьсот|восемьсот|девятьсот"
_ONE_BY_ENDING = {"а": "одна", "я": "одна", "у": "одну", "ю": "одну", "ь": "одна", "о": "одно"}
_MASCULINE = ("день",)
"""The counted nouns that are masculine, though their ending is usually feminine."""
_TWO_BY_ENDING = {"ы": "две", "и": "две"}
_GENITIVE_UNITS = (
    "|одного|двух|трёх|четырёх|пяти|шести|семи|восьми|девяти|десяти|одиннадцати|двенадцати|"
    "тринадцати|четырнадцати|пятнадцати|шестнадцати|семнадцати|восемнадцати|девятнадцати"
)
_GENITIVE_TENS = (
    "||двадцати|тридцати|сорока|пятидесяти|шестидесяти|семидесяти|восьмидесяти|девяноста"
)
_GENITIVE_HUNDREDS = "|ста|двухсот|трёхсот|четырёхсот|пятисот|шестисот|семисот|восьмисот|девятисот"


def _ranks(ace: str, ending: str, pictures: str) -> str:
    return "|".join([ace, *(stem + ending for stem in _STEMS), pictures])


def _genitive(number: int, feminine: bool = False) -> str:
    """In words from 1 to 999,999, and otherwise in digits."""
    if not 0 < number < 1_000_000:
        return str(number)
    if number >= 1000:
        thousands, rest = divmod(number, 1000)
        count = _genitive(thousands, feminine=True)
        words = f"{count} тысячи" if count.endswith("одной") else f"{count} тысяч"
        return words.removeprefix("одной ") + (f" {_genitive(rest, feminine)}" if rest else "")
    hundreds, rest = divmod(number, 100)
    tens, units = divmod(rest, 10) if rest >= 20 else (0, rest)
    parts = (_GENITIVE_HUNDREDS, hundreds), (_GENITIVE_TENS, tens), (_GENITIVE_UNITS, units)
    said = " ".join(names.split("|")[digit] for names, digit in parts if digit)
    return said.replace("одного", "одной") if feminine else said


class Russian(Grammar):
    ranks = {
        "": _ranks("туз", "а", "валет|дама|король"),
        "acc": _ranks("туза", "у", "валета|даму|короля"),
        "gen": _ranks("туза", "и", "валета|дамы|короля"),
        "plural": _ranks("тузы", "и", "валеты|дамы|короли"),
        "genpl": "тузов|двоек|троек|четвёрок|пятёрок|шестёрок|семёрок|восьмёрок|девяток|десяток|"
        "валетов|дам|королей",
    }
    jokers = {
        "": "джокер",
        "acc": "джокера",
        "gen": "джокера",
        "plural": "джокеры",
        "genpl": "джокеров",
    }
    suits = {
        "": "трефы|бубны|черви|пики",
        "gen": "треф|бубён|червей|пик",
        "prep": "трефах|бубнах|червях|пиках",
        "one": "трефу|бубну|черву|пику",
    }
    card_forms = ("genf",)  # Of numbers only: see `counted`.
    conjunctions = {"and": "и", "or": "или"}
    decimal_mark = ","
    minus = "минус"
    names = {
        "Anne": "Анна",
        "Marco": "Марко",
        "Priya": "Прия",
        "Leo": "Лео",
        "Sofia": "София",
        "Omar": "Омар",
        "Nina": "Нина",
        "Hugo": "Хьюго",
    }

    def plural(self, count: int) -> int:
        if 11 <= count % 100 <= 14:
            return 2
        return {1: 0, 2: 1, 3: 1, 4: 1}.get(count % 10, 2)

    def counted(self, count: int, form: str) -> str:
        """Digits are read as masculine nominatives, so other numbers are written in words.

        `{target:gen}` is a genitive, and `{hands:genf}` a feminine one. Otherwise the ending of
        the word after `#` tells the gender.
        """
        if form in ("gen", "genf"):
            return _genitive(count, feminine=form == "genf")
        choice = self.choice(count, form)
        noun = choice.partition("# ")[2].partition(" ")[0]
        ending = "" if noun in _MASCULINE else noun[-1:]
        hundreds, rest = divmod(count, 100)
        tens, units = divmod(rest, 10)
        word = {1: _ONE_BY_ENDING, 2: _TWO_BY_ENDING}.get(units, {}).get(ending)
        if not word or tens == 1 or not 0 < count < 1000:
            return super().counted(count, form)
        words = _HUNDREDS.split("|")[hundreds], _TENS.split("|")[tens], word
        return choice.replace("#", " ".join(filter(None, words)))

    def joker(self, form: str, article: bool) -> str:
        return super().joker(form, article=False)

    def cards(self, ranks: Sequence[int], suit: Suit, joiner: str, form: str, article: bool) -> str:
        names = self.join([self.rank(rank, form) for rank in ranks], joiner)
        return f"{names} {self.suit(suit, 'gen')}"


GRAMMAR = Russian()
