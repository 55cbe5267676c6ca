"""Cards and suits as people type or dictate them. Every word must have its place.

Each word becomes a token with a one-letter kind, so that a phrase is a string to match.
"""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from ...engine import Card, Suit
from ...engine.cards import BLACK, JOKER, SUITS
from ...messages import Rank, Term
from ...play.requests import CardChoice, Mention
from ..languages import Language
from ..words import SUIT_SYMBOLS, Lexicon, folded

RANK, SUIT, WHOLE_CARD, OF, NAMING, CALL, EVERY, COLOUR, FILLER, WILD = "RSWONCEKFX"
SUIT_LETTER = "s"
_MENTION = re.compile("W|RO?[Ss]|[Ss]R|KR|RK|R|O?[Ss]")
# Where the suit comes first, "8, hearts jack" is a rank and then a card.
_MENTION_SUIT_FIRST = re.compile(f"R(?=(?:SR)+(?![Ss]))|{_MENTION.pattern}")
_PLAY = re.compile("(?P<every>E*)(?:(?<=E)O)?(?P<cards>.*?)(?P<named>N+O?[Ss])?")


class Token(NamedTuple):
    kind: str
    value: object = None


class CardReader:
    def __init__(self, language: Language) -> None:
        words = language.vocabulary
        self._has_of = bool(words.of)
        self._mention = _MENTION_SUIT_FIRST if words.suit_first else _MENTION
        numbers = [(n, f"{n}|{words.numbers[n]}") for n in range(2, 11)]
        self.lexicon: Lexicon[Token] = language.lexicon(
            [
                (Token(WHOLE_CARD, JOKER), words.ranks[JOKER.rank]),
                (Token(WHOLE_CARD, JOKER), words.rank_letters[JOKER.rank]),
                *((Token(RANK, rank), names) for rank, names in [*numbers, *words.ranks.items()]),
                *((Token(SUIT, suit), words.suits[suit]) for suit in SUITS),
                *((Token(EVERY, Term(name)), words.terms[name]) for name in ("all", "both")),
                (Token(COLOUR, True), words.black),
                (Token(COLOUR, False), words.red),
                (Token(CALL), words.call),
                (Token(OF), words.of),
                (Token(NAMING), words.naming),
                (Token(FILLER), f"{words.fillers}|{words.intending}"),
                (Token(WILD), words.terms["wild"]),
                *((Token(CALL), call) for call in language.own_calls),
            ]
        )
        self._own_calls = language.lexicon((True, call) for call in language.own_calls)
        self._intending = language.phrases("intending")
        self._sound_alikes = language.lexicon(words.sound_alikes.items())
        self._letters = {
            folded(letter): Token(RANK, rank)
            for rank, letters in words.rank_letters.items()
            for letter in letters.split("|")
            if rank != JOKER.rank
        }
        for suit in SUITS:
            spellings = folded(words.suit_letters[suit]) + SUIT_SYMBOLS[suit]
            self._letters |= dict.fromkeys(spellings, Token(SUIT_LETTER, suit))

    def read_play(self, words: Sequence[str], after_verb: bool = False) -> CardChoice | None:
        """The play that these words make, or None if they say anything else.

        Only after a verb may it start with a word such as "my", since "my queens" asks for them.
        It never starts with "I", since a subject after its verb makes a question in German.
        """
        tokens = self._tokens(words)
        kinds = _kinds(tokens or [])
        if not tokens or kinds[-1] == FILLER:
            return None
        if kinds[0] == FILLER and (not after_verb or self._intending.match(words)):
            return None
        tokens = [token for token in tokens if token.kind not in (FILLER, WILD, CALL)]
        found = _PLAY.fullmatch(_kinds(tokens))
        mentions = found and self._mentions(tokens[slice(*found.span("cards"))])
        if not found or mentions is None or not _is_one_play(mentions, bool(found["every"])):
            return None
        named = tokens[-1].value if found["named"] else None
        every = tokens[found.end("every") - 1].value if found["every"] else None
        assert isinstance(named, Suit | None) and isinstance(every, Term | None)
        loose = self._has_of and found["cards"] == RANK + SUIT and len(words) > 1
        return CardChoice(
            tuple(mentions), named, loose, every, CALL in kinds, WILD in kinds, COLOUR in kinds
        )

    def read_kind(self, words: Sequence[str]) -> Suit | Rank | None:
        """A suit or a rank, as in "hand hearts" or "played 8s"."""
        tokens = self._tokens(words, plurals=True) or []
        match self._mentions([token for token in tokens if token.kind not in (EVERY, FILLER)]):
            case [Mention(None, suit)]:
                return suit
            case [Mention(int(rank), None)]:
                return Rank(rank)
        return None

    def read_cards(self, words: Sequence[str], plurals: bool = False) -> list[Card | Rank] | None:
        """Whole cards and whole ranks, as in a house rule or a setup."""
        tokens = self._tokens(words, plurals)
        mentions = self._mentions([token for token in tokens or [] if token.kind != FILLER])
        if tokens is None or mentions is None:
            return None
        cards: list[Card | Rank] = []
        for rank, suit in mentions:
            if rank is None and cards and isinstance(cards[-1], Card) and cards[-1] != JOKER:
                rank = cards[-1].rank
            if rank is None:
                return None
            cards.append(Mention(rank, suit).card or Rank(rank))
        return cards

    def _mentions(self, tokens: list[Token]) -> list[Mention] | None:
        mentions, at, kinds = [], 0, _kinds(tokens)
        while found := self._mention.match(kinds, at):
            said = {token.kind.upper(): token.value for token in tokens[at : found.end()]}
            card, rank, suit = said.get(WHOLE_CARD), said.get(RANK), said.get(SUIT)
            assert isinstance(rank, int | None) and isinstance(suit, Suit | None)
            if isinstance(card, Card):
                mentions.append(Mention(card.rank, card.suit))
            elif rank and COLOUR in said:
                suits = [s for s in SUITS if bool(Card(s, rank).bit & BLACK) == said[COLOUR]]
                mentions += [Mention(rank, each) for each in suits]
            else:
                mentions.append(Mention(rank, suit))
            at = found.end()
        return mentions if at == len(kinds) else None

    def _tokens(self, words: Sequence[str], plurals: bool = False) -> list[Token] | None:
        """With `plurals`, and after "all", 7s is the sevens and not the 7 of spades."""
        tokens: list[Token] = []
        at = 0
        while at < len(words):
            found = self.lexicon.match(words, at)
            if not (found and found[1] > at + 1) and (other := self._by_place(words, at, tokens)):
                found = other, at + 1
            if found:
                tokens.append(found[0])
                plurals = plurals or found[0].kind == EVERY
                at = found[1]
            elif words[at] not in self._letters and (code := self._code(words[at], plurals)):
                tokens += code
                at += 1
            else:
                return None
        return tokens

    def _by_place(self, words: Sequence[str], at: int, before: list[Token]) -> Token | None:
        """Small words such as "a" and "for" mean a rank or a suit only in certain places."""
        word, is_last = words[at], at + 1 == len(words)
        letter, rank = self._letters.get(word), self._sound_alikes.whole([word])
        follows_card = _kinds(before[-1:]) in (SUIT, SUIT_LETTER, WHOLE_CARD)
        if self._own_calls.whole([word]):  # The call "carte" is also the Italian for cards.
            return Token(CALL) if is_last and follows_card else None
        if not (letter or rank):
            return None
        following, usual = self._kind_at(words, at + 1), self.lexicon.whole([word])
        if rank:
            is_alone = is_last and set(_kinds(before)) <= {FILLER} and usual != Token(CALL)
            is_before_suit = following == (OF if self._has_of else SUIT)
            return Token(RANK, rank) if is_alone or is_before_suit else None
        if letter and letter.kind == RANK:
            fits = is_last or following in (OF, SUIT_LETTER) or (following == SUIT and not usual)
            return letter if fits or following == CALL else None
        # "8 d picas" may be the Spanish "8 de picas", and "club s" may be "clubs" split in two.
        is_part_of_word = following == SUIT or (_kinds(before[-1:]) == SUIT and word.isalpha())
        is_after_rank = _kinds(before[-1:]) in (RANK, OF) and following not in (RANK, WHOLE_CARD)
        fits = is_last or following == CALL or is_after_rank or not usual
        return letter if fits and not is_part_of_word else None

    def _kind_at(self, words: Sequence[str], at: int) -> str:
        found = self.lexicon.match(words, at)
        if found and not (at + 1 == len(words) and words[at] in self._letters):
            return found[0].kind
        return _kinds(self._code(words[at], plurals=False) or [])[:1] if at < len(words) else ""

    def _code(self, word: str, plurals: bool) -> list[Token] | None:
        """A word such as "10h", "qs", "h7" or "8ch" in its parts."""
        if plural := re.fullmatch(r"(\d+)('s|s)", word):
            token = self.lexicon.whole([plural[1]])
            if token and (plurals or plural[2] == "'s"):
                return [token]
        pieces = re.findall(r"\d+|[^\W\d]+|.", word)
        tokens = [token for piece in pieces for token in self._piece(piece)]
        # Three letters are too often a word, as "sad" and "had" are.
        pattern = "[Rs]|R[Ss]|[Ss]R" if word.isalpha() else "[Rs]|(R[Ss]|[Ss]R)[Ss]?"
        if not re.fullmatch(pattern, _kinds(tokens)):
            return None
        whole = self._mentions(tokens[:2])
        return [Token(WHOLE_CARD, whole[0].card), *tokens[2:]] if whole and tokens[1:] else tokens

    def _piece(self, piece: str) -> list[Token]:
        token = self.lexicon.whole([piece])
        if token and token.kind in (RANK, SUIT):
            return [token]
        for cut in range(1, len(piece)) if self._mention is _MENTION_SUIT_FIRST else ():
            suit, rank = self.lexicon.whole([piece[:cut]]), self.lexicon.whole([piece[cut:]])
            if suit and rank and _kinds([suit, rank]) == SUIT + RANK:
                return [suit, rank]
        return [self._letters.get(letter, Token("?")) for letter in piece]


def _kinds(tokens: Sequence[Token]) -> str:
    return "".join(token.kind for token in tokens)


def _is_one_play(mentions: list[Mention], every: bool) -> bool:
    """Several cards must each have a suit, and the first a rank as well."""
    if every:
        return len(mentions) == 1 and mentions[0].suit is None
    if len(mentions) < 2:
        return True
    return mentions[0].card is not None and all(
        each.card or each.suit is not None for each in mentions
    )


@cache
def card_reader(language: Language) -> CardReader:
    return CardReader(language)
