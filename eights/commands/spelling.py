"""Cards and suits as people type or dictate them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..engine import Card, Suit
from ..engine.cards import ACE, EIGHT, RANK_CODES, SUITS
from ..narration.words import RANK_NAMES, one_of_suit

_NUMBER_WORDS = "two three four five six seven eight nine ten"
_RANK_WORDS = (
    {name: rank for rank, name in RANK_NAMES.items()}
    | {word: rank for rank, word in enumerate(_NUMBER_WORDS.split(), 2)}
    | {"deuce": 2, "knave": 11}
)
_RANK_LETTERS = {code.lower(): rank for rank, code in RANK_CODES.items() if code.isalpha()} | {
    "t": 10
}
_RANKS = _RANK_WORDS | _RANK_LETTERS
_PLURALS = {f"{word}s": rank for word, rank in _RANK_WORDS.items() if word.isalpha()} | {"sixes": 6}
# What dictation writes for a number. They count only before "of" or a suit.
_SOUND_ALIKES = {"to": "two", "too": "two", "for": "four", "fore": "four", "ate": "eight"}

_SUIT_WORDS = {word: suit for suit in SUITS for word in (str(suit), one_of_suit(suit))}
_SUIT_LETTERS = {str(suit)[0]: suit for suit in SUITS}
_SUIT_SYMBOLS = {
    symbol: suit
    for suit, pair in zip(SUITS, ["♣♧", "♦♢", "♥♡❤", "♠♤"], strict=True)
    for symbol in pair
}
_SUITS = _SUIT_WORDS | _SUIT_LETTERS | _SUIT_SYMBOLS

_NAMING = {"name", "naming", "names", "call", "calling", "choose", "change", "to", "suit", "for"}
_FILLERS = {"the", "my", "an", "and", "then", "it", "card"}
_SYMBOLS = "".join(_SUIT_SYMBOLS)
_WORD = re.compile(rf"(?:[^\W_]|[{_SYMBOLS}])+")
_PIECE = re.compile(rf"\d+|[{_SYMBOLS}]|[^\d{_SYMBOLS}]+")

VOCABULARY = [word for word in (*_RANK_WORDS, *map(str, SUITS)) if word.isalpha()]


class Phrase(NamedTuple):
    """What was said about a card. `named` is the suit to go with an 8."""

    rank: int | None = None
    suit: Suit | None = None
    named: Suit | None = None

    def matches(self, card: Card) -> bool:
        return self.rank in (None, card.rank) and self.suit in (None, card.suit)

    @property
    def subject(self) -> Card | Suit | int:
        if self.suit is None:
            return self.rank or 0
        return Card(self.suit, self.rank) if self.rank else self.suit


def words_in(text: str) -> list[str]:
    """The words in lower case, without punctuation, courtesies or a trailing comment."""
    plain = unicodedata.normalize("NFKC", text.partition("#")[0]).casefold()
    return [word for word in _WORD.findall(plain) if word != "please"]


def text_after(word: str, text: str) -> str:
    """What follows one of the text's words, with its case and punctuation."""
    plain = unicodedata.normalize("NFKC", text)
    end = next((found.end() for found in _WORD.finditer(plain) if found[0].casefold() == word), 0)
    return plain[end:].lstrip("_,:").strip() if plain[end:].strip(" .!") else ""


def read_card(words: Sequence[str]) -> Phrase | None:
    pieces = [piece for word in words if word not in _FILLERS for piece in _pieces(word)]
    if pieces[1:2] and (pieces[1] == "of" or pieces[1] in _SUITS):
        pieces[0] = _SOUND_ALIKES.get(pieces[0], pieces[0])
    if pieces[:1] == ["a"] and pieces[1:2] and _follows_article(pieces[1]):
        del pieces[0]
    split = next((at for at, piece in enumerate(pieces) if piece in _NAMING), len(pieces))
    card, named = [piece for piece in pieces[:split] if piece != "of"], read_suit(pieces[split:])
    if split < len(pieces) and named is None:
        return None
    match card:
        case [rank] if rank in _RANKS:
            return Phrase(_RANKS[rank], None, named)
        case [suit] if suit in _SUITS:
            return Phrase(None, _SUITS[suit], named)
        case [rank, suit] if len(words) > 1 and _names_with_any_eight(pieces, rank, suit):
            return Phrase(EIGHT, None, _SUITS[suit])
        case [one, other]:
            return _whole_card(one, other, named)
        case [one, other, suit] if suit in _SUITS and named is None:
            return _whole_card(one, other, _SUITS[suit])
    return None


def read_suit(words: Iterable[str]) -> Suit | None:
    match [word for word in words if word not in _NAMING | _FILLERS]:
        case [suit]:
            return _SUITS.get(suit)
    return None


def read_kind(words: Sequence[str]) -> Suit | int | None:
    """A suit or a rank, as in "hand hearts" or "played eights"."""
    match [word for word in words if word not in _FILLERS]:
        case [word] if word in _SUITS:
            return _SUITS[word]
        case [word] if re.fullmatch(r"\d+s", word):
            return _RANKS.get(word[:-1])
        case [word]:
            return (_RANKS | _PLURALS).get(word)
    return None


def read_number(word: str) -> int | None:
    spelled = {"one": 1} | {
        word: rank for word, rank in _RANK_WORDS.items() if word in _NUMBER_WORDS.split()
    }
    return int(word) if word.isascii() and word.isdigit() else spelled.get(word)


def _pieces(word: str) -> list[str]:
    """A word such as "10h", "qs" or "8ch" in its parts."""
    pieces: list[str] = []
    for piece in _PIECE.findall(word):
        is_code = len(piece) == 2 and set(piece) <= {*_RANK_LETTERS, *_SUIT_LETTERS}
        pieces += list(piece) if is_code else [piece]
    return pieces


def _follows_article(word: str) -> bool:
    return _RANK_WORDS.get(word, ACE) != ACE or (word in _SUIT_WORDS and not word.endswith("s"))


def _names_with_any_eight(pieces: list[str], rank: str, suit: str) -> bool:
    return _RANKS.get(rank) == EIGHT and pieces == [rank, suit] and suit in _SUIT_WORDS


def _whole_card(one: str, other: str, named: Suit | None) -> Phrase | None:
    for rank, suit in ((one, other), (other, one)):
        if rank in _RANKS and suit in _SUITS:
            return Phrase(_RANKS[rank], _SUITS[suit], named)
    return None
