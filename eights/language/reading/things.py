"""The things that a sentence speaks of: cards, numbers, people, games and languages."""

from collections.abc import Container
from functools import cache

from ...engine import RULE_SETS, Card, Suit
from ...messages import Rank, Term
from ...play.requests import CardChoice
from ..languages import Language, codes
from ..words import Lexicon, Word
from .card_reader import COLOUR, EVERY, RANK, SUIT, WHOLE_CARD, card_reader
from .moment import Moment
from .spelling import alike
from .typed_line import TypedLine

_LONGEST_PLAY = 9
_CARD_WORDS = (RANK, SUIT, WHOLE_CARD)
_EVERYDAY_GAME_NAMES = ("classic", "rounds", "table")
"""The rule sets whose names mostly mean something else."""


class Things:
    def __init__(self, line: TypedLine, moment: Moment, everyday: Container[str]) -> None:
        """A word that is not `everyday` may be a card's code, or a card or a name misspelt."""
        self.line, self.moment, self.language = line, moment, line.language
        self._everyday, self._cards = everyday, card_reader(line.language)
        self.plays: list[CardChoice] = []
        self.numbers: list[int] = []
        self.seats: list[int] = []
        self.games: list[str] = []
        self.languages: list[str] = []
        self.strange_words: list[Word] = []
        self.words: list[str] = []
        """The line with a placeholder for each thing, as in "put down my CARD"."""
        self._said, at = [self._mended(word) for word in line.all_words], 0
        while at < len(self._said):
            word, at = (
                self._name_at(at) or self._number_at(at) or self._play_at(at) or self._word_at(at)
            )
            self.words.append(word)
        self.has_wild = bool(self.language.terms_among(["wild"]).found_in(self._said))

    @property
    def kind(self) -> Card | Rank | Suit | Term | None:
        """The card, rank or suit that a question is about. In "two kings" it is the later one."""
        if not self.plays:
            return Term("wild") if self.has_wild else None
        cards = self.plays[-1].cards
        rank, suit = cards[0]
        return (cards[0].card if len(cards) == 1 else None) or (Rank(rank) if rank else suit)

    def _mended(self, word: str) -> str:
        is_strange = word not in self._everyday and len(word) > 3 and word.isalpha()
        if not is_strange or self._cards.lexicon.whole([word]) or self._seat(word) is not None:
            return word
        for near in alike(word, self.language):
            token = self._cards.lexicon.whole([near])
            is_close = len(near) > 3 and abs(len(near) - len(word)) < 2 and near[0] == word[0]
            if is_close and token and token.kind in _CARD_WORDS:
                return near
        return word

    def _seat(self, word: str) -> int | None:
        return self.moment.seat_named(word, self.language, any_ending=word not in self._everyday)

    def _name_at(self, at: int) -> tuple[str, int] | None:
        if (seat := self._seat(self._said[at])) is not None:
            self.seats.append(seat)
            return "NAME", at + 1
        if found := _games_and_languages(self.language).match(self._said, at):
            (self.games if found[0] in RULE_SETS else self.languages).append(found[0])
            return "GAME" if found[0] in RULE_SETS else "LANG", found[1]
        return None

    def _number_at(self, at: int) -> tuple[str, int] | None:
        """A number that may be a rank is left for `_play_at`, unless it counts cards."""
        word = self._said[at]
        digits = (int(word), at + 1) if word.isdecimal() and len(word) < 9 else None
        number, end = digits or self.language.numbers.match(self._said, at) or (0, at)
        if number < 2:  # In most languages "one" is also an article.
            return None
        self.numbers.append(number)
        counts_cards = self.language.terms_among(["cards"]).match(self._said, end)
        return ("NUM", end) if number > 10 or counts_cards else None

    def _play_at(self, at: int) -> tuple[str, int] | None:
        words = self._said
        if not self._may_start_play(at):
            return None
        for end in range(min(len(words), at + _LONGEST_PLAY), at, -1):
            is_small_word = words[end - 1].isalpha() and len(words[end - 1]) == 1 and words[end:]
            choice = None if is_small_word else self._cards.read_play(words[at:end])
            if choice and choice.cards:
                self.plays.append(choice)
                return "CARD" if choice.cards[0].rank else "SUIT", end
        return None

    def _may_start_play(self, at: int) -> bool:
        words, language = self._said, self.language
        token, end = self._cards.lexicon.match(words, at) or (None, at + 1)
        if language.terms_among(["wild"]).match(words, at):  # In some languages that is "joker".
            return False
        if token and token.kind in (*_CARD_WORDS, EVERY, COLOUR):
            return True
        is_small_word = words[at].isalpha() and len(words[at]) < 4 and words[at] in self._everyday
        is_before_suit = language.phrases("of").match(words, end) is not None
        return len(words[at]) > 1 and (is_before_suit or not is_small_word)

    def _word_at(self, at: int) -> tuple[str, int]:
        word = self.line.all_words[at]
        if word not in self._everyday:
            self.strange_words.append(word)
            if self.moment.is_someone(word):
                return "NAME", at + 1
        return word, at + 1


@cache
def _games_and_languages(language: Language) -> Lexicon[str]:
    games = [name for name in RULE_SETS if name not in _EVERYDAY_GAME_NAMES]
    languages = [each for each in language.vocabulary.languages.items() if each[0] in codes()]
    return language.lexicon(
        [*((name, language.vocabulary.terms[name]) for name in games), *languages]
    )
