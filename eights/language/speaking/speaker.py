"""Messages as one listener's sentences.

A sentence names its facts in braces, with an optional form: `{card}`, `{suit:one}`. For a number
the form may be the plural choices, with `#` for the number: `{count:# card|# cards}`. A `~` is a
space at which no line may break. A key may have variants: `.you` when the fact `who` is the
listener, `.brief`, and `.braille`.
"""

import re
from collections.abc import Sequence
from functools import cache
from itertools import groupby

from ...engine import Card, Suit
from ...messages import Cards, Chat, Fact, Line, Listed, Message, Person, Rank, Term, Typed
from ...options.settings import EVERY_LANGUAGE, Settings
from ..languages import Language, codes
from ..sentences import SENTENCES
from ..words import around_joiners, folded

NO_BREAK = "\xa0"
LONGEST_QUOTE = 30
_QUOTATION_MARKS = str.maketrans(dict.fromkeys('"\u201c\u201d\u201e\uff02\u00ab\u00bb', "'"))
_SENTENCE_ENDS = (". ", "? ", "! ", "\n")


class Quotation(str):
    """A line with another person's words in it. It stays marked as such when it is wrapped."""


def has_chat(lines: Sequence[str]) -> bool:
    return Quotation in map(type, lines)


def printable(text: str) -> str:
    """Text from a user or a file, made safe to write."""
    return text if text.isprintable() else around_joiners(text, _without_controls)


def _without_controls(text: str) -> str:
    return "".join(char if char.isprintable() else " " if char.isspace() else "?" for char in text)


class Speaker:
    def __init__(self, language: Language, settings: Settings) -> None:
        self.language, self._grammar = language, language.grammar
        self._brief, self._codes = settings.verbosity == "brief", settings.cards == "codes"
        self._variants = [".braille"] * settings.braille + [".brief"] * self._brief + [""]
        # The same few sentences and cards are said again and again.
        self._sentence = cache(self._find_sentence)
        self._card = cache(self._name_card)

    def say(self, line: Line) -> str:
        messages = line if isinstance(line, tuple) else (line,)
        text = " ".join([self._fill(message, capital=True) for message in messages])
        is_chat = any(Chat in map(type, message.facts.values()) for message in messages)
        return Quotation(text) if is_chat else text

    def lines(self, lines: Sequence[Line]) -> list[str]:
        """As `say`, with a long message parted into its lines."""
        said = map(self.say, map(self._with_namesake, lines) if self._grammar.namesakes else lines)
        return [row for text in said for row in (text.split("\n") if "\n" in text else [text])]

    def _with_namesake(self, line: Line) -> Line:
        """A game's title, with any other game that goes by that name in this language."""
        if not (isinstance(line, tuple) and line and line[0].key in ("title", "title_numbered")):
            return line
        name = line[0].facts["name"]
        if isinstance(name, Term) and (other := self._grammar.namesakes.get(name.name)):
            return *line, *(Message(key, name=Term(other)) for key in ("namesake", "to_play_rules"))
        return line

    def _find_sentence(self, name: str, is_about_you: bool) -> list[tuple[str, str, str]]:
        for person in (".you", "") if is_about_you else ("",):
            for variant in self._variants:
                if (key := name + variant + person) in SENTENCES:
                    return pieces_of(self.language.sentence(key))
        raise KeyError(name)

    def _fill(self, message: Message, capital: bool) -> str:
        text, who = "", message.facts.get("who")
        is_about_you = type(who) is Person and who.is_you
        for words, name, form in self._sentence(message.key, is_about_you):
            text += _capitalised(words) if capital and not text else words
            if name:
                starts_sentence = text.endswith(_SENTENCE_ENDS) if text else capital
                text += self._fact(message.facts[name], form, starts_sentence)
        return text

    def _fact(self, fact: Fact, form: str = "", capital: bool = False) -> str:
        match fact:
            case Message():
                return self._fill(fact, capital)
            case Listed(items, joiner):
                said: list[str] = []
                for each in items:
                    is_new_sentence = said[-1].endswith(".") and joiner == " " if said else capital
                    said.append(self._fact(each, form, is_new_sentence))
                if joiner in ("and", "or"):
                    return self._grammar.join(said, joiner)
                return f"{joiner.strip()} ".join(said)
            case Card():
                return self._card(fact, form, capital)
            case Cards([Card() as card]):
                return self._card(card, form, capital)
            case Cards() if self._codes:
                return self._cards_in_codes(fact, form)
            case str():
                return printable(fact)
        text = self._words(fact, form)
        return _capitalised(text) if capital else text

    def _words(self, fact: Fact, form: str) -> str:
        match fact:
            case Cards():
                return self._cards(fact, form)
            case Suit() if form == "typed":
                return self.language.vocabulary.suit_letters[fact]
            case Suit():
                return self._grammar.suit(fact, form)
            case Rank(number):
                return self._grammar.rank(number, form)
            case Person(is_you=True):
                return self._fill(Message("you"), capital=False)
            case Person(str(name), _, among) if among:
                others = [self._name(other) for other in among if other != name]
                return _initials(self._name(name), others)
            case Person(name):
                return self._name(name)
            case Term(name) if name == EVERY_LANGUAGE:
                return self._grammar.join([self.language.term(code) for code in codes()], "or")
            case Term(name):
                return self.language.term(name)
            case Typed(text):
                return printable(text[:LONGEST_QUOTE]) + "..." * (len(text) > LONGEST_QUOTE)
            case Chat(text):
                return printable(text).translate(_QUOTATION_MARKS)
            case int() if fact < 0:
                return self._grammar.minus + NO_BREAK + self._words(-fact, form)
            case int() if form:
                return self._grammar.counted(fact, form)
            case float():
                return f"{round(fact, 3):g}".replace(".", self._grammar.decimal_mark)
        return str(fact)

    def _name_card(self, card: Card, form: str, capital: bool) -> str:
        if self._codes and form != "typed":
            return self._cards_in_codes(Cards([card]), form)
        if form == "typed":
            text = " ".join(self.letters(card)).strip()
        else:
            text = self.bare_name(card) if form == "bare" else self._cards(Cards([card]), form)
        return _capitalised(text) if capital else text

    def _name(self, name: str | int) -> str:
        if isinstance(name, int):
            return self._fill(Message("unnamed", number=name), capital=False)
        return printable(self._grammar.names.get(name, name))

    def _cards(self, fact: Cards, form: str) -> str:
        groups = []
        for suit, run in groupby(fact.cards, key=lambda card: getattr(card, "suit", None)):
            if suit is None:
                groups += [self._without_suit(card, form) for card in run]
            else:
                ranks = [card.rank for card in run if isinstance(card, Card)]
                groups.append(self._grammar.cards(ranks, suit, fact.joiner, form, not self._brief))
        return self._grammar.join(groups, fact.joiner, comma=len(groups) < len(fact.cards))

    def _without_suit(self, card: Card | Rank, form: str) -> str:
        if isinstance(card, Rank):
            return self._grammar.rank(card.number, form)
        return self._grammar.joker(form, not self._brief)

    def _cards_in_codes(self, fact: Cards, form: str) -> str:
        def short(each: Card | Rank) -> str:
            if isinstance(each, Card):
                return self._grammar.code(*self.letters(each))
            return str(each.number) if 2 <= each.number <= 10 else self._fact(each, form)

        said = [short(each) for each in fact.cards]
        return " ".join(said) if self._brief else self._grammar.join(said, fact.joiner)

    def letters(self, card: Card) -> tuple[str, str]:
        """A card's rank and suit as they are typed for short."""
        vocabulary = self.language.vocabulary
        rank = str(card.rank) if 2 <= card.rank <= 10 else vocabulary.rank_letters[card.rank]
        suit = "" if card.suit is None else vocabulary.suit_letters[card.suit]
        return rank.partition("|")[0], suit

    def bare_name(self, card: Card) -> str:
        """Such as "queen of hearts", whatever the settings."""
        if card.suit is None:
            return self._grammar.rank(card.rank)
        return self._grammar.cards([card.rank], card.suit, "and", "", article=False)


@cache
def pieces_of(sentence: str) -> list[tuple[str, str, str]]:
    """Each run of words, with the name and the form of the fact that follows it."""
    return re.findall(r"([^{]*)(?:\{(\w+):?([^}]*)\}|$)", sentence.replace("~", NO_BREAK))


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _initials(name: str, others: Sequence[str]) -> str:
    starts = (name[:end] for end in range(1, len(name)) if name[:end].isalpha())
    unique = (s for s in starts if not any(folded(each).startswith(folded(s)) for each in others))
    return next(unique, name)
