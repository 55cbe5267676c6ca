"""Named values as people type them, shared by the command line, `new`, `set` and the files."""

import re
import unicodedata
from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple, TypeAlias

from .engine import RULE_SETS, Rules
from .engine.rules import DRAW_LIMITS, HAND_COUNTS, HOUSE_RULES, PLAYERS, TARGETS
from .engine.shuffle import SEEDS
from .narration import refusals
from .narration.words import listed
from .players.levels import LEVELS

Values: TypeAlias = Mapping[str, str]
"""Options by name, each in the tidy form that `tidy` gives."""

NAME_LENGTH = 20


class Option(NamedTuple):
    read: Callable[[str], str | None]
    """The tidy form of a typed value, or None if it is not valid."""
    wanted: str
    examples: Collection[str] = ()


def _choice(known: Collection[str], **synonyms: str) -> Option:
    meanings = {word: word for word in known} | synonyms
    return Option(lambda text: meanings.get(text.lower()), listed(known, "or"), known)


def number(allowed: range, wanted: str = "") -> Option:
    def read(text: str) -> str | None:
        is_number = re.fullmatch(r"\d{1,40}|\d{1,3}(,\d{3}){1,13}", text)
        value = int(text.replace(",", "")) if is_number else -1
        return str(value) if value in allowed else None

    wanted = wanted or f"a number from {allowed[0]} to {allowed[-1]}"
    return Option(read, wanted, list(map(str, allowed)) if allowed[-1] < 5 else ())


def hyphenate_house_rules(text: str) -> str:
    return re.sub(r"draw[ -]?(two|2)\b", "draw-two", re.sub("free ?draw", "free-draw", text))


def _house(text: str) -> str | None:
    named = set(hyphenate_house_rules(text.lower()).replace(",", " ").split()) - {"and"}
    if named == {"none"}:
        return "none"
    return ",".join(sorted(named, key=HOUSE_RULES.index)) if named <= set(HOUSE_RULES) else None


def _width(text: str) -> str | None:
    return "auto" if text.lower() in ("auto", "0") else number(range(20, 1001)).read(text)


def _pace(text: str) -> str | None:
    is_valid = re.fullmatch(r"\d{0,2}\.?\d{1,3}", text) and float(text) <= 10
    return f"{float(text):g}" if is_valid else None


def _name(text: str) -> str | None:
    text = unicodedata.normalize("NFC", text.replace("\xa0", " "))
    is_valid = len(text) <= NAME_LENGTH and text.isprintable() and not set(text) & set("<>")
    return text if is_valid else None


SWITCH = _choice(["on", "off"], yes="on", no="off", true="on", false="off")
RULE_OPTIONS = {
    "rules": _choice(RULE_SETS),
    "players": number(PLAYERS),
    "draw": _choice(DRAW_LIMITS, **{"1": "one", "3": "three"}),
    "target": number(TARGETS),
    "hands": number(HAND_COUNTS),
    "house": Option(_house, f"none, or any of {listed(HOUSE_RULES)}", [*HOUSE_RULES, "none"]),
}
NEXT_GAME = {"level": _choice(LEVELS), **RULE_OPTIONS}
NEW_GAME = {
    **NEXT_GAME,
    "humans": number(range(1, PLAYERS.stop)),
    "seed": number(SEEDS, "a whole number, below 2 to the power of 128"),
}
PREFERENCES = {
    "verbosity": _choice(["brief", "normal", "full"]),
    "cards": _choice(["words", "codes"]),
    "width": Option(_width, "auto, or a number from 20 to 1000", ["auto"]),
    "sort": _choice(["suit", "rank"]),
    "pace": Option(_pace, "seconds from 0 to 10"),
    "bell": SWITCH,
    "auto": SWITCH,
    "name": Option(_name, f"up to {NAME_LENGTH} printable characters, without angle brackets"),
}
SETTINGS = {**PREFERENCES, **NEXT_GAME}
DEFAULTS = {
    "verbosity": "normal",
    "cards": "words",
    "width": "auto",
    "sort": "suit",
    "pace": "0",
    "bell": "off",
    "auto": "off",
    "name": "",
    "level": "standard",
    "rules": "classic",
}
BRAILLE = {"verbosity": "brief", "cards": "codes", "width": "40"}


def tidy(typed: Values, known: Mapping[str, Option]) -> dict[str, str]:
    """The typed values in their tidy form. Refuses any that is not valid."""
    values = {}
    for name, text in typed.items():
        if name not in known:
            raise refusals.not_one_of(name, "an option", known)
        values[name] = known[name].read(" ".join(text.split())) or ""
        if not values[name]:
            raise refusals.bad_value(name, text, known[name].wanted)
    if "target" in values and "hands" in values:
        raise refusals.target_and_hands()
    return values


def layered(*layers: Values) -> dict[str, str]:
    """Later values win, and an empty one clears. Target and hands displace each other."""
    values: dict[str, str] = {}
    for layer in layers:
        if layer.get("target") or layer.get("hands"):
            values |= {"target": "", "hands": ""}
        values |= layer
    return {name: value for name, value in values.items() if value}


def rules_from(values: Values) -> Rules:
    changes: dict[str, object] = {
        name: int(values[name]) for name in ("players", "target", "hands") if name in values
    }
    if "draw" in values:
        changes["draw"] = values["draw"]
    changes["house"] = set(values.get("house", "none").split(",")) - {"none"}
    return RULE_SETS[values.get("rules", DEFAULTS["rules"])].vary(**changes)


def options_of(rules: Rules) -> dict[str, str]:
    """The values that make these rules, whatever the settings are."""
    return {
        "rules": rules.name,
        "players": str(rules.players),
        "draw": rules.draw,
        **({"hands": str(rules.hands)} if rules.hands else {"target": str(rules.target)}),
        "house": ",".join(sorted(rules.house, key=HOUSE_RULES.index)) or "none",
    }


def width_in(settings: Values) -> int:
    """The width that was asked for, or 0."""
    return 0 if settings["width"] == "auto" else int(settings["width"])
