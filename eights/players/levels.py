"""The computer players by name, and their move from a view."""

from ..engine import Move, View
from ..engine.view import Strategy
from .baselines import at_random, beginner, first
from .expert import expert
from .standard import TIPS, Standard, standard

LEVELS: dict[str, Strategy] = {"beginner": beginner, "standard": standard, "expert": expert}
STRATEGIES: dict[str, Strategy] = {
    **LEVELS,
    "random": at_random,
    "first": first,
    **{f"standard-no-{tip}": Standard(without=tip) for tip in TIPS},
}


def choose(name: str, view: View) -> Move:
    """The move of the named player. They all play whenever a card fits."""
    if not view.legal:
        raise ValueError("it is not this seat's turn")
    if not view.playable:
        return view.legal[0]
    return STRATEGIES[name](view, view.held, view.playable).move
