"""Options and their values as players say them, so that what is heard can be typed back."""

from collections.abc import Sequence

from ..engine import Card, Rules, Setup
from ..engine.cards import JOKER, CardSet
from ..engine.house import Entry, ranks_and_singles
from ..messages import Fact, Line, Listed, Message, Rank, Term
from ..options.definitions import NEW_GAME, Form, Values, text_of
from ..options.settings import SETTINGS
from .rules import rules_among

_MOST_CARDS_IN_WORDS = 20
"""A longer setup is told in letters, or it might not fit on a typed line."""


def spoken(name: str, value: object) -> Listed:
    """Say an option's name and its value, or that it has none."""
    unset = Term("default") if name == "house" else Message("not_set")
    return Listed([Term(name), unset if value in (None, "") else _value(name, value)], " ")


def spoken_all(values: Values) -> list[Fact]:
    return [spoken(name, value) for name, value in values.items()]


def new_game_offer(wishes: Values, rules: Rules) -> list[Line]:
    """House rules that add something are told after the question, each in its own sentence."""
    house = wishes.get("house", ())
    sentences = rules_among(rules, *(entry.partition("=")[0] for entry in house))
    said: dict[str, Fact] = {name: spoken(name, value) for name, value in wishes.items()}
    if "players" in wishes:
        said["players"] = Message("so_many_players", count=wishes["players"])
    if house and len(sentences) == len(house):
        said["house"] = Message("these_rules")
    else:
        sentences = []
    offer = Message("offer_new_with", options=Listed([*said.values()]))
    return [offer, *sentences] if said else [Message("offer_new")]


def as_sentences(values: Values) -> Listed:
    """A long list of settings, each as a short sentence of its own."""
    pairs = (spoken(name, value).items for name, value in values.items())
    return Listed([Message("setting_is", name=name, value=value) for name, value in pairs], " ")


def _value(name: str, value: object) -> Fact:
    option = (SETTINGS | NEW_GAME)[name]
    match value:
        case Setup():
            return _setup(value)
        case tuple() if option.form is Form.HOUSE:
            return Listed([*map(_house_entry, value)], ",")
        case tuple():
            return Listed([*map(Term, value)] if option.form is Form.TERMS else value, ",")
        case float():
            return value
    text = text_of(name, value)
    is_term = option.form is Form.LANGUAGE or (text in option.terms and not text.isdigit())
    return Term(text) if is_term else text


def _house_entry(text: str) -> Fact:
    if text == "none":
        return Term(text)
    if text == "no-stack":  # "No stack" would be heard as the opposite.
        return _house_entry("stack=same")
    if text.startswith("no-"):
        return Listed([Term("no"), Term(text[3:])], " ")
    entry = Entry.parse(text)
    said: list[Fact] = [Term(entry.name)]
    if entry.cards:
        said.append(_cards(entry.cards))
    if entry.value:
        value = Term(entry.value) if isinstance(entry.value, str) else str(entry.value)
        said.append(Listed([value, _points(entry)], ",") if entry.points else value)
    elif entry.points:
        said.append(_points(entry))
    return Listed(said, " ")


def _points(entry: Entry) -> Listed:
    return Listed([Listed([_cards(cards), str(n)], " ") for cards, n in entry.points], ",")


def _cards(cards: CardSet) -> Listed:
    """A joker goes last. Amid the others, some languages would read it as the entry "wild"."""
    ranks, singles = ranks_and_singles(cards & ~JOKER.bit)
    joker = [Rank(JOKER.rank)] if cards & JOKER.bit else []
    return Listed([*map(Rank, ranks), *singles, *joker])


def _setup(setup: Setup) -> Listed:
    is_long = len(setup.cards) > _MOST_CARDS_IN_WORDS

    def listed(cards: Sequence[Card]) -> Listed:
        return Listed([Message("in_letters", card=c) if is_long else c for c in cards], ",")

    groups: list[list[Fact]] = [[listed(hand)] for hand in setup.hands]
    groups.append([Term("top"), listed([setup.top])])
    if setup.stock or setup.stock_only:
        only = [Term("only")] if setup.stock_only else []
        groups.append([Term("stock"), *only, *([listed(setup.stock)] if setup.stock else [])])
    return Listed([Listed(group, " ") for group in groups], ";")
