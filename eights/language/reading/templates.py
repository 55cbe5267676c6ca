"""The few sentences that make a move at once. Each language lists them in its `templates.txt`.

In a template, `(a|b)` is a choice and `[a|b]` a choice that may be left out. PLAY stands for any
play, CARD for one that has a rank, SUIT for the suit that it names, CALL for the call of last card,
and NUMBER for a number of cards.
"""

import re
from collections.abc import Sequence
from functools import cache

from ...messages import Term
from ...play.requests import STUCK, CardChoice, Request
from ..languages import Language
from ..words import folded, words_in
from .card_reader import card_reader

_REQUESTS = {
    "play": Request("play", CardChoice()),
    "draw": Request("draw"),
    "stuck": STUCK,
    "pass": Request("pass"),
    "save_quit": Request("quit", Term("save")),
}
_SIGNS = {"(": "(?:", ")": ")", "[": "(?:", "]": ")?", "|": "|"}


def read_template(words: Sequence[str], language: Language) -> Request | None:
    """Words such as "well" and "I'll" may come first."""
    starts = [0]
    while found := language.phrases("intending").match(words, starts[-1]):
        starts.append(found[1])
    for start in starts:
        text = "".join(f"{word} " for word in words[start:])
        for heading, template in _templates(language):
            if (match := template.fullmatch(text)) and (made := _filled(heading, match, language)):
                return made
    return None


def _filled(heading: str, match: re.Match[str], language: Language) -> Request | None:
    """The template's request, if each slot holds what it should."""
    said = {slot: text.split() for slot, text in match.groupdict().items() if text}
    if count := said.get("NUMBER"):
        number = int(count[0]) if " ".join(count).isdecimal() else language.numbers.whole(count)
        return Request("draw", number) if number else None
    if not said:
        return _REQUESTS[heading]
    naming = words_in(language.vocabulary.naming.partition("|")[0]) if "SUIT" in said else []
    words = [
        *said.get("PLAY", said.get("CARD", [])),
        *naming,
        *said.get("SUIT", []),
        *said.get("CALL", []),
    ]
    choice = card_reader(language).read_play(words, after_verb="PLAY" in said)
    if not (choice and choice.says_card):
        return None
    if "CARD" in said and not any(each.rank for each in choice.cards):
        return None
    return Request("play", choice)


@cache
def _templates(language: Language) -> list[tuple[str, re.Pattern[str]]]:
    def pattern(piece: str) -> str:
        if piece in ("PLAY", "CARD", "SUIT", "CALL", "NUMBER"):
            return f"(?P<{piece}>.+? )"
        words = words_in(piece, language.elisions)
        return _SIGNS.get(piece) or "".join(f"(?:{word}|{folded(word)}) " for word in words)

    return [
        (heading, re.compile("".join(map(pattern, re.findall(r"[][()|]|[^][()|\s]+", template)))))
        for heading, template in language.lines_by_heading("templates.txt")
    ]
