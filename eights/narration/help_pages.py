"""Pages of help, with their lists of names made from the tables."""

from ..engine import RULE_SETS
from ..engine.rules import DRAW_LIMITS
from ..messages import Listed, Message, Term
from ..options.definitions import NEW_GAME, PEOPLE
from ..players.levels import LEVELS

_TOLD_ELSEWHERE = {"rules", "house", "seed", *PEOPLE}
"""The options that `help new` leaves out of its list, because other sentences cover them."""


def command_help(name: str) -> Message:
    """What `help` says about a command or a topic. Names are in the listener's language."""
    options = dict.fromkeys(["players", *NEW_GAME])  # The most used option comes first.
    others = Listed([Term(option) for option in options if option not in _TOLD_ELSEWHERE])
    return Message(f"help_{name}", games=Term("games"), options=others)


def usage(mode: str) -> Message:
    """What `--help` says. Values on the command line are the same in every language."""
    return Message(
        f"usage_{mode}",
        rule_sets=Listed([*RULE_SETS], "or"),
        levels=Listed(LEVELS, "or"),
        draws=Listed([*DRAW_LIMITS], "or"),
    )
