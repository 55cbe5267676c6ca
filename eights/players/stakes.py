"""What the result of a hand is worth towards winning the game."""

from collections.abc import Sequence

from ..engine import Rules, View
from ..engine.scoring import game_winners, lead, scores_after

_SINGLE_HAND = 25
_WITHOUT_TARGET = 100
"""What winning the game is worth in points, where no target says so."""


def points_matter(rules: Rules) -> bool:
    """A game of one hand goes to the winner of that hand, whatever the points."""
    return rules.hands != 1


def worth_of(view: View, winner: int | None, points: Sequence[int]) -> float:
    """The worth of a hand's result to the view's seat."""
    rules = view.rules
    stake = (rules.target or _WITHOUT_TARGET) if points_matter(rules) else _SINGLE_HAND
    scores = scores_after(rules, view.scores, points)
    if winners := game_winners(rules, scores, view.hand_number, winner):
        return stake if view.seat in winners else -stake
    return max(-stake, min(stake, lead(rules, scores, view.seat)))
