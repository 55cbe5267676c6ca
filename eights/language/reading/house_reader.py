"""House rules as people say them: "wild jack" or "jacks are wild", "skip 8" or "8s skip"."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine import Card
from ...engine.cards import JOKER, RANK_CODES
from ...engine.house import EFFECTS, HOUSE_RULES, VALUES
from ..languages import ENGLISH, Language, load
from ..words import folded
from .card_reader import card_reader
from .option_words import OptionWords

_LONGEST_SUBJECT = 12
"""How many words to search for an effect that follows its cards."""
_LONGEST_CARD = 4
"""The most words in a card's name, as in "the queen of spades"."""
_JOKER_COUNTS = ("1", "2", "3", "4", "5", "6")
"""In "2 jokers" the number is a count, which is refused. In "8 jokers" it is a rank."""


class _Found(NamedTuple):
    name: str
    cards: str
    end: int


class HouseReader:
    def __init__(self, line: OptionWords) -> None:
        self._line = line
        self._subjects: dict[int, _Found] = {}
        """The entries that start with their cards, by where they start."""
        # From the end, because each of these entries depends on the entries after it.
        for at in reversed(range(len(line.words))) if "house" in line.known else ():
            if found := self._cards_first(at):
                self._subjects[at] = found

    def take_entry(self, is_listing: bool) -> str | None:
        """The next entry in the fixed notation. `is_listing` is for when "house" has been said."""
        line = self._line
        if "house" not in line.known:
            return None
        if end := self._end_of_no_stacking():
            line.at = end
            return "stack=none"
        if found := self._subjects.get(line.at):
            self._refuse_counted_jokers(found.end)
        if not found or (not is_listing and self._is_game_number(line.at, found)):
            found = self._name_first(line.at, is_listing)
        if not found:
            return None
        line.at = found.end
        return f"{found.name}={found.cards}" if found.cards else found.name

    def starts_entry(self, at: int) -> bool:
        """Whether an entry surely starts here. "Skip" and "Jack and Skip" may be names."""
        found = self._subjects.get(at) or self._name_first(at, is_listing=True)
        if not (found and "house" in self._line.known):
            return False
        return found.end > at + 1 and not self._follows_and(found.end - 1)

    def is_subject(self, at: int) -> bool:
        """Whether cards start here that are followed by their effect."""
        return at in self._subjects

    def _end_of_no_stacking(self) -> int | None:
        """As in "no stacking" or "2s don't stack"."""
        line = self._line
        for at in range(line.at, line.at + _LONGEST_CARD):
            found = line.term_at(at, "no-stacking")
            if found and (at == line.at or self._codes(line.at, at)):
                return found[1]
        return None

    def _refuse_counted_jokers(self, end: int) -> None:
        line = self._line
        for at in range(line.at, end):
            number = line.number_at(at)
            counts = number and number[1] < end and line.term_at(number[1], "jokers")
            if number and counts and number[0] in _JOKER_COUNTS:
                raise line.no_place_for(at, end)

    def _name_first(self, at: int, is_listing: bool) -> _Found | None:
        line = self._line
        named, no = line.term_at(at, *HOUSE_RULES, "none"), line.term_at(at, "no")
        removed = no and line.term_at(no[1], *HOUSE_RULES)
        # "No wild on wild" is an entry's name, though it starts as a removal does.
        if removed and not (named and named[1] > removed[1]):
            return _Found(f"no-{removed[0]}", "", removed[1])
        if not named:
            return None
        name, after = named
        if name == "stack":
            return self._stack(after)
        if name == "points":
            return self._points(after)
        if name in VALUES and (number := self._number_of(name, after, is_listing)):
            singles, end = (
                self._card_values(number[1]) if name == "wild-finish" else ([], number[1])
            )
            return _Found(name, "+".join([number[0], *singles]), end)
        none = line.term_at(line.fillers.skip(line.words, after), "none")
        if none and name != "none" and "," not in line.marks_before(after):
            return _Found(f"no-{name}", "", none[1])
        if name.startswith("draw-"):
            after = (line.term_at(after, "cards") or ("", after))[1]
        cards, end = self._cards_after(after) if name in EFFECTS else ("", after)
        # In "draw three 5", the 5 may be the game's number.
        has_cards = cards and (is_listing or not line.number_at(after))
        are_its_own = "," not in line.marks_before(after) and after not in self._subjects
        if not (has_cards and are_its_own) and self._is_draw_option(at, name):
            return None
        return _Found(name, cards, end)

    def _stack(self, at: int) -> _Found:
        line = self._line
        if way := line.term_at(at, *map(str, VALUES["stack"])):
            return _Found("stack", *way)
        if line.marks_before(at) == "=":
            return _Found("stack", "?", min(at + 1, len(line.words)))
        return _Found("stack", "same", at)

    def _number_of(self, name: str, at: int, is_listing: bool) -> tuple[str, int] | None:
        """In "last-card 5", the 5 is the game's number unless "house" has been said."""
        line, marks = self._line, self._line.marks_before(at)
        if marks == "=":
            return line.number_at(at) or ("?", min(at + 1, len(line.words)))
        if "," in marks or at in self._subjects:
            return None
        if count := line.count_at(at):
            is_bonus = name == "wild-finish" and count.unit == "points"
            return (count.number, count.end) if is_bonus else None
        return line.number_at(at) if is_listing or name != "last-card" else None

    def _points(self, at: int) -> _Found | None:
        """As in "points A:11+K:4" or "points ace 11, king 4"."""
        line = self._line
        pairs, end = self._card_values(at)
        is_meant = pairs or line.marks_before(at) == "=" or set(line.known) == {"house"}
        return _Found("points", "+".join(pairs), end) if is_meant else None

    def _card_values(self, at: int) -> tuple[list[str], int]:
        """Cards that each have a number, in the fixed notation, and where they end."""
        line, pairs = self._line, []
        is_notation = line.marks_before(at) in ("=", "+")
        while pair := self._card_value(at, is_notation) or self._card_value(
            line.fillers.skip(line.words, at), is_notation
        ):
            pairs.append(pair[0])
            at = pair[1]
        return pairs, at

    def _card_value(self, start: int, is_notation: bool) -> tuple[str, int] | None:
        line = self._line
        languages = [load(ENGLISH), line.language] if is_notation else [line.language]
        for end in range(start + 1, start + _LONGEST_SUBJECT + 1):
            if (number := line.number_at(end)) and "," not in line.marks_before(end):
                for language in languages:
                    if codes := _codes_of(language, line.words[start:end], not is_notation):
                        values = (f"{code}:{number[0]}" for code in codes.split("+"))
                        return "+".join(values), number[1]
        return None

    def _cards_first(self, at: int) -> _Found | None:
        line, effects = self._line, self._line.language.terms_among(EFFECTS)
        for end in range(at + 1, min(at + _LONGEST_SUBJECT, len(line.words))):
            if "," in line.marks_before(end):
                return None
            if not self._is_last_joker(end) and (effect := effects.match(line.words, end)):
                break
        else:
            return None
        name, after = effect
        cards = "" if self._are_fillers(at, end) else self._codes(at, end)
        after = (line.term_at(after, "cards") or ("", after))[1]
        return _Found(name, cards, after) if cards and not self._has_own_cards(after) else None

    def _are_fillers(self, start: int, end: int) -> bool:
        """The "a" of "a skip" is no ace, but the Portuguese "as" right before an effect is."""
        line = self._line
        is_ace = len(line.words[end - 1]) > 1 and self._codes(end - 1, end) == "A"
        return line.fillers.skip(line.words, start) >= end and not is_ace

    def _is_game_number(self, at: int, found: _Found) -> bool:
        """A number is a rank only right before its effect, and "7 draw three" is game 7."""
        line = self._line
        is_before_effect = line.term_at(at + 1, *EFFECTS) is not None
        is_rank = is_before_effect and not self._is_draw_option(at + 1, found.name)
        return line.words[at].isdecimal() and not is_rank

    def _has_own_cards(self, after: int) -> bool:
        """Whether the cards that follow an effect are its own, and not the next entry's."""
        line = self._line
        if "," in line.marks_before(after) or after in self._subjects:
            return False
        return bool(self._cards_after(after)[0])

    def _is_draw_option(self, at: int, name: str) -> bool:
        line = self._line
        is_draw = name in ("draw-one", "draw-three") and line.term_at(at, "draw") is not None
        return is_draw and "draw" in line.known and line.marks_before(at + 1) != "-"

    def _cards_after(self, start: int) -> tuple[str, int]:
        """The cards up to the next entry's own, or else the longest run of them, and its end."""
        line, limit = self._line, self._next_option(start)
        if line.marks_before(start).startswith("="):
            return self._cards_in_notation(start, limit)
        ends = range(start + 1, limit + 1)
        for end in [*(end for end in ends if end in self._subjects), *reversed(ends)]:
            if cards := self._codes(start, end):
                return cards, end
        return "", start

    def _cards_in_notation(self, start: int, limit: int) -> tuple[str, int]:
        """After an equals sign, codes are English first, and 7s is the 7 of spades."""
        line = self._line
        for language in (load(ENGLISH), line.language):
            for end in range(limit, start, -1):
                if cards := _codes_of(language, line.words[start:end], plurals=False):
                    return cards, end
        as_typed = line.text[line.words[start - 1].end :].strip("= ").partition(",")[0]
        return as_typed or "?", min(start + 1, len(line.words))

    def _next_option(self, start: int) -> int:
        """Where the next option starts, counting its "and", which in Portuguese is also a suit."""
        line, entries = self._line, (*HOUSE_RULES, "none", "no", "no-stacking")
        # Some languages call any wild card a joker. Right after an effect, it is the card.
        at = line.next_option(start + self._is_joker(start), *entries)
        if self._is_last_joker(at):
            at = line.next_option(at + 1, *entries)
        return at - self._follows_and(at)

    def _is_joker(self, at: int) -> bool:
        return self._codes(at, at + 1) == str(JOKER)

    def _is_last_joker(self, at: int) -> bool:
        """Whether "and joker" ends a list of cards. With a rank after it, it means "and wild"."""
        if not (self._follows_and(at) and self._is_joker(at)):
            return False
        return "," in self._line.marks_before(at + 1) or not self._codes(at + 1, at + 2)

    def _follows_and(self, at: int) -> bool:
        line = self._line
        is_and = line.words[at - 1] == folded(line.language.grammar.conjunctions["and"])
        return is_and and at < len(line.words) and not line.marks_before(at)

    def _codes(self, start: int, end: int) -> str:
        return _codes_of(self._line.language, self._line.words[start:end], plurals=True)


def _codes_of(language: Language, words: Sequence[str], plurals: bool) -> str:
    cards = card_reader(language).read_cards(words, plurals) or []
    return "+".join(str(c) if isinstance(c, Card) else RANK_CODES[c.number] for c in cards)
