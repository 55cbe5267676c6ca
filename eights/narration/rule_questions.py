"""The answers to questions about a rule in general. They come from the rules, not the position."""

from collections.abc import Callable

from ..engine import Rules
from ..engine.house import CANCELS, EFFECTS, PENALTIES
from ..messages import Line, Message
from .rules import about_blocking, about_stock, rules_among


def _entries_or(nothing: str, *names: str) -> Callable[[Rules], list[Line]]:
    """The house rules of these names, or the sentence `nothing` if there are none."""
    return lambda rules: rules_among(rules, *names) or [Message(nothing)]


def _finish(rules: Rules) -> list[Line]:
    limits = rules_among(rules, "plain-finish", "cover") or [Message("any_card_finishes")]
    return limits + rules_among(rules, "wild-finish")


def _penalties(rules: Rules) -> list[Line]:
    if not rules_among(rules, *PENALTIES):
        return [Message("no_penalty_cards")]
    return rules_among(rules, *PENALTIES, *CANCELS, "stack", "penalty-keeps-turn")


ANSWERS: dict[str, Callable[[Rules], list[Line]]] = {
    "finish": _finish,
    "call": _entries_or("no_call_in_game", "last-card"),
    "empty stock": lambda rules: [
        (about_stock(rules), Message("passing")),
        about_blocking(rules)[0],
    ],
    "penalties": _penalties,
    "several": _entries_or("one_card_a_turn", "multiple"),
    "special": _entries_or("nothing_wild", *EFFECTS),
}
