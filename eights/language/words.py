"""A typed line as words, in the one form in which they are compared."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import Generic, TypeVar

SUIT_SYMBOLS = ("♣♧", "♦♢", "♥♡❤", "♠♤")
_APOSTROPHES = str.maketrans(dict.fromkeys("\u2019\u2018\u02bc\u00b4`", "'"))
_LETTERS = rf"(?:[^\W_]|[{''.join(SUIT_SYMBOLS)}])+"
# A number keeps its sign and its marks, so that "-5" and "1.5" are never read as 5.
_WORD = re.compile(rf"(?:(?<![^\s=])[-.])?\d+(?:[.,]\d+)*(?![\w'])|{_LETTERS}(?:'{_LETTERS})*")
# An invisible mark is text where it joins emoji, shapes Arabic or Indic letters, or spells a flag.
_JOINER = re.compile(
    "((?<=[^\0-\u058f\u2000-\u206f])[\u200c\u200d]"
    "|(?<=\U0001f3f4)[\U000e0030-\U000e007a]{3,6}\U000e007f)"
)
_SHORT_WORD_LENGTH = 3
_LAST_WITH_ACCENTS = "\u052f"
"""Latin, Greek and Cyrillic end here. In Hindi or Japanese, a mark is part of the spelling."""
_Meaning = TypeVar("_Meaning")


def normalised(text: str) -> str:
    """The text in one standard Unicode form, without invisible marks."""
    if text.isascii():
        return text.replace("`", "'")
    visible = (char for char in text.translate(_APOSTROPHES) if unicodedata.category(char) != "Cf")
    return unicodedata.normalize("NFKC", "".join(visible))


def may_join(char: str) -> bool:
    """Whether it is an invisible mark that is part of the text after certain characters."""
    return char in ("\u200c", "\u200d") or "\U000e0030" <= char <= "\U000e007f"


def around_joiners(text: str, change: Callable[[str], str]) -> str:
    """Change the text, but keep each invisible mark that is part of it."""
    pieces = _JOINER.split(text)
    return "".join(piece if at % 2 else change(piece) for at, piece in enumerate(pieces))


def folded(text: str) -> str:
    """In small letters, with no accents."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFD", text.casefold())
    return "".join(char for char in letters if not unicodedata.combining(char))


class Word(str):
    """A folded word that knows where it stood."""

    start: int
    end: int


def words_in(text: str, elisions: Collection[str] = ()) -> list[Word]:
    """The words of a normalised text, without its punctuation."""
    words = []
    for found in _WORD.finditer(text if text.isascii() else _with_marks_as_letters(text)):
        start = found.start()
        for part in _parts(text[start : found.end()], elisions):
            word = Word(_without_apostrophe(_comparable(part.removesuffix("'"))))
            word.start, word.end = start, start + len(part)
            words.append(word)
            start = word.end
    return words


def _with_marks_as_letters(text: str) -> str:
    """Put a letter for each vowel sign or accent, since `re` would otherwise end the word there."""
    return "".join(
        "a" if unicodedata.category(char) in ("Mn", "Mc") and char not in "\ufe0e\ufe0f" else char
        for char in text
    )


def _comparable(word: str) -> str:
    """The word folded, except that it keeps any accent that makes it another word.

    A short word keeps them all, or the German "äh" would be the ace of hearts. A longer one keeps a
    closing accent, or the French "joué" would be the command "joue".
    """
    if len(word) <= _SHORT_WORD_LENGTH or max(word) > _LAST_WITH_ACCENTS:
        return word.lower().replace("\u0451", "\u0435")
    return folded(word) + "\u0301" * (word[-1].lower() in "áàéèíìóòúù")


def _parts(word: str, elisions: Collection[str]) -> list[str]:
    head, mark, tail = word.partition("'")
    return [head + mark, *_parts(tail, elisions)] if mark and folded(head) in elisions else [word]


def _without_apostrophe(word: str) -> str:
    """Dictation writes "club's" for clubs. Short words keep it, or "a's" would be a card."""
    head = word.partition("'")[0]
    return word.replace("'", "") if len(head) > 2 and head.isalpha() else word


class Lexicon(Generic[_Meaning]):
    """Phrases and their meanings. Where two are spelled alike, the earlier wins."""

    def __init__(
        self, entries: Iterable[tuple[_Meaning, str]], elisions: Collection[str] = ()
    ) -> None:
        self._meanings: dict[tuple[str, ...], _Meaning] = {}
        self._spellings: list[str] = []
        without_accents: dict[tuple[str, ...], _Meaning] = {}
        for meaning, spellings in entries:
            for spelling in filter(None, spellings.split("|")):
                self._spellings.append(spelling)
                phrase = _phrase(spelling, elisions)
                self._meanings.setdefault(phrase, meaning)
                if not spelling.isascii():
                    without_accents.setdefault(tuple(map(folded, phrase)), meaning)
        self._meanings = without_accents | self._meanings
        self._longest = {phrase[0]: len(phrase) for phrase in sorted(self._meanings, key=len)}
        """For each first word, the length of the longest phrase that starts with it."""

    def __iter__(self) -> Iterator[str]:
        return iter(self._spellings)

    def match(self, words: Sequence[str], at: int = 0) -> tuple[_Meaning, int] | None:
        """The meaning of the longest phrase that starts at this word, and where it ends."""
        longest = self._longest.get(words[at], 0) if at < len(words) else 0
        for end in range(min(len(words), at + longest), at, -1):
            if (phrase := tuple(words[at:end])) in self._meanings:
                return self._meanings[phrase], end
        return None

    def whole(self, words: Sequence[str]) -> _Meaning | None:
        return self._meanings.get(tuple(words))

    def skip(self, words: Sequence[str], at: int = 0) -> int:
        """Where the phrases that start at this word end."""
        while found := self.match(words, at):
            at = found[1]
        return at

    def found_in(self, words: Sequence[str]) -> list[_Meaning]:
        """The meaning of each phrase that stands among these words, in order."""
        return [found[0] for at in range(len(words)) if (found := self.match(words, at))]

    def removed_from(self, words: Sequence[Word]) -> list[Word]:
        kept, at = [], 0
        while (at := self.skip(words, at)) < len(words):
            kept.append(words[at])
            at += 1
        return kept


def _phrase(spelling: str, elisions: Collection[str]) -> tuple[str, ...]:
    if spelling.isalpha():  # Most are, and this is several times quicker.
        return (_comparable(spelling),)
    return tuple(words_in(normalised(spelling), elisions))
