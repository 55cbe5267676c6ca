"""Options as they are typed after `new` and `host`."""

import re
from collections.abc import Iterable, Mapping

from .. import options
from ..narration import refusals
from .spelling import read_number

_COUNTED = ("players", "hands", "humans")
_FILLERS = ("game", "and", "with", "a")


def read_options(text: str, known: Mapping[str, options.Option]) -> dict[str, str]:
    """Such as "123 rules table house skip reverse", or just as well "table 3 players expert"."""
    plain = options.hyphenate_house_rules(text.partition("#")[0].lower().rstrip(". !"))
    words = [word.removeprefix("--") for word in re.findall(r"(?:[^\s,=]|(?<=\d),(?=\d))+", plain)]
    typed: dict[str, str] = {}
    while words:
        word = words.pop(0)
        following = words[0] if words else ""
        if word in known:
            if known[word] is options.SWITCH and not options.SWITCH.read(following):
                typed[word] = "on"
            else:
                typed[word] = _in_digits(words.pop(0), word) if words else ""
        elif following in _COUNTED and read_number(word) and not read_number("".join(words[1:2])):
            typed[words.pop(0)] = _in_digits(word, following)
        elif word in known["house"].examples:
            typed["house"] = f"{typed.get('house', '')} {word}"
        elif owner := next((name for name in ("rules", "level") if known[name].read(word)), None):
            typed[owner] = word
        elif word[:1].isdigit() and "seed" in known and "seed" not in typed:
            typed["seed"] = word
        elif word not in _FILLERS:
            raise refusals.not_one_of(word, "an option", known)
    return options.tidy(typed, known)


def _in_digits(word: str, option: str) -> str:
    return str(read_number(word) or word) if option in _COUNTED else word


def option_words(known: Mapping[str, options.Option], words: list[str]) -> Iterable[str]:
    if words and words[-1] in known:
        return known[words[-1]].examples
    return [name for name in known if name not in words]
