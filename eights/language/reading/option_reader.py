"""Options as people say them: "123 rules table house skip 8", or "table, 3 players, expert"."""

import re
from collections.abc import Mapping

from ...messages import Listed, Message, RefusalError, Term
from ...options.counts import COUNTS
from ...options.definitions import Form, Option, bad_value, given_twice, house_as_typed
from ..languages import Language, language_names, load
from .card_reader import card_reader
from .house_reader import HouseReader
from .option_words import UNITS, Count, OptionWords
from .setup_reader import read_setup
from .unreadable import UnreadableError

_SAID_BY_VALUE = ("rules", "level")
_UNIT_OF = {
    "target": "points",
    "deal": "cards",
    "pack": "cards",
    "draw": "cards",
    "pace": "seconds",
}
_PHRASES = {
    "with-jokers": ("pack", "jokers", "on"),
    "no-jokers": ("pack", "jokers", "off"),
    "with-refill": ("refill", "refill", "on"),
    "no-refill": ("refill", "refill", "off"),
}
"""For each phrase: the option that must be known, and the name and value that it sets."""
_SMALLEST_PACK = 24
"""A count such as "32 cards" is a pack from this size up. A smaller count is a deal."""


class OptionReader:
    """Reads one line's options into their fixed names and values. `tidy` checks them.

    Computers and packs stay as counts, for `settle_counts`.
    """

    def __init__(self, language: Language, known: Mapping[str, Option], text: str) -> None:
        self._language, self._known = language, known
        self._line = OptionWords(language, known, text)
        self._house = HouseReader(self._line)
        self._values: dict[str, str] = {}
        self._bare_seed, self._in_sentence = "", False

    def read_all(self, in_sentence: bool = False) -> dict[str, str]:
        """With `in_sentence`, other words are passed over, unless they are numbers or cards."""
        self._in_sentence = in_sentence
        while self._line.at < len(self._line.words):
            readers = (self._phrase, self._house_entry, self._named_option, self._bare_value)
            if not any(read() for read in readers):
                self._pass_over()
        self._refuse_two_meanings()
        if self._values.get("house") == "" and len(self._values) > 1 and "jokers" in self._values:
            del self._values["house"]  # Jokers are a pack, though people call them a house rule.
        if "house" in self._values:
            self._values["house"] = house_as_typed(self._values["house"])
        return self._values

    def read_value(self, name: str) -> str:
        """The whole text as one option's value, or as it is if it cannot be read."""
        line, self._values[name] = self._line, ""
        self._value(name)
        is_all_read = line.fillers.skip(line.words, line.at) == len(line.words)
        value = (self._values[name] if is_all_read else "") or line.text.strip()
        return house_as_typed(value) if name == "house" else value

    def _refuse_two_meanings(self) -> None:
        """A language may call a rule set by a number, which is also the number of a game.

        With "exactly" it is the game's, since that is the command that `seed` tells.
        """
        if "rules" not in self._known or self._values.keys() & {"rules", "exactly"}:
            return
        rule_sets = self._language.terms_among(self._known["rules"].terms)
        if name := rule_sets.whole([self._bare_seed]):
            meanings = ([Term(name)], [Term("seed"), self._bare_seed])
            lines = Listed([Listed([Term("new"), *each], " ") for each in meanings], "or")
            raise UnreadableError(Message("did_you_mean", lines=lines), code="bad_value")

    def _phrase(self) -> bool:
        line = self._line
        found = line.term_at(line.at, *_PHRASES)
        if not found or self._house.is_subject(found[1] - 1):
            return False
        option, name, value = _PHRASES[found[0]]
        if option not in self._known:
            return False
        self._keep(name, value)
        line.at = found[1]
        return True

    def _pass_over(self) -> None:
        """Skip a filler. Any other word is a bad value for the option before it, or refused."""
        line, start = self._line, self._line.at
        cards = card_reader(self._language).read_cards(line.words[start : start + 1])
        if self._in_sentence and (len(line.words[start]) < 3 or not cards):
            if any(map(str.isdigit, line.words[start])):
                raise line.no_place_for(start, start + 1)
            line.at += 1
            return
        if line.take(line.fillers):
            leads_nowhere = line.at == len(line.words) or "," in line.marks_before(line.at)
            if leads_nowhere and not line.term_at(start, "game"):
                raise line.no_place_for(start, line.at)
            return
        last = next(reversed(self._values), None)
        if last is None or self._values[last]:
            # A number is quoted with the unknown thing that it counts, as in "2 jokers".
            counts = line.number_at(start) and line.next_option(start + 1) > start + 1
            raise line.no_place_for(start, start + (2 if counts else 1))
        self._values[last] = line.text[line.start_of(start) :].split()[0].rstrip(",.")
        line.at += 1

    def _keep(self, name: str, value: str) -> None:
        """A second value is refused if it differs, since one of the two would be lost."""
        earlier = self._values.get(name)
        if earlier and earlier != value:
            raise given_twice(Term(name))
        self._values[name] = value

    def _add(self, name: str, value: str) -> None:
        self._values[name] = ",".join(filter(None, [self._values.get(name), value]))

    def _house_entry(self) -> bool:
        if entry := self._house.take_entry(is_listing="house" in self._values):
            self._add("house", entry)
        return entry is not None

    def _named_option(self) -> bool:
        line = self._line
        if count := line.count_at(line.at) or line.players_at(line.at):
            self._keep(_option_counted(count), count.number)
            line.at = count.end
        elif (unit := line.term_at(line.at, "points")) and (number := line.number_at(unit[1])):
            self._keep("target", number[0])
            line.at = number[1]
        elif name := line.take_term(*self._known):
            self._values[name] = self._values.pop(name, "")  # Moved last, for `_pass_over`.
            self._value(name)
        else:
            return False
        return True

    def _bare_value(self) -> bool:
        line = self._line
        for name in _SAID_BY_VALUE:
            term = name in self._known and line.term_at(line.at, *self._known[name].terms)
            is_number = term and term[1] == line.at + 1 and line.words[line.at].isdecimal()
            if term and not (is_number and "seed" in self._known):
                self._set(name, term[0])
                line.at = term[1]
                return True
        word, name = line.words[line.at], self._option_of_number()
        if word[0].isdigit() and name in self._known and name not in self._values:
            self._values[name], line.at = word, line.at + 1
            self._bare_seed = word if name == "seed" else self._bare_seed
            return True
        return False

    def _option_of_number(self) -> str:
        """A bare number is the game's. After "to" it is the target, and after "with" nothing."""
        line, before = self._line, self._line.at - 1
        if before < 0 or line.term_at(before, "game"):
            return "seed"
        if line.term_at(before, "to"):
            return "target"
        return "" if line.fillers.match(line.words, before) else "seed"

    def _set(self, name: str, term: str) -> None:
        if self._known[name].form is Form.TERMS:
            self._add(name, term)
        else:
            self._keep(name, term)

    def _value(self, name: str) -> None:
        form = self._known[name].form
        if form is Form.FLAG:
            self._values[name] = "on"
        elif form in (Form.TEXT, Form.NAMES, Form.SETUP):
            self._keep(name, self._free_text(form))
        elif form in (Form.HOUSE, Form.TERMS):
            while self._next_value(name):
                pass
        elif self._next_value(name):
            if name in _UNIT_OF:
                self._line.take_term(_UNIT_OF[name])
        elif form is Form.LANGUAGE and self._line.at < len(self._line.words):
            rest = self._line.text[self._line.start_of(self._line.at) :]
            raise bad_value(Term(name), rest, self._known[name].wanted)

    def _next_value(self, name: str) -> bool:
        """Take the option's next value if there is one, even after words such as "to"."""
        line, start = self._line, self._line.at
        for at in (start, line.fillers.skip(line.words, start)):
            line.at = at
            if self._value_here(name):
                return True
        line.at = start
        return False

    def _value_here(self, name: str) -> bool:
        line, option = self._line, self._known[name]
        if line.term_at(line.at, *_PHRASES) and not self._house.is_subject(line.at):
            return False
        if option.form is Form.HOUSE and self._house_entry():
            return True
        terms = () if option.form is Form.HOUSE else option.terms
        value = self._language_code() if option.form is Form.LANGUAGE else None
        value = value or line.take_term("default", *terms)
        # In "table rules, 3 players", the value came before the name.
        has_value = name in _SAID_BY_VALUE and self._values[name]
        if not value and option.form is Form.WORD and not has_value:
            value, line.at = line.number_at(line.at) or (None, line.at)
        if value:
            self._set(name, value)
        return bool(value)

    def _language_code(self) -> str | None:
        """A code with a region, such as pt-BR, gives its language if the region has no folder."""
        line = self._line
        code = line.take(language_names())
        if code and line.at < len(line.words) and line.marks_before(line.at) in ("-", "_"):
            code, line.at = load(f"{code}_{line.words[line.at].upper()}").code, line.at + 1
        return code

    def _free_text(self, form: Form) -> str:
        """The words as they were typed, as far as the next option. A name takes them all."""
        line, first = self._line, self._line.at
        is_bounded = form is not Form.TEXT and first > 0
        line.at = line.next_option(first + 1) if is_bounded else len(line.words)
        if form is Form.NAMES and is_bounded:
            later = range(first + 1, line.at)
            ends = (at for at in later if line.players_at(at) or self._house.starts_entry(at))
            line.at = next(ends, line.at)
        # A leading "to" is dropped, but not from a setup, where the Spanish "a" may be an ace.
        to = first and form is not Form.SETUP and line.term_at(first, "to")
        if to and to[1] < line.at:
            first = to[1]
        if self._language.terms_among(["default"]).whole(line.words[first : line.at]):
            return "default"
        typed = line.text[line.words[first - 1].end if first else 0 : line.start_of(line.at)]
        text = " ".join(typed.lstrip("=: ").split())
        if form is Form.SETUP:
            return text and read_setup(self._language, text)
        return self._names(text) if form is Form.NAMES else text

    def _names(self, text: str) -> str:
        grammar = self._language.grammar

        def parted(found: re.Match[str]) -> str:
            ands = grammar.conjunctions["and"], grammar.conjunction("and", found[2])
            return "," if found[1].lower() in ands else found[0]

        text = re.sub(r"\s(\S+)(?=\s(\S+))", parted, text.strip(", "))
        names = text.split(",") if "," in text else text.split()
        return ",".join(name.strip() for name in names if name.strip())


def read_options(language: Language, known: Mapping[str, Option], text: str) -> dict[str, str]:
    """Options by their own names, or else in the sentences in which the game tells them."""
    try:
        return OptionReader(language, known, text).read_all()
    except (UnreadableError, RefusalError):
        from .told_rules import in_option_words  # Imported late, since it is seldom needed.

        if (plainer := in_option_words(language, text)) == text:
            raise
    return OptionReader(language, known, plainer).read_all()


def _option_counted(count: Count) -> str:
    if not count.number.isdecimal():
        return UNITS[count.unit]
    if count.unit == "cards" and int(count.number) >= _SMALLEST_PACK:
        return "pack"
    return count.unit if count.unit in COUNTS else UNITS[count.unit]
