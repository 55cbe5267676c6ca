"""What a slip of the fingers may have been meant for."""

from collections.abc import Container, Iterator, Sequence
from difflib import SequenceMatcher
from functools import cache

from ...engine import Card
from ...options.settings import Settings
from ..languages import Language, codes, load
from ..speaking.speaker import Speaker
from ..words import folded
from .card_reader import card_reader
from .typed_line import TypedLine

_CLOSE_ENOUGH, _NEARLY_AS_CLOSE = 0.7, 0.15
_US_KEYS = "`qwertyuiop[]asdfghjkl;'zxcvbnm,."


def in_other_layouts(line: TypedLine) -> Iterator[str]:
    """The line as the same keys would have typed it with another keyboard layout."""
    text, own = line.text.lower(), line.language.vocabulary.keyboard
    if own and text.isascii():
        yield text.translate(str.maketrans(_US_KEYS, own))
    if not any(char.isascii() and char.isalpha() for char in text):
        for keyboard in [own] if own else [load(code).vocabulary.keyboard for code in codes()]:
            if keyboard and set(keyboard) & set(text):
                yield text.translate(str.maketrans(keyboard, _US_KEYS))


def mended(line: TypedLine, everyday: Container[str], fitting: Sequence[Card]) -> Iterator[str]:
    """The line with one slip mended, the likeliest first. An `everyday` word is no slip."""
    language, words = line.language, line.words
    if words[1:] and language.commands.whole([words[0] + words[1]]):
        yield line.text[: words[0].end] + line.text[words[1].start :]
    known = _game_words(language)
    unknown = [
        w for w in words if not (folded(w) in known or w in everyday or _is_card(w, language))
    ]
    if len(unknown) == 1:
        for right in alike(unknown[0], language):
            yield line.plain[: unknown[0].start] + right + line.plain[unknown[0].end :]
    if unknown and len(words) == 1:
        yield from _cards_one_key_away(words[0], language, fitting)


def _is_card(word: str, language: Language) -> bool:
    return word.isdecimal() or card_reader(language).read_play([word]) is not None


@cache
def _game_words(language: Language) -> dict[str, set[str]]:
    """The letters of each command, term and card that is one word, the usual spellings first."""
    names = [*language.vocabulary.commands, *language.vocabulary.terms]
    spellings = [each for name in names for each in language.spellings(name)]
    spellings += card_reader(language).lexicon
    return {word: set(word) for word in map(folded, spellings) if word.isalpha()}


def alike(typed: str, language: Language) -> list[str]:
    """The game's words that start with this one or are spelled most like it, the closest first."""
    wrong = folded(typed)
    matcher, letters, length, found = SequenceMatcher(b=wrong), set(wrong), len(wrong), []
    for word, its_letters in _game_words(language).items() if length > 1 else ():
        if word.startswith(wrong):
            found.append((_CLOSE_ENOUGH + 0.2, word))
        elif length > 2 and abs(len(word) - length) <= 2 and len(letters ^ its_letters) <= 2:
            matcher.set_seq1(word)
            found.append((matcher.ratio(), word))
    found.sort(key=lambda each: -each[0])
    least = max(_CLOSE_ENOUGH, found[0][0] - _NEARLY_AS_CLOSE) if found else 0
    return [word for likeness, word in found[:8] if likeness >= least]


def _cards_one_key_away(code: str, language: Language, fitting: Sequence[Card]) -> Iterator[str]:
    speaker = Speaker(language, Settings())
    for card in fitting if 2 <= len(code) <= 3 else ():
        rank, suit = speaker.letters(card)
        if code[0] == rank[0] and len(set(code) ^ set(rank + suit)) <= 2:
            yield speaker.bare_name(card)
