"""Points, scores and winners."""

from collections.abc import Sequence

from ..engine import Rules, View
from ..engine.events import HandEnd
from ..messages import Line, Listed, Message
from .cards import by_suit
from .listener import Listener
from .rules import wild_finish

SMALL_TABLE = 4
"""With more seats than this, a number for each in seat order is too much to take in."""


def tally(listener: Listener, rules: Rules, points: Sequence[int]) -> Listed:
    """At a big table the leaders come first, and those with nothing are told together."""
    if rules.players <= SMALL_TABLE:
        return listener.tally(points)
    seats = sorted(range(rules.players), key=points.__getitem__, reverse=not rules.lowest_wins)
    named = [seat for seat in seats if points[seat] or seat == listener.you or rules.lowest_wins]
    if len(named) >= rules.players - 1 or not named:
        return listener.tally(points, seats)
    return Listed([*listener.tally(points, named).items, Message("others_nothing")], ",")


def totals(listener: Listener, rules: Rules, scores: Sequence[int]) -> Message:
    return Message("scores", tally=tally(listener, rules, scores))


def hand_end(listener: Listener, rules: Rules, end: HandEnd) -> list[Line]:
    if end.blocked or end.winner is None:
        how = Message("blocked")
    else:
        how = Message("goes_out", who=listener.who(end.winner))
    if rules.lowest_wins:
        points = Message("points_added", tally=tally(listener, rules, end.points))
    elif end.winner is None:
        points = Message("nobody_scores")
    else:
        points = Message("scores_points", who=listener.who(end.winner), points=sum(end.points))
    bonus = [wild_finish(rules, end.wild_finish)] if end.wild_finish else []
    resets = [
        Message("score_reset", who=listener.who(seat), target=rules.resets_at or 0)
        for seat in end.resets
    ]
    # After a first hand the totals are the points just told, so brief leaves them out.
    are_told = listener.brief and end.scores == end.points and not resets
    scores = () if are_told else (*resets, totals(listener, rules, end.scores))
    if listener.brief and (end.blocked or end.winner is None or rules.lowest_wins):
        return [(how, *bonus, points, *scores)]
    if listener.brief:
        return [(Message("goes_out_scoring", **points.facts), *bonus, *scores)]
    left = [
        Message("held", who=listener.who(seat), cards=by_suit(rules, hand))
        for seat, hand in enumerate(end.hands)
        if hand and (listener.full or rules.players == 2)
    ]
    return [how, *left, (*bonus, points, *scores)]


def result(listener: Listener, winners: Sequence[int]) -> Message:
    if len(winners) == 1:
        return Message("wins", who=listener.who(winners[0]))
    return Message("share_the_win", people=Listed([listener.who(seat) for seat in winners]))


def outlook(listener: Listener, view: View) -> Line:
    """What it takes to win from here."""
    rules, number = view.rules, Message("hand_number", number=view.hand_number)
    if view.over:
        return result(listener, view.winners)
    if rules.target is None:
        progress = Message("hand_of", number=view.hand_number, hands=rules.hands or 0)
        return progress, Message("lowest_wins" if rules.lowest_wins else "highest_wins")
    if rules.lowest_wins:
        reset = [Message("rule_exact-reset", target=rules.target)] if rules.resets_at else []
        return number, Message("lowest_wins_at", target=rules.target), *reset
    if max(view.scores) >= rules.target:
        return number, Message("tie_to_break")
    if not view.held:
        return number, Message("first_to_wins", target=rules.target)
    needed = rules.target - view.scores[view.seat]
    return number, Message("points_needed", points=needed, target=rules.target)
