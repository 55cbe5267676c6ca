"""The options of a shared table, and the rules that follow from them."""

from ...engine import Rules
from ...engine.rules import PLAYERS
from ...messages import Message, RefusalError
from ...options.counts import settle_counts, without_counts
from ...options.definitions import NEXT_GAME, SWITCH, Texts, Values, layered, tidy_changes
from ...options.rule_options import rules_from

OPTIONS = NEXT_GAME | {"hints": SWITCH}


def changed_options(options: Values, given: Texts, people: int) -> Values:
    options = layered(options, tidy_changes(without_counts(given), OPTIONS, switch="hints"))
    return layered(options, settle_counts(given, options, people))


def options_for_people(people: int, options: Values, given: Texts) -> Values:
    """The options with these changes. They are refused unless they can seat so many people."""
    options = changed_options(options, given, people)
    rules_for(options, people)
    if most_people(options) < people:
        raise RefusalError("bad_value", Message("too_few_seats", count=people))
    return options


def rules_for(options: Values, people: int) -> Rules:
    """Unless the options give a number of players, a table grows to fit its people."""
    return rules_from({"players": max(people, rules_from(options).players), **options})


def most_people(options: Values) -> int:
    if "players" in options:
        return int(options["players"])
    for people in PLAYERS:
        try:
            rules_for(options, people)
        except RefusalError:  # The pack is too small to deal to so many.
            return people - 1
    return PLAYERS[-1]
