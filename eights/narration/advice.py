"""Hints and reviews, and the longer answers to `why`."""

from collections.abc import Sequence

from ..engine import Move, View
from ..messages import Cards, Line, Message
from ..players.advice import Advice
from ..players.comparison import Comparison
from ..players.gains import LEAST_POINTS
from ..players.reasons import Reason
from ..players.review import Finding
from ..players.stakes import points_matter
from .cards import move_phrase, top_phrase
from .listener import Listener
from .reasons import reason_for

_MOST_LISTED = 4
"""A finding names the cards of a hand this small, and counts those of a larger one."""
_MOST_REASONS = 3
_LESSONS = {
    Reason.EIGHTS: "why_tip_wild",
    Reason.FINISH: "why_tip_finish",
    Reason.HIGH: "why_tip_high",
    Reason.SUIT: "why_tip_suit",
    Reason.LONG: "why_tip_suit",
    Reason.FOLLOWS_UP: "why_tip_suit",
    Reason.WATCH: "why_tip_watch",
    Reason.DEFEND: "why_tip_watch",
    Reason.BLOCKS: "why_tip_watch",
    Reason.BLOCKS_LATER: "why_tip_watch",
    Reason.SCARCE: "why_tip_unseen",
    Reason.SEVERAL: "why_tip_several",
}


def hint(listener: Listener, view: View, advice: Advice, suit_only: bool = False) -> list[Line]:
    """`suit_only` is for a wild card that has been chosen, and waits for its suit."""
    move, instead = advice.move, advice.instead
    if suit_only and move.suit is not None:
        order = Message("hint_suit", suit=move.suit)
    else:
        order = Message("hint_move", move=move_phrase(move))
    lines: list[Line] = [
        (order, *reason_for(listener, view, move, advice.reason, advice.comparison))
    ]
    if not instead:
        return lines
    if suit_only and instead.better.suit is not None:
        expert = Message("hint_expert_names", suit=instead.better.suit)
    else:
        expert = Message("hint_expert_would", move=move_phrase(instead.better))
    return [*lines, (expert, *_main_reason(listener, view, instead))]


def why_hint(listener: Listener, view: View, advice: Advice) -> list[Line]:
    if comparison := advice.instead or advice.comparison:
        return _in_full(listener, view, comparison)
    return [Message(_LESSONS.get(advice.reason, "why_no_choice"))]


def review(listener: Listener, hands: range, findings: Sequence[Finding]) -> list[Line]:
    if len(hands) > 1:
        heading = Message("review_game" if findings else "review_game_none", count=len(findings))
    else:
        key = "review_count" if findings else "review_none"
        heading = Message(key, hand=hands.start, count=len(findings))
    lines: list[Line] = [heading]
    for finding in findings:
        points, move = finding.points, move_phrase(finding.better)
        if points < LEAST_POINTS or not points_matter(finding.view.rules):
            verdict = Message("review_wins_more", move=move)
        else:
            verdict = Message("review_better", points=points, move=move)
        lines.append((*_which_hand(hands, finding), _choice(finding)))
        lines.append((verdict, *_main_reason(listener, finding.view, finding.comparison)))
    return lines


def why_review(listener: Listener, hands: range, findings: Sequence[Finding]) -> list[Line]:
    lines: list[Line] = []
    for finding in findings:
        turn, view, comparison, _ = finding
        held = Message("why_turn", turn=turn, cards=Cards(view.hand))
        counts = Message("why_counts", counts=listener.tally(view.counts))
        lines.append((*_which_hand(hands, finding), held, counts))
        lines += _in_full(listener, view, comparison)
    return lines or [Message("why_no_findings")]


def _which_hand(hands: range, finding: Finding) -> list[Message]:
    return [Message("hand_number", number=finding.view.hand_number)] if len(hands) > 1 else []


def _choice(finding: Finding) -> Message:
    turn, hand = finding.turn, finding.view.hand
    top, move = top_phrase(finding.view), move_phrase(finding.made)
    if len(hand) <= _MOST_LISTED:
        return Message("review_choice", turn=turn, top=top, cards=Cards(hand), move=move)
    return Message("review_choice_of_many", turn=turn, top=top, count=len(hand), move=move)


def _main_reason(listener: Listener, view: View, comparison: Comparison) -> list[Message]:
    return reason_for(listener, view, comparison.better, comparison.reason, comparison)


def _in_full(listener: Listener, view: View, comparison: Comparison) -> list[Line]:
    """The two moves, all that favours the first, and the lesson in it."""
    better, other = comparison.better, comparison.other
    if not comparison.reasons:
        return [Message("why_close", move=move_phrase(better), other=move_phrase(other))]
    said = [Message("why_advice", move=move_phrase(better), other=move_phrase(other))]
    for reason in comparison.reasons[: 1 if comparison.leads else _MOST_REASONS]:
        told = reason_for(listener, view, better, reason, comparison)
        said += [each for each in told if each not in said]
    if comparison.leads:
        return [tuple(said), *_both_endings(listener, view, comparison, comparison.leads)]
    lesson = _LESSONS.get(comparison.reason)
    return [tuple(said), Message(lesson)] if lesson else [tuple(said)]


def _both_endings(
    listener: Listener, view: View, comparison: Comparison, leads: tuple[float, float]
) -> list[Line]:
    who = listener.who(view.next_seat)
    key = "why_against_tips" if comparison.against_tips else "why_against_best"
    results = map(_result, (comparison.better, comparison.other), leads)
    return [
        Message("why_their_hand", who=who, cards=Cards(view.unseen)),
        (Message(key, who=who), *results),
    ]


def _result(move: Move, lead: float) -> Message:
    if lead > 0:
        return Message("why_line_wins", move=move_phrase(move), points=round(lead))
    if lead < 0:
        return Message("why_line_loses", move=move_phrase(move), points=round(-lead))
    return Message("why_line_ties", move=move_phrase(move))
