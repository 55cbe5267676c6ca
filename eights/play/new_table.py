"""A table made from the options of a new game."""

from typing import Any

from ..engine import Game, RulesError
from ..messages import Message, RefusalError
from ..options.definitions import PEOPLE, USUAL_LEVELS, Values, layered
from ..options.problems import refusal_for
from ..options.rule_options import rules_from
from ..options.settings import Settings
from ..table import Table, seats_for


def new_table(settings: Settings, chosen: Values, seed: int) -> Table:
    """Deal a game. `chosen` wins over `seed` and the settings, and `exactly` ignores settings."""
    setup = chosen.get("setup")
    values, people = options_for(settings, chosen), people_for(settings, chosen)
    if setup:
        if chosen.get("players", len(setup.hands)) != len(setup.hands):
            raise RefusalError("bad_value", Message("setup_sets_players"))
        values["players"] = len(setup.hands)
    elif "players" not in chosen:
        values["players"] = max(len(people), rules_from(values).players)
    rules = rules_from(values)
    if len(people) > rules.players:
        raise RefusalError("bad_value", Message("too_many_humans", seats=rules.players))
    try:
        game = Game(rules, values.get("seed", seed), setup=setup)
    except RulesError as error:
        raise refusal_for(error) from None
    return Table(game, seats_for(people, rules.players, *values.get("level", USUAL_LEVELS)))


def options_for(settings: Settings, chosen: Values) -> dict[str, Any]:
    return layered({} if "exactly" in chosen else settings.next_game, chosen)


def people_for(settings: Settings, chosen: Values) -> list[str | int]:
    """List each person's name, or their number if they gave none."""
    values = chosen if chosen.keys() & PEOPLE else options_for(settings, chosen)
    names = values.get("names", [settings.name or 1])
    return [*names, *range(len(names) + 1, values.get("humans", 1) + 1)]
