"""Points for a hand, and when they end the game."""

from collections.abc import Sequence
from operator import add

from .cards import CardSet
from .rules import Rules


def score_hand(
    rules: Rules, hands: Sequence[CardSet], finish_bonus: int = 0
) -> tuple[int | None, list[int]]:
    """The winner of a hand, and the points that each seat adds.

    The winner went out, or else has the lowest hand, unless that is tied. `finish_bonus` is what
    going out on the top card is worth.
    """
    left = [*map(rules.lookups.points_in, hands)]
    lowest, went_out = min(left), 0 in hands
    winner = left.index(lowest) if left.count(lowest) == 1 else None
    if went_out:  # Another hand may count nothing too.
        winner = hands.index(0)
    points = left if rules.scoring == "own" else [0] * len(hands)
    if winner is not None and rules.scoring != "own":
        points[winner] = sum(left) - lowest * (len(hands) if rules.scoring == "difference" else 1)
    if winner is not None and went_out:
        points[winner] += -finish_bonus if rules.lowest_wins else finish_bonus
    return winner, points


def scores_after(rules: Rules, scores: Sequence[int], points: Sequence[int]) -> tuple[int, ...]:
    totals = tuple(map(add, scores, points))
    if rules.resets_at is None:
        return totals
    return tuple(0 if total == rules.resets_at else total for total in totals)


def game_winners(
    rules: Rules, scores: Sequence[int], hands_played: int, hand_winner: int | None = None
) -> tuple[int, ...]:
    """The seats that have won, or none if another hand is due."""
    is_last_hand = hands_played == rules.most_hands
    if not is_last_hand and (rules.target is None or max(scores) < rules.target):
        return ()
    best = min(scores) if rules.lowest_wins else max(scores)
    leaders = tuple(seat for seat, score in enumerate(scores) if score == best)
    if rules.hands == 1 and hand_winner is not None:  # Even if the other hands count nothing.
        return (hand_winner,)
    return leaders if is_last_hand or len(leaders) == 1 else ()


def lead(rules: Rules, points: Sequence[int], seat: int) -> float:
    """How much better a seat's points are than the mean of the others'."""
    ahead = points[seat] - (sum(points) - points[seat]) / (len(points) - 1)
    return -ahead if rules.lowest_wins else ahead
