"""What speaks for one move against another: facts that a player could have counted too."""

from collections.abc import Iterator
from typing import NamedTuple

from ..engine import Move, View
from .facts import Facts, facts_of, later_player_stuck_on, run_after, turns_stuck
from .inference import Holding, Odds
from .judge import Judge
from .reasons import Reason
from .stakes import points_matter

_LEAST_FROM_CLUES = 0.03
"""How much likelier the clues must make it that the next player is stuck, to be worth telling."""


class Comparison(NamedTuple):
    better: Move
    other: Move
    reasons: tuple[Reason, ...]
    """All that favours `better`, the weightiest first."""
    stuck: tuple[float, float] = (0, 0)
    """After each move, the chance that the next player holds nothing that fits."""
    leads: tuple[float, float] | None = None
    """In an ending that was searched right through, the points by which each move wins."""
    against_tips: bool = True
    """Whether that search supposed that the opponent follows the tips."""

    @property
    def reason(self) -> Reason:
        return self.reasons[0] if self.reasons else Reason.CLOSE


def compare(judge: Judge, better: Move, other: Move) -> Comparison:
    """`better` is a play. `other` may be any legal move."""
    view, ours = judge.view, facts_of(judge.view, better)
    if reason := _difference_in_kind(judge, ours, other):
        return Comparison(better, other, (reason,))
    theirs = facts_of(view, other)
    odds = Odds(judge.clues.certain[view.next_seat], view.unseen_set)
    stuck = odds.of_none(ours.unseen_that_fit), odds.of_none(theirs.unseen_that_fit)
    weights = dict(_for_own_hand(view, ours, theirs))
    weights |= _against_next_player(view, ours, theirs, stuck[0] - stuck[1])
    if run_after(view, better) and not run_after(view, other):
        weights[Reason.RUNS_OUT] = 15
    if ours.suit != theirs.suit and later_player_stuck_on(view, ours.suit) is not None:
        weights[Reason.BLOCKS_LATER] = 1.5
    reasons = tuple(sorted(weights, key=weights.__getitem__, reverse=True))
    leads = judge.solved_leads(better, other)
    if leads and ending_gain(view, leads) > 0:
        return Comparison(
            better, other, (Reason.ENDING, *reasons), stuck, leads, judge.expects_tips
        )
    # In a solved ending nothing else counts, so no fact favours a move that ends no better.
    return Comparison(better, other, () if leads else reasons, stuck)


def ending_gain(view: View, leads: tuple[float, float]) -> float:
    """In a game of one hand, points count only if they change who wins."""
    ours, theirs = leads
    return ours - theirs if points_matter(view.rules) or (ours > 0) != (theirs > 0) else 0


def answer_reason(facts: Facts) -> Reason:
    return Reason.ANSWERS if facts.owed else Reason.CANCELS


def _difference_in_kind(judge: Judge, ours: Facts, other: Move) -> Reason | None:
    if not ours.kept:
        return Reason.GOES_OUT
    if other.card is None:
        return answer_reason(ours) if judge.view.penalty else Reason.PLAYS
    return Reason.CALL if judge.misses_call(other) else None


def _for_own_hand(view: View, ours: Facts, theirs: Facts) -> Iterator[tuple[Reason, float]]:
    """Each comes with a weight, which is roughly how much the expert's network makes of it."""
    if ours.finishers and not theirs.finishers:
        yield Reason.FINISH, 100
    if ours.kept.bit_count() < theirs.kept.bit_count():
        yield Reason.SEVERAL, 60
    if theirs.is_wild and ours.keeps_wild and not ours.is_wild:
        yield Reason.EIGHTS, 50
    # These two both say that you can follow more often, so only the weightier is given.
    more = ours.kept_in_suit - theirs.kept_in_suit
    following = 2 * more + (0 if theirs.kept_in_suit else 8) if more > 0 else 0
    if ours.suits_kept > theirs.suits_kept and following < 8:
        yield Reason.KEEPS_SUITS, 8
    elif following:
        yield Reason.FOLLOWS_UP, following
    if ours.pairs - theirs.pairs:
        yield Reason.KEEPS_PAIR, 5
    if theirs.special & ours.kept and not ours.special:
        yield Reason.KEEPS_SPECIAL, 3
    if ours.points > theirs.points and points_matter(view.rules):
        yield Reason.HIGH, 0.4 * (ours.points - theirs.points)
    if ours.suits_kept < theirs.suits_kept and not (ours.is_wild or ours.kept_in_suit):
        yield Reason.LONE_CARD, 1


def _against_next_player(
    view: View, ours: Facts, theirs: Facts, more_stuck: float
) -> dict[Reason, float]:
    """`more_stuck` is how much likelier it is after our play that nothing of theirs fits."""
    neighbour = view.next_seat
    urgency = 30 / view.counts[neighbour]
    if ours.owed > theirs.owed:
        return {Reason.PENALTY: urgency}
    if ours.next_seat != neighbour and theirs.next_seat == neighbour:
        return {Reason.SKIPS: urgency}
    if theirs.owed or not ours.next_seat == theirs.next_seat == neighbour:
        return {}
    if more_stuck < 0 and view.rules.players == 2:  # The clues outweigh any count of cards.
        return {}
    no_clues = Odds(Holding([0] * view.counts[neighbour]), view.unseen_set)
    by_count = no_clues.of_none(ours.unseen_that_fit) - no_clues.of_none(theirs.unseen_that_fit)
    weights = {}
    if more_stuck - max(by_count, 0) >= _LEAST_FROM_CLUES and has_clue(view, ours, theirs):
        weights[Reason.BLOCKS] = 40 * more_stuck
    if (fewer := theirs.unseen_that_fit.bit_count() - ours.unseen_that_fit.bit_count()) > 0:
        weights[Reason.SCARCE] = 2 * fewer + 20 * max(min(by_count, more_stuck), 0)
    elif not fewer and ours.unseen_in_suit < theirs.unseen_in_suit:
        weights[Reason.SCARCE] = 1
    return weights


def has_clue(view: View, ours: Facts, theirs: Facts) -> bool:
    """Whether the next player was stuck on the suit or the rank that sets our play apart."""
    turns = turns_stuck(view, view.next_seat)
    if ours.suit != theirs.suit:
        return any(turn.suit == ours.suit for turn in turns)
    return not ours.is_wild and any(turn.rank == ours.rank for turn in turns)
