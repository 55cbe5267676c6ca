"""The words of a line of options, and how far they have been read."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from ...engine.rules import PLAYERS
from ...messages import Message, Typed
from ...options.definitions import Option
from ..languages import Language
from ..words import Lexicon, words_in
from .unreadable import UnreadableError

UNITS = {
    "players": "players",
    "computers": "players",
    "humans": "humans",
    "hands": "hands",
    "points": "target",
    "cards": "deal",
    "packs": "pack",
}
"""What can be counted, as in "200 points", and the option that it needs."""


class Count(NamedTuple):
    number: str
    unit: str
    end: int


class OptionWords:
    def __init__(self, language: Language, known: Mapping[str, Option], text: str) -> None:
        self.language, self.known, self.text = language, known, text
        self.words = language.phrases("please", "thanks").removed_from(
            words_in(text, language.elisions)
        )
        self.fillers = language.phrases("option_fillers")
        self.at = 0

    def take(self, lexicon: Lexicon[str]) -> str | None:
        meaning, self.at = lexicon.match(self.words, self.at) or (None, self.at)
        return meaning

    def take_term(self, *names: str) -> str | None:
        return self.take(self.language.terms_among(names))

    def term_at(self, at: int, *names: str) -> tuple[str, int] | None:
        return self.language.terms_among(names).match(self.words, at)

    def number_at(self, at: int) -> tuple[str, int] | None:
        if at < len(self.words) and re.fullmatch(r"[-.\d,]+", self.words[at]):
            return self.words[at], at + 1
        found = self.language.numbers.match(self.words, at)
        return found and (str(found[0]), found[1])

    def count_at(self, at: int) -> Count | None:
        """As in "3 players", unless the option's own number follows: "123 players 3"."""
        units = [unit for unit, option in UNITS.items() if option in self.known]
        number = self.number_at(at)
        if not number or "," in self.marks_before(number[1]):
            return None
        if unit := self.term_at(number[1], *units):
            has_own_number = self.number_at(unit[1]) and "," not in self.marks_before(unit[1])
            if not has_own_number or self.count_at(unit[1]):
                return Count(number[0], *unit)
        return None

    def players_at(self, at: int) -> Count | None:
        """A number of players with no unit, as in "for three". Russian says it in one word."""
        if "players" not in self.known or not (lead := self.term_at(at, "for")):
            return None
        number = self.number_at(at) or self.number_at(lead[1])
        if not number or number[0] not in map(str, PLAYERS) or self.count_at(lead[1]):
            return None
        return Count(number[0], "players", number[1])

    def no_place_for(self, start: int, end: int) -> UnreadableError:
        typed = Typed(self.text[self.words[start].start : self.words[end - 1].end])
        return UnreadableError(Message("not_an_option", typed=typed), code="bad_value")

    def next_option(self, start: int, *others: str) -> int:
        """Where the next option, count or one of these other terms starts, or else the end."""
        places = range(start, len(self.words))
        starts = (
            at for at in places if self.term_at(at, *self.known, *others) or self.count_at(at)
        )
        return next(starts, len(self.words))

    def marks_before(self, at: int) -> str:
        """The punctuation between a word and the one before it."""
        start = self.words[at - 1].end if at else 0
        return self.text[start : self.start_of(at)].strip()

    def start_of(self, at: int) -> int:
        return self.words[at].start if at < len(self.words) else len(self.text)
