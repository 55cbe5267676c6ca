"""The options of a game, shared by the command line, commands and files.

An option is text only where it is typed or stored. `tidy` reads and checks that text once, and
`as_text` writes it again.
"""

import re
import unicodedata
from collections.abc import Callable, Collection, Mapping
from enum import Enum, auto
from typing import Any, NamedTuple, TypeAlias

from ..engine import RULE_SETS, RulesError, Setup
from ..engine.cards import PACKS
from ..engine.dealing import SEEDS
from ..engine.house import HOUSE_RULES, amended, combined, overrides
from ..engine.rules import DEALS, DRAW_LIMITS, HAND_COUNTS, PLAYERS, REFILLS, TARGETS
from ..messages import Fact, Listed, Message, RefusalError, Term, Typed
from ..players.levels import LEVELS
from .problems import refusal_for

Texts: TypeAlias = Mapping[str, str]
"""Options by name, as they were typed or stored."""
Values: TypeAlias = Mapping[str, Any]
"""Checked options by name. A number is an int, a switch a bool, a list a tuple, a setup a Setup."""

NAME_LENGTH = 20
USUAL_REFILLS = RULE_SETS["table"].refills
USUAL_LEVELS = ("standard",)


class Form(Enum):
    """How much of a typed line an option's value takes."""

    WORD = auto()
    """One number, or one of the option's terms."""
    FLAG = auto()
    """It takes no value. Its name alone turns it on."""
    TERMS = auto()
    HOUSE = auto()
    NAMES = auto()
    TEXT = auto()
    SETUP = auto()
    LANGUAGE = auto()


class Option(NamedTuple):
    read: Callable[[str], Any]
    """Turns text into the option's value, or gives None if the text is not valid."""
    wanted: Fact
    """What a refusal tells the player to give."""
    terms: Collection[str] = ()
    form: Form = Form.WORD


def terms(names: Collection[str]) -> Listed:
    return Listed([name if name.isdigit() else Term(name) for name in names], "or")


def choice(known: Collection[str], **meanings: object) -> Option:
    """Each known word stands for itself, unless `meanings` gives it another value."""
    return Option(({word: word for word in known} | meanings).get, terms(known), known)


def number(allowed: range, wanted: Message | None = None) -> Option:
    def read(text: str) -> int | None:
        is_number = re.fullmatch(r"\d{1,40}|[1-9]\d{0,2}([,.]\d{3}){1,13}", text)
        value = int(re.sub(r"\D", "", text)) if is_number else -1
        return value if value in allowed else None

    return Option(read, wanted or Message("wanted_number", least=allowed[0], most=allowed[-1]))


def _house(text: str) -> tuple[str, ...]:
    """The last of a repeated house rule wins, since a file stored by 2.0.0 may repeat one."""
    kept: list[str] = []
    for change in text.split(","):
        amended((), [change])  # It raises if the change is not valid.
        kept = [*(each for each in kept if not overrides(change, each)), change]
    return tuple(kept)


def house_as_typed(text: str) -> str:
    """Join the cards of a house rule that is typed twice, or refuse it if they cannot be joined."""
    try:
        return ",".join(combined(text.split(",")))
    except RulesError as error:
        raise refusal_for(error) from None


def _levels(text: str) -> tuple[str, ...] | None:
    levels = tuple(text.split(","))
    if len(levels) >= PLAYERS[-1] or not set(levels) <= set(LEVELS):
        return None
    return levels if len(set(levels)) > 1 else levels[:1]


def _name(text: str) -> str | None:
    text = unicodedata.normalize("NFKC", text)
    is_valid = 0 < len(text) <= NAME_LENGTH and text.isprintable() and not set(text) & set("<>")
    return text if is_valid else None


def _names(text: str) -> tuple[str, ...] | None:
    names = tuple(text.split(","))
    are_distinct = len({name.casefold() for name in names}) == len(names)
    return names if are_distinct and len(names) <= PLAYERS[-1] and all(map(_name, names)) else None


def _refills(text: str) -> int | None:
    """A number is allowed too, so that a save can hold any rules."""
    return {"on": USUAL_REFILLS, "off": 0}.get(text, number(REFILLS).read(text))


_PACK_SIZES = {str(size): size for size in PACKS}
SWITCH = choice(["on", "off"], on=True, off=False)
FLAG = SWITCH._replace(terms=(), form=Form.FLAG)
NAME = Option(_name, Message("wanted_name", length=NAME_LENGTH), form=Form.TEXT)
SEED = number(SEEDS, Message("wanted_seed"))
SETUP = Option(Setup.parse, Message("wanted_setup"), form=Form.SETUP)
RULE_OPTIONS = {
    "rules": choice(RULE_SETS, **{"101": "sto-odno"}),
    "players": number(PLAYERS),
    "draw": choice(DRAW_LIMITS, **{"1": "one", "3": "three"}),
    "target": number(TARGETS),
    "hands": number(HAND_COUNTS),
    "pack": choice(_PACK_SIZES, **_PACK_SIZES),
    "deal": number(DEALS),
    "scoring": choice(["difference", "others", "own"]),
    "refill": SWITCH._replace(read=_refills),
    "house": Option(_house, Message("wanted_house"), [*HOUSE_RULES, "none"], Form.HOUSE),
}
NEXT_GAME = {"level": Option(_levels, terms(LEVELS), LEVELS, Form.TERMS), **RULE_OPTIONS}
PEOPLE = {
    "humans": number(range(1, PLAYERS.stop)),
    "names": Option(_names, Message("wanted_names", length=NAME_LENGTH), form=Form.NAMES),
}
NEW_GAME = {**NEXT_GAME, **PEOPLE, "seed": SEED, "setup": SETUP}


def bad_value(option: Fact, typed: str, wanted: Fact) -> RefusalError:
    if not typed:
        return RefusalError("bad_value", Message("value_needed", option=option, wanted=wanted))
    trouble = Message("bad_value", typed=Typed(typed), option=option, wanted=wanted)
    return RefusalError("bad_value", trouble)


def given_twice(option: Fact) -> RefusalError:
    return RefusalError("bad_value", Message("given_twice", option=option))


def tidy(given: Texts, known: Mapping[str, Option]) -> dict[str, Any]:
    """Read each text as its option's value, and refuse any that is not valid."""
    values = {}
    for name, text in given.items():
        try:
            value = known[name].read(text) if text else None
        except RulesError as error:
            raise refusal_for(error) from None
        if value is None:
            raise bad_value(Term(name), text, known[name].wanted)
        values[name] = value
    if "target" in values and "hands" in values:
        raise RefusalError("bad_value", Message("target_and_hands"))
    return values


def tidy_changes(given: Texts, known: Mapping[str, Option], switch: str) -> dict[str, Any]:
    """Read changes for `layered`. The word `default` gives None, which clears an option.

    The option called `switch` is turned on by its name alone.
    """
    cleared = {name: None for name, text in given.items() if text == "default"}
    wanted = {name: text for name, text in given.items() if name not in cleared}
    return cleared | tidy(wanted | ({switch: "on"} if wanted.get(switch) == "" else {}), known)


def as_text(values: Values) -> dict[str, str]:
    """Write the values as files store them. `tidy` reads them back."""
    return {name: text_of(name, value) for name, value in values.items()}


def text_of(name: str, value: object) -> str:
    match value:
        case bool():
            return "on" if value else "off"
        case 0 if name == "width":
            return "auto"
        case int() if name == "refill" and value in (0, USUAL_REFILLS):
            return "on" if value else "off"
        case float():
            return f"{value:g}"
        case tuple() if not isinstance(value, Setup):
            return ",".join(value)
    return str(value)


def layered(*layers: Values) -> dict[str, Any]:
    """Merge options. A later value wins, and None clears an earlier one.

    A target clears hands, and the reverse. A rule set with other special cards clears the house
    rules, the pack and the deal, since those chosen for one rule set seldom suit another.
    Any other rule set brings its own scoring and refill.
    """
    values: dict[str, Any] = {}
    for layer in layers:
        if layer.get("target") or layer.get("hands"):
            values |= {"target": None, "hands": None}
        before, after = (RULE_SETS[each.get("rules") or "classic"] for each in (values, layer))
        if "rules" in layer and before.house != after.house:
            values |= {"house": None, "pack": None, "deal": None}
        if "rules" in layer and before is not after:
            values |= {"scoring": None, "refill": None}
        values |= layer
    return {name: value for name, value in values.items() if value is not None}
