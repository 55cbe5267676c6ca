"""Cards and suits as people type or dictate them.

Each word becomes a token with a one-letter kind, so that a phrase is a string to match.
"""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from ...engine import Card, Suit
from ...engine.cards import BLACK, JOKER, SUITS
from ...engine.house import EFFECTS
from ...messages import Rank, Term
from ...play.requests import CardChoice, Mention
from ..languages import Language
from ..word_classes import WordClasses
from ..words import SUIT_SYMBOLS, Lexicon, folded

RANK, SUIT, WHOLE_CARD, OF, NAMING, CALL, EVERY, COLOUR, FILLER, EFFECT = "RSWONCEKFX"
SUIT_LETTER = "s"
_MENTION = re.compile("W|RO?[Ss]|[Ss]R|KR|RK|R|O?[Ss]")
# Where the suit comes first, "8, hearts jack" is a rank and then a card.
_MENTION_SUIT_FIRST = re.compile(f"R(?=(?:SR)+(?![Ss]))|{_MENTION.pattern}")
_AROUND_A_PLAY = ("small", "play", "it", "cards", "mine")
_EFFECTS_OF_CARDS = [name for name in EFFECTS if name not in ("again", "cover")]


class Token(NamedTuple):
    kind: str
    value: object = None


class CardReader:
    def __init__(self, language: Language, in_sentence: bool) -> None:
        """`in_sentence` adds the everyday words of a play, and cards named by their effect."""
        words, everyday = language.vocabulary, []
        if in_sentence:
            classes = language.classes.spellings
            everyday += [
                (Token(EFFECT, name), "|".join(language.spellings(name)))
                for name in _EFFECTS_OF_CARDS
            ]
            everyday += [
                (Token(FILLER), "|".join(classes.get(name, ()))) for name in _AROUND_A_PLAY
            ]
        self._has_of, self._suit_first = bool(words.of), words.suit_first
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
                *everyday,
                *((Token(CALL), call) for call in language.own_calls),
            ]
        )
        self._own_calls = language.lexicon((True, call) for call in language.own_calls)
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

    def read_play(self, words: Sequence[str]) -> CardChoice | None:
        """The play that these words make, or None if any word is not part of it."""
        tokens = self._tokens(words)
        return None if tokens is None else self._play_of(tokens, len(words))

    def find_play(self, words: Sequence[str], classes: WordClasses) -> CardChoice | None:
        """The cards that a line speaks of. Words that name no card are passed over."""
        tokens: list[Token] = []
        at = 0
        while at < len(words):
            word, (token, end) = words[at], self.lexicon.match(words, at) or (None, at + 1)
            is_count = end < len(words) and "cards" in classes.of_word(words[end])
            is_any_wild = token == Token(WHOLE_CARD, JOKER) and "wild" in classes.of_word(word)
            if token and not (is_any_wild or (token.kind == RANK and is_count)):
                tokens += [token] if token.kind not in (FILLER, OF) else []
            elif not (token or classes.of_word(word)) and len(word) > 1:
                tokens += self._code(word, plurals=len(words) > 1 and "'" in word) or []
            at = end
        cards = [token for token in tokens if token.kind in (RANK, SUIT, WHOLE_CARD, "s", COLOUR)]
        if not {RANK, SUIT, WHOLE_CARD} & set(_kinds(cards)):
            return None
        attempts = (tokens, cards, cards[:2], cards[:1])
        choice = next(filter(None, (self._play_of(each, 0) for each in attempts)), None)
        return choice and choice._replace(call=CALL in _kinds(tokens))

    def sounds_like_rank(self, words: Sequence[str]) -> bool:
        return self._sound_alikes.whole(words) is not None

    def has_call(self, words: Sequence[str]) -> bool:
        found = (self.lexicon.match(words, at) for at in range(len(words)))
        return any(each and each[0].kind == CALL for each in found)

    def _play_of(self, tokens: list[Token], word_count: int) -> CardChoice | None:
        effects = {str(token.value) for token in tokens if token.kind == EFFECT}
        is_called = CALL in _kinds(tokens)
        tokens = [token for token in tokens if token.kind not in (EFFECT, CALL)]
        if self._suit_first and _kinds(tokens).endswith(SUIT + NAMING):
            tokens[-2:] = tokens[-1], tokens[-2]  # German puts the verb last.
        found = re.fullmatch(r"(E*)(?:(?<=E)O)?(.*?)(N+O?[Ss])?", _kinds(tokens))
        mentions = found and self._mentions(tokens[slice(*found.span(2))])
        if not found or mentions is None or not _is_one_play(mentions, every=bool(found[1])):
            return None
        if SUIT + SUIT_LETTER in found[2]:  # The "s" of "club s" is a scrap, and no suit.
            return None
        named = tokens[found.end(3) - 1].value if found[3] else None
        every = tokens[found.end(1) - 1].value if found[1] else None
        assert isinstance(named, Suit | None) and isinstance(every, Term | None)
        loose = self._has_of and found[2] == RANK + SUIT and word_count > 1
        effect = effects.pop() if effects else None
        if effect and mentions and mentions[0].rank is None and named is None:
            mentions, named = mentions[1:], mentions[0].suit  # As in "wild, hearts".
        if effects or (effect and mentions and effect != "wild"):
            return None
        return CardChoice(
            tuple(mentions), named, loose, every, is_called, effect, COLOUR in found[2]
        )

    def read_kind(self, words: Sequence[str]) -> Suit | Rank | None:
        """A suit or a rank, as in "hand hearts" or "played 8s"."""
        tokens = self._tokens(words, plurals=True) or []
        match self._mentions([token for token in tokens if token.kind != EVERY]):
            case [Mention(None, suit)]:
                return suit
            case [Mention(int(rank), None)]:
                return Rank(rank)
        return None

    def read_cards(self, words: Sequence[str], plurals: bool = False) -> list[Card | Rank] | None:
        """Whole cards and whole ranks, as in a house rule or a setup."""
        tokens = self._tokens(words, plurals)
        mentions = None if tokens is None else self._mentions(tokens)
        if mentions is None:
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
                suits = [
                    each for each in SUITS if bool(Card(each, rank).bit & BLACK) == said[COLOUR]
                ]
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
            if rival := self._rival_reading(words, at, tokens, found):
                found = rival, at + 1
            if found:
                tokens += [found[0]] if found[0].kind != FILLER else []
                plurals = plurals or found[0].kind == EVERY
                at = found[1]
            elif code := self._code(words[at], plurals):
                tokens += code
                at += 1
            else:
                return None
        return tokens

    def _rival_reading(
        self, words: Sequence[str], at: int, before: list[Token], found: tuple[Token, int] | None
    ) -> Token | None:
        """Small words such as "a" and "to" are a rank or a suit only where nothing else can be."""
        # The call "carte" is also the Italian for cards.
        if self._own_calls.whole(words[at:]) and _kinds(before[-1:]) in (SUIT, WHOLE_CARD, "s"):
            return Token(CALL) if at + 1 == len(words) else None
        letter, sound = self._letters.get(words[at]), self._sound_alikes.whole(words[at : at + 1])
        if not (letter or sound) or (found and found[1] > at + 1):
            return None
        following = self._kind_at(words, at + 1)
        if sound:
            is_alone = len(words) == 1 and not (found and found[0].kind == CALL)
            is_rank = is_alone or (not before and following in (OF, SUIT, SUIT_LETTER))
            return Token(RANK, sound) if is_rank else None
        is_last = at + 1 == len(words) or following == CALL
        if letter and letter.kind == RANK:
            names_suit = found and found[0].kind == NAMING  # As the Spanish "a picas" does.
            opens_card = not before and following == SUIT and not names_suit
            fits = is_last or following in (OF, SUIT_LETTER) or opens_card
        else:
            fits = is_last or (
                _kinds(before[-1:]) in (RANK, OF) and following not in (RANK, WHOLE_CARD)
            )
        return letter if fits else None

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
        if not re.fullmatch("[Rs]|(R[Ss]|[Ss]R)[Ss]?", _kinds(tokens)):
            return None
        whole = self._mentions(tokens[:2])
        return [Token(WHOLE_CARD, whole[0].card), *tokens[2:]] if whole and tokens[1:] else tokens

    def _piece(self, piece: str) -> list[Token]:
        token = self.lexicon.whole([piece])
        if token and token.kind in (RANK, SUIT):
            return [token]
        for cut in range(1, len(piece)) if self._suit_first else ():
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
def card_reader(language: Language, in_sentence: bool = False) -> CardReader:
    return CardReader(language, in_sentence)
