"""The game's own sentences about its rules, turned back into the words of options.

Whatever `rules` says can then be typed after `new`, in any language, with no list to keep up.
"""

from collections.abc import Iterator
from functools import cache, lru_cache

from ...engine import RULE_SETS
from ...engine.cards import PACKS
from ...engine.house import EFFECTS, PENALTIES, SWITCHES, VALUES
from ...engine.rules import DRAW_LIMITS
from ...messages import Fact, Listed, Message, Term
from ...narration.options import spoken
from ...narration.rules import OWN_CALLS, entry_message
from ...options.definitions import USUAL_REFILLS
from ...options.settings import Settings
from ..languages import Language
from ..speaking.speaker import Speaker
from ..words import Lexicon, Word, words_in
from .card_reader import card_reader

_Told = Iterator[tuple[Message, Fact]]
"""Sentences, each with the option or the effect that it tells."""
_CARDS = "\ufffc"
"""It stands in a sentence for the cards, which are left as they were typed."""
_NO_OPTION = (
    "rules_aim", "drawing_must_play", "reverse_with_two", "stack_same", "no_effect_at_ends",
    "no_other_effect_at_ends", "rules_going_out", "passing",
)  # fmt: skip
_USUAL_TARGETS = (50, 100, 101, 150, 200, 250, 300, 500, 1000)
"""Some languages tell a target in words, so these are looked for whatever digits were typed."""


def in_option_words(language: Language, text: str) -> str:
    words = words_in(text, language.elisions)
    numbers = frozenset(int(word) for word in words if word.isdecimal() and len(word) < 6)
    lexicons = _with_numbers(language, numbers), _without_numbers(language)
    pieces, copied, at = [], 0, 0
    while at < len(words):
        matches = [found for lexicon in lexicons if (found := lexicon.match(words, at))]
        option, end = max(matches, key=lambda found: found[1], default=(None, at + 1))
        if option is not None:
            name, _, option = option.rpartition(_CARDS)
            cards = _start_of_cards(language, words, at) if name else at
            marks = ":, " if option[:1].isdigit() else ": "
            pieces += [text[copied : words[cards].start].rstrip(marks), f" {name}"]
            pieces += [text[words[cards].start : words[at].start], f" {option} "]
            copied = words[end - 1].end
        at = end
    return "".join([*pieces, text[copied:]])


def _start_of_cards(language: Language, words: list[Word], end: int) -> int:
    read = card_reader(language).read_cards
    starts = (at for at in range(max(end - 12, 0), end) if not words[at].isdecimal())
    return next((at for at in starts if read(words[at:end], plurals=True)), end)


def _house(entry: str) -> Fact:
    return spoken("house", (entry,))


def _effects() -> _Told:
    """What is said after an effect's cards, when there is one of them and when there are more."""
    for name in EFFECTS:
        for count in (1, 2):
            for family in ("special", "rule"):
                yield entry_message(family, name, cards=_CARDS, count=count), Term(name)
            for key in ("rule_draw_only", "rule_draw_keeping") if name in PENALTIES else ():
                yield Message(key, cards=_CARDS, count=count, penalty=PENALTIES[name]), Term(name)


def _options() -> _Told:
    yield from ((Message(key), "") for key in _NO_OPTION)
    yield Message("special_cards", list=""), Term("house")
    yield Message("game_goes_to", goal=""), ""
    yield Message("values_listed", list=_CARDS), ""
    yield Message("nothing_wild"), _house("no-wild")
    yield Message("stock_stays_empty"), spoken("refill", 0)
    yield Message("stock_refills", times=USUAL_REFILLS), spoken("refill", USUAL_REFILLS)
    for name in RULE_SETS:
        yield Message("rules_named", name=Term(name), goal=""), spoken("rules", name)
    for name in {*SWITCHES} - {"exact-reset", "last-card"}:
        yield from ((entry_message(family, name), _house(name)) for family in ("special", "rule"))
    yield Message("special_last-card"), _house("last-card")
    calls: list[Fact] = [Message("usual_call"), *OWN_CALLS.values()]
    for call in calls:
        yield Message("special_own_call", call=call), _house("last-card")
        for cost in VALUES["last-card"]:
            yield Message("rule_last-card", call=call, cost=cost), _house(f"last-card={cost}")
    yield from ((Message(f"stack_{way}"), _house(f"stack={way}")) for way in ("any", "none"))
    yield from ((Message(f"drawing_{rule}"), spoken("draw", rule)) for rule in DRAW_LIMITS)
    yield from ((Message(f"pack_{size}"), spoken("pack", size)) for size in PACKS)
    yield from ((Message(f"scoring_{way}"), spoken("scoring", way)) for way in ("own", "others"))


def _options_with(number: int) -> _Told:
    lowest = spoken("scoring", "own")
    yield Message("goal_first_to", target=number), spoken("target", number)
    yield Message("goal_lowest_at", target=number), Listed([spoken("target", number), lowest], ",")
    yield Message("goal_highest_after", hands=number), spoken("hands", number)
    yield Message("goal_lowest_after", hands=number), Listed([spoken("hands", number), lowest], ",")
    yield Message("wild_finish_with", rule="", cards=_CARDS, points=number), number
    for count in (1, 2):
        points = Listed([Term("house"), Term("points"), _CARDS, number], " ")
        yield Message("value_of", cards=_CARDS, count=count, points=number), points
    yield Message("rule_exact-reset", target=number), _house("exact-reset")
    for key in ("wild_finish_adds", "wild_finish_takes") if number in VALUES["wild-finish"] else ():
        yield Message(key, points=number), _house(f"wild-finish={number}")


def _lexicon(language: Language, told: list[tuple[Message, Fact]]) -> Lexicon[str]:
    """A sentence with cards in it has two parts. The first that says something gets the option."""
    say, entries = Speaker(language, Settings()).say, []
    for sentence, fact in told:
        option = say(Message("top_plain", card=fact))  # That sentence is just its one fact.
        before, _, after = (part.strip(" .") for part in say(sentence).rpartition(_CARDS))
        before = before if before.split()[1:] else ""  # One small word is a filler already.
        if before and not isinstance(fact, int):
            entries += [(option, before), (",", after)]
        else:
            entries += [("", before), (f"{option},", after)]
    return language.lexicon(entries)


@cache
def _without_numbers(language: Language) -> Lexicon[str]:
    usual = (each for number in (1, 2, *_USUAL_TARGETS) for each in _options_with(number))
    return _lexicon(language, [*_effects(), *_options(), *usual])


@lru_cache(maxsize=64)
def _with_numbers(language: Language, numbers: frozenset[int]) -> Lexicon[str]:
    return _lexicon(language, [each for number in numbers for each in _options_with(number)])
